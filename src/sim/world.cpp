#include "sim/world.hpp"

#include "sim/patrol.hpp"

namespace foothold {
namespace {

std::array<Obstacle, 2> walls_of(const Rect& bounds) {
    const Length top = highest_position * 2;
    const Length height = -top * 2;
    return {Obstacle{{bounds.x - max_coordinate, top, max_coordinate, height}},
            Obstacle{{bounds.right(), top, max_coordinate, height}}};
}

template <typename Part>
SpatialIndex index_journeys(const std::vector<Part>& parts, const std::vector<Shuttle>& shuttles) {
    std::vector<Rect> areas;
    for (std::size_t at = 0; at < parts.size(); ++at) areas.push_back(shuttles[at].area(parts[at].box.size()));
    return SpatialIndex(areas);
}

bool is_present(PartIndex part, const Machinery& machinery) {
    return part == no_part || machinery.parts[static_cast<std::size_t>(part)].present();
}

}  // namespace

World::World(Level level)
    : level_(std::move(level)),
      block_index_(SpatialIndex::of(level_.blocks)),
      trigger_index_(SpatialIndex::of(level_.triggers)),
      side_walls_(walls_of(level_.bounds)) {
    for (const LiveBlock& block : level_.live_blocks) block_shuttles_.emplace_back(block.box.position(), block.travel);
    live_block_index_ = index_journeys(level_.live_blocks, block_shuttles_);
    for (const Entity& entity : level_.entities) entity_shuttles_.push_back(patrol_of(entity, *this));
    entity_index_ = index_journeys(level_.entities, entity_shuttles_);
    assign_parts();
}

void World::assign_parts() {
    for (const LiveBlock& block : level_.live_blocks) {
        if (!block.lock.empty()) named_parts_.try_emplace(block.lock);
    }
    for (const Trigger& trigger : level_.triggers) {
        for (const std::string& id : trigger.targets) named_parts_.try_emplace(id);
    }

    for (std::uint32_t at = 0; at < level_.live_blocks.size(); ++at) {
        add_part({Subject::live_block, at}, level_.live_blocks[at].link, true);
        initial_machinery_.parts.back().running = level_.live_blocks[at].start == Start::at_once;
    }
    for (std::uint32_t at = 0; at < level_.triggers.size(); ++at) {
        const Trigger& trigger = level_.triggers[at];
        trigger_parts_.push_back(add_part({Subject::trigger, at}, trigger.link, trigger.type == TriggerType::lever));
    }
    for (std::uint32_t at = 0; at < level_.entities.size(); ++at) {
        const EntityType type = level_.entities[at].type;
        const bool gets_used = type != EntityType::coin && type != EntityType::spring && type != EntityType::saw;
        entity_parts_.push_back(add_part({Subject::entity, at}, level_.entities[at].link, gets_used));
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
    return {rect_at(position, block.box.size()), position - before, static_cast<std::int32_t>(live_block),
            block.type == BlockType::one_way};
}

Rect World::entity_box(std::size_t entity, Ticks clock) const {
    return rect_at(entity_shuttles_[entity].position_at(clock), level_.entities[entity].box.size());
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
