#include "sim/conditions.hpp"

namespace foothold {
namespace {

/// A chaser has no round trip. This is about how long it is worth waiting for one.
constexpr Ticks chasing_period = 2 * ticks_per_second;

bool is_used_up_for_good(const World& world, PartRef part) {
    if (part.list != Subject::live_block) return can_be_stomped(world, part);
    const LiveBlock& block = world.level().live_blocks[part.index];
    return block.breakable || (block.crumble_ticks > 0 && block.return_ticks == 0);
}

PartState state_in(const PartView& view, const Machinery& machinery) {
    return view.state == no_part ? PartState{} : machinery.parts[static_cast<std::size_t>(view.state)];
}

}  // namespace

PartState state_of(const World& world, PartRef part, const Machinery& machinery) {
    return state_in(world.view_of(part), machinery);
}

bool is_present(const World& world, PartRef part, const State& state) {
    if (part.list == Subject::live_block) return world.block_present(part.index, state.machinery);
    return part.list == Subject::trigger ? world.trigger_present(part.index, state.machinery)
                                         : world.entity_present(part.index, state);
}

bool PartState::* switched_flag(const PartView& part) {
    return part.start == Start::on_switch && part.shuttle.moves() ? &PartState::running : &PartState::active;
}

bool travels_once(const PartView& part) { return part.shuttle.moves() && !part.shuttle.repeats(); }

std::int64_t period_of(const World& world, PartRef part) {
    const PartView view = world.view_of(part);
    if (part.list != Subject::entity) return std::max<std::int64_t>(view.shuttle.period_ticks(), view.blink.period());
    const Entity& entity = world.level().entities[part.index];
    if (view.kind.traits.fires || entity.hop > Speed{}) return entity.period_ticks;
    return entity.hunts() ? chasing_period : view.shuttle.period_ticks();
}

std::optional<std::int64_t> phase_of(const World& world, PartRef part, std::int64_t period,
                                     const Machinery& machinery) {
    const PartView view = world.view_of(part);
    const PartState state = state_in(view, machinery);
    if (!state.active || (state.used && part.list != Subject::trigger)) return std::nullopt;
    if (view.start != Start::at_once && !state.running && !view.blink) return period + state.parked_after % period;
    const std::int64_t time = machinery.clock - (view.kind.traits.fires ? 0 : state.timed_from);
    return travels_once(view) && !view.blink ? std::min(time, period / 2 + 1) : time % period;
}

std::optional<Rect> box_within(const Rect& area, const World& world, PartRef part, const Machinery& machinery) {
    Rect box = world.box_of(part, machinery);
    const auto is_there = [&](const Shot& shot) {
        box = shot.box;
        return overlaps(hull(box, rect_at(shot.before, box.size())), area);
    };
    const bool fires = world.view_of(part).kind.traits.fires;
    const bool is_within = fires ? world.any_shot_in(area, part.index, machinery, is_there) : overlaps(box, area);
    return is_within ? std::optional(box) : std::nullopt;
}

bool can_be_lost(const World& world, PartRef part) {
    const PartView view = world.view_of(part);
    return is_used_up_for_good(world, part) || (travels_once(view) && !view.kind.traits.for_show);
}

Wear wear_of(const World& world, PartRef part, const Machinery& machinery) {
    const PartView view = world.view_of(part);
    const PartState state = state_in(view, machinery);
    if (is_used_up_for_good(world, part) && (state.used || state.countdown > 0 || state.hits > 0))
        return state.used ? Wear::gone : Wear::going;
    if (!travels_once(view) || (view.start != Start::at_once && !state.running && state.parked_after == 0))
        return Wear::intact;
    return world.box_of(part, machinery).position() == view.travel.path.stops().back() ? Wear::gone : Wear::going;
}

bool can_be_stomped(const World& world, PartRef part) {
    return part.list == Subject::entity && world.level().entities[part.index].can_be_stomped();
}

std::optional<PartRef> killer_of(const World& world, const State& state) {
    // The player moves on for the rest of the tick, and so may be a little way off.
    const Rect box = world.player_box(state.player.position);
    const Rect reach = padded(box, world.tuning().height);
    std::optional<std::tuple<bool, Length, PartRef>> likeliest;
    const auto suspect = [&](PartRef part) {
        const PartView view = world.view_of(part);
        const bool crushes = part.list == Subject::live_block && view.shuttle.moves();
        const bool is_there = view.kind.traits.fires || is_present(world, part, state);
        if (!is_there || (!crushes && !view.kind.traits.deadly && !view.kind.traits.fires)) return;
        const std::optional<Rect> found = box_within(reach, world, part, state.machinery);
        if (!found) return;
        const Point gap = gap_between(*found, box);
        const std::tuple rank(crushes, gap.x + gap.y, part);
        likeliest = std::min(likeliest.value_or(rank), rank);
    };
    world.for_each_part_in(reach, suspect);
    state.machinery.strays.for_each([&](std::uint32_t body) { suspect(PartRef::entity(world.bodies()[body])); });
    const bool has_fallen = state.player.position.y >= world.level().bounds.bottom();
    return likeliest && !has_fallen ? std::optional(std::get<PartRef>(*likeliest)) : std::nullopt;
}

}  // namespace foothold
