#include "sim/world.hpp"

#include "level/review.hpp"

namespace foothold {
namespace {

std::array<Obstacle, 2> walls_of(const Rect& bounds) {
    const Length top = highest_position * 2;
    const Length height = -top * 2;
    return {Obstacle{{bounds.x - max_coordinate, top, max_coordinate, height}},
            Obstacle{{bounds.right(), top, max_coordinate, height}}};
}

bool is_present(PartIndex part, const Machinery& machinery) {
    return part == no_part || machinery.parts[static_cast<std::size_t>(part)].present();
}

}  // namespace

World::World(Level level)
    : level_(std::move(level)),
      block_index_(SpatialIndex::of(level_.blocks)),
      trigger_index_(SpatialIndex::of(level_.triggers)),
      side_walls_(walls_of(level_.bounds)),
      patrols_(plan_patrols(level_, side_walls_)) {
    std::vector<Rect> areas;
    for (const LiveBlock& block : level_.live_blocks) {
        block_shuttles_.emplace_back(block.box.position(), block.travel);
        areas.push_back(travelled_area(block.box, block.travel));
    }
    live_block_index_ = SpatialIndex(areas);
    areas.clear();
    for (const Patrol& patrol : patrols_) {
        if (patrol.walk >= 0) watchful_walkers_.push_back(static_cast<std::uint32_t>(areas.size()));
        areas.push_back(patrol.area);
    }
    entity_index_ = SpatialIndex(areas);
    initial_machinery_.walks.resize(watchful_walkers_.size());
    assign_parts();
}

void World::assign_parts() {
    for (const std::string_view id : named_ids(level_)) named_parts_.try_emplace(std::string(id));
    for (std::uint32_t at = 0; at < level_.live_blocks.size(); ++at) {
        add_part({Subject::live_block, at}, level_.live_blocks[at].link, true);
        initial_machinery_.parts.back().running = level_.live_blocks[at].start == Start::at_once;
    }
    for (std::uint32_t at = 0; at < level_.triggers.size(); ++at) {
        const Trigger& trigger = level_.triggers[at];
        trigger_parts_.push_back(
            add_part({Subject::trigger, at}, trigger.link, kind_of(trigger.type).traits.gets_used));
    }
    for (std::uint32_t at = 0; at < level_.entities.size(); ++at) {
        const Entity& entity = level_.entities[at];
        entity_parts_.push_back(add_part({Subject::entity, at}, entity.link, kind_of(entity.type).traits.gets_used));
    }
}

PartIndex World::add_part(PartOwner owner, const Link& link, bool changes_by_itself) {
    const auto named = named_parts_.find(link.id);
    if (!changes_by_itself && link.active && named == named_parts_.end()) return no_part;

    const auto part = static_cast<PartIndex>(owners_.size());
    owners_.push_back(owner);
    initial_machinery_.parts.push_back({.active = link.active});
    if (named != named_parts_.end()) named->second.push_back(part);
    return part;
}

const std::vector<PartIndex>& World::parts_named(const std::string& id) const { return named_parts_.at(id); }

Obstacle World::live_block_at(std::size_t live_block, const Machinery& machinery) const {
    const LiveBlock& block = level_.live_blocks[live_block];
    const PartState& part = machinery.parts[live_block];
    const Shuttle& shuttle = block_shuttles_[live_block];
    const Ticks time = part.running ? machinery.clock - part.travel_mark : part.travel_mark;
    const Point position = shuttle.position_at(time);
    const Point before = part.running && time > 0 ? shuttle.position_at(time - 1) : position;
    return {rect_at(position, block.box.size()), block.type == BlockType::one_way,
            static_cast<std::int32_t>(live_block), position - before};
}

Stride World::entity_stride(std::size_t entity, const Machinery& machinery) const {
    const Patrol& patrol = patrols_[entity];
    const Shuttle& shuttle = patrol.shuttle;
    const Walk walk = patrol.walk < 0 ? Walk{} : machinery.walks[static_cast<std::size_t>(patrol.walk)];
    const Length distance = machinery.clock > 0 ? shuttle.stride() - walk.held : Length{};
    Stride stride{shuttle.wrapped(shuttle.phase_at(machinery.clock) + walk.lead - distance),
                  distance,
                  walk.shift,
                  {{}, in_one_tick(walk.fall_speed)}};
    if (patrol.carrier < 0 || walk.fallen) return stride;
    const auto carrier = static_cast<std::size_t>(patrol.carrier);
    const Obstacle block = live_block_at(carrier, machinery);
    stride.offset = block.box.position() - level_.live_blocks[carrier].box.position();
    stride.drift = block.motion;
    return stride;
}

Rect World::entity_box(std::size_t entity, const Machinery& machinery) const {
    const Patrol& patrol = patrols_[entity];
    const Size size = level_.entities[entity].box.size();
    if (patrol.walk < 0 && patrol.carrier < 0) return rect_at(patrol.shuttle.position_at(machinery.clock), size);
    const Stride stride = entity_stride(entity, machinery);
    return rect_at(
        patrol.shuttle.position_in(patrol.shuttle.wrapped(stride.from_phase + stride.distance)) + stride.offset, size);
}

Point World::entity_before(std::size_t entity, const Machinery& machinery) const {
    const Stride stride = entity_stride(entity, machinery);
    return patrols_[entity].shuttle.position_in(stride.from_phase) + stride.offset - stride.drift;
}

bool World::trigger_present(std::size_t trigger, const Machinery& machinery) const {
    // A switch that has fired its once is still there to be seen and entered.
    const PartIndex part = trigger_parts_[trigger];
    return part == no_part || machinery.parts[static_cast<std::size_t>(part)].active;
}

bool World::entity_present(std::size_t entity, const State& state) const {
    return !state.collected_coins.has(entity) && is_present(entity_parts_[entity], state.machinery);
}

}  // namespace foothold
