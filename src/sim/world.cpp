#include "sim/world.hpp"

#include <utility>

#include "level/review.hpp"

namespace foothold {
namespace {

std::vector<Obstacle> walls_of(const Level& level) {
    const Rect& bounds = level.bounds;
    const Length top = highest_position * 2;
    const Length height = -top * 2;
    std::vector<Obstacle> walls{{{bounds.x - max_coordinate, top, max_coordinate, height}},
                                {{bounds.right(), top, max_coordinate, height}}};
    if (level.ceiling) walls.push_back({{bounds.x, top, bounds.width, bounds.y - top}});
    return walls;
}

/// How long a block or a trigger has travelled.
Ticks journey_time(const PartState& part, Ticks clock) {
    return part.running ? clock - part.timed_from : part.parked_after;
}

}  // namespace

World::World(Level level)
    : level_(std::move(level)),
      block_index_(SpatialIndex::of(level_.blocks)),
      slope_index_(SpatialIndex::of(level_.slopes)),
      side_walls_(walls_of(level_)) {
    index_journeys();
    assign_parts();
    place_bodies();
    find_lanes();
}

void World::index_journeys() {
    const Ids switched = switched_ids(level_);
    const Ids exits = exit_ids(level_);
    has_surfaces_ = std::ranges::any_of(level_.slopes, &LiveBlock::has_surface);
    std::vector<Rect> areas;
    for (const LiveBlock& block : level_.live_blocks) {
        block_shuttles_.emplace_back(block.box.position(), block.travel);
        areas.push_back(travelled_area(block.box, block.travel));
        fixed_.push_back(!block.changes_by_itself() && !switched.contains(block.link.id));
        has_surfaces_ = has_surfaces_ || block.has_surface();
        has_blinking_blocks_ = has_blinking_blocks_ || block.blink;
    }
    live_block_index_ = SpatialIndex(areas);

    areas.clear();
    for (const Trigger& trigger : level_.triggers) {
        // Of several with one id, the leftmost, so that the order of the list does not matter.
        if (exits.contains(trigger.link.id)) {
            std::size_t& exit = exits_.try_emplace(trigger.link.id, areas.size()).first->second;
            if (trigger.box < level_.triggers[exit].box) exit = areas.size();
        }
        trigger_shuttles_.emplace_back(trigger.box.position(), trigger.travel);
        areas.push_back(travelled_area(trigger.box, trigger.travel));
        has_areas_ = has_areas_ || trigger.traits().flows;
    }
    trigger_index_ = SpatialIndex(areas);

    patrols_ = plan_patrols(*this);
    initial_machinery_.walks.resize(patrols_.size());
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
            add_part({Subject::trigger, at}, trigger.link,
                     trigger.traits().gets_used || (trigger.moves() && trigger.start != Start::at_once)));
    }
    for (std::uint32_t at = 0; at < level_.entities.size(); ++at) {
        const Entity& entity = level_.entities[at];
        entity_parts_.push_back(
            add_part({Subject::entity, at}, entity.link, entity.traits().gets_used || !entity.signal.targets.empty()));
        if (entity.traits().collectible && !entity.signal.targets.empty()) signalling_coins_.push_back(at);
        if (!entity.abilities.empty()) powers_.emplace_back(entity_parts_.back(), abilities_named(entity.abilities));
    }
    for (PartIndex part = 0; std::cmp_less(part, owners_.size()); ++part) {
        for (const std::string& id : view_of(part).signal.targets) {
            std::vector<PartIndex>& sources = sources_[id];
            if (sources.empty() || sources.back() != part) sources.push_back(part);
        }
    }
}

PartIndex World::add_part(PartRef owner, const Link& link, bool changes_by_itself) {
    const auto named = named_parts_.find(link.id);
    if (!changes_by_itself && link.active && named == named_parts_.end()) return no_part;

    const auto part = static_cast<PartIndex>(owners_.size());
    owners_.push_back(owner);
    initial_machinery_.parts.push_back({.active = link.active});
    if (named != named_parts_.end()) named->second.push_back(part);
    return part;
}

const std::vector<PartIndex>& World::parts_named(const std::string& id) const { return named_parts_.at(id); }

const std::vector<PartIndex>& World::sources_of(const std::string& id) const {
    static const std::vector<PartIndex> none;
    const auto found = sources_.find(id);
    return found == sources_.end() ? none : found->second;
}

PartView World::view_of(PartRef part) const {
    const auto view = [](const auto& it, const Shuttle& shuttle, Start start, PartIndex state) {
        Blink blink;
        if constexpr (requires { it.blink; }) blink = it.blink;
        return PartView{kind_of(it.type), it.link,   it.signal, it.travel, shuttle, start, blink,
                        it.box,           it.origin, state};
    };
    const std::size_t at = part.index;
    if (part.list == Subject::entity)
        return view(level_.entities[at], patrols_[at].shuttle, Start::at_once, entity_parts_[at]);
    if (part.list == Subject::trigger)
        return view(level_.triggers[at], trigger_shuttles_[at], level_.triggers[at].start, trigger_parts_[at]);
    return view(level_.live_blocks[at], block_shuttles_[at], level_.live_blocks[at].start, static_cast<PartIndex>(at));
}

Rect World::area_of(PartRef part) const {
    if (part.list == Subject::entity) return patrols_[part.index].area;
    const PartView view = view_of(part);
    return travelled_area(view.box, view.travel);
}

Rect World::box_of(PartRef part, const Machinery& machinery) const {
    if (part.list == Subject::entity) return entity_box(part.index, machinery);
    return part.list == Subject::trigger ? trigger_box(part.index, machinery)
                                         : live_block_at(part.index, machinery).box;
}

Obstacle World::live_block_at(std::size_t live_block, const Machinery& machinery) const {
    const LiveBlock& block = level_.live_blocks[live_block];
    const PartState& part = machinery.parts[live_block];
    const Shuttle& shuttle = block_shuttles_[live_block];
    const Ticks time = journey_time(part, machinery.clock);
    const Point position = shuttle.position_at(time);
    const Point before = part.running && time > 0 ? shuttle.position_at(time - 1) : position;
    return {.box = rect_at(position, block.box.size()),
            .one_way = block.type == BlockType::one_way,
            .travels = shuttle.moves(),
            .id = static_cast<std::int32_t>(live_block),
            .motion = position - before};
}

Obstacle World::slope(std::size_t at) const {
    const LiveBlock& block = level_.slopes[at];
    return {.box = block.box,
            .one_way = block.type == BlockType::one_way,
            .rises = block.rises(),
            .id = -2 - static_cast<std::int32_t>(at)};
}

const LiveBlock* World::surface_of(const Obstacle& obstacle) const {
    if (obstacle.id >= 0) return &level_.live_blocks[static_cast<std::size_t>(obstacle.id)];
    return obstacle.rises != 0 ? &level_.slopes[static_cast<std::size_t>(-2 - obstacle.id)] : nullptr;
}

Stride World::trigger_stride(std::size_t trigger, const Machinery& machinery) const {
    const Shuttle& shuttle = trigger_shuttles_[trigger];
    const bool waits = shuttle.moves() && level_.triggers[trigger].start != Start::at_once;
    const PartState part =
        waits ? machinery.parts[static_cast<std::size_t>(trigger_parts_[trigger])] : PartState{.running = true};
    const Ticks time = journey_time(part, machinery.clock);
    if (!part.running || time == 0) return {shuttle.phase_at(time), {}};
    const Length from = shuttle.phase_at(time - 1);
    return {from, shuttle.repeats() ? shuttle.stride() : shuttle.phase_at(time) - from};
}

Rect World::trigger_box(std::size_t trigger, const Machinery& machinery) const {
    const Rect& box = level_.triggers[trigger].box;
    if (!level_.triggers[trigger].moves()) return box;
    const Shuttle& shuttle = trigger_shuttles_[trigger];
    const Stride stride = trigger_stride(trigger, machinery);
    return rect_at(shuttle.position_in(shuttle.wrapped(stride.from_phase + stride.distance)), box.size());
}

bool World::is_outlasted(PartIndex source, const std::string& target, const Machinery& machinery) const {
    const SwitchAction action = view_of(source).signal.action;
    return action != SwitchAction::toggle && std::ranges::any_of(sources_of(target), [&](PartIndex other) {
               if (!machinery.parts[static_cast<std::size_t>(other)].holds) return false;
               const PartView view = view_of(other);
               return view.signal.action == action &&
                      (view.kind.traits.is_weighed ||
                       ticks_until_undone(other, machinery) > ticks_until_undone(source, machinery));
           });
}

int World::tally(const std::string& id, const Machinery& machinery) const {
    return static_cast<int>(std::ranges::count_if(
        sources_of(id), [&](PartIndex source) { return machinery.parts[static_cast<std::size_t>(source)].holds; }));
}

Abilities World::abilities(const Machinery& machinery) const {
    Abilities held = level_.tuning.abilities;
    for (const auto& [part, more] : powers_) {
        if (machinery.parts[static_cast<std::size_t>(part)].used) held.add(more);
    }
    return held;
}

Stride World::entity_stride(std::size_t entity, const Machinery& machinery) const {
    const Patrol& patrol = patrols_[entity];
    const Shuttle& shuttle = patrol.shuttle;
    if (const BodyState* body = body_of(entity, machinery))
        return {{}, {}, body->position - shuttle.position_in({}), body->motion};
    const Walk walk = patrol.walk < 0 ? Walk{} : machinery.walks[static_cast<std::size_t>(patrol.walk)];
    const Length distance = machinery.clock > 0 ? shuttle.stride() - walk.held : Length{};
    Stride stride{shuttle.wrapped(shuttle.phase_at(machinery.clock) + walk.lead - distance),
                  distance,
                  walk.shift,
                  {{}, in_one_tick(walk.fall_speed)}};
    if (!patrol.hills.empty() && !walk.fallen) {
        const auto lift_in = [&](Length phase) {
            const Rect box = rect_at(shuttle.position_in(shuttle.wrapped(phase)), level_.entities[entity].box.size());
            return top_of_hills(patrol.hills, box) - box.bottom();
        };
        stride.offset.y = lift_in(stride.from_phase + distance);
        stride.drift.y = stride.offset.y - lift_in(stride.from_phase);
    }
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
    if (patrol.keeps_to_its_shuttle()) return rect_at(patrol.shuttle.position_at(machinery.clock), size);
    if (const BodyState* body = body_of(entity, machinery)) return rect_at(body->position, size);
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
    const Trigger& it = level_.triggers[trigger];
    return (part == no_part || machinery.parts[static_cast<std::size_t>(part)].active) &&
           it.blink.is_on_at(machinery.clock, it.travel.head_start_ticks);
}

bool World::entity_present(std::size_t entity, const State& state) const {
    return !state.collected_coins.has(entity) && is_there(entity_parts_[entity], state.machinery);
}

}  // namespace foothold
