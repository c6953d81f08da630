#include <algorithm>
#include <optional>

#include "sim/phases.hpp"

// A cannon's shots are a function of the clock: shot number n leaves at the end of period n.
// Only which of them a changing block has stopped must be remembered.

namespace foothold {
namespace {

Point heading_of(const Entity& cannon, Length distance) {
    const Length signed_distance = cannon.facing == Facing::left || cannon.facing == Facing::up ? -distance : distance;
    const bool sideways = cannon.facing == Facing::left || cannon.facing == Facing::right;
    return sideways ? Point{signed_distance, {}} : Point{{}, signed_distance};
}

/// How far ahead of `shot`, in the cannon's direction, `other` begins; or, with `ends`, where it is wholly passed.
Length distance_to(const Entity& cannon, const Rect& shot, const Rect& other, bool ends = false) {
    const Point heading = heading_of(cannon, one_unit);
    const int direction = (heading.x + heading.y).sign();
    if (heading.y == Length{})
        return ends ? distance_past<Axis::x>(shot, other, direction) : gap_ahead<Axis::x>(shot, other, direction);
    return ends ? distance_past<Axis::y>(shot, other, direction) : gap_ahead<Axis::y>(shot, other, direction);
}

Length range_of(const Entity& cannon, const Patrol& patrol) {
    const Rect muzzle = muzzle_of(cannon);
    return distance_to(cannon, muzzle, patrol.area, true) - muzzle.width;
}

/// A block that the muzzle is in stops a shot at once, unless the muzzle is at its face.
bool is_beyond_muzzle(const Entity& cannon, const Rect& muzzle, const Rect& block) {
    return distance_to(cannon, muzzle, block, true) > muzzle.width;
}

/// The place in `Machinery::ended_shots` of the shot that left at `clock`.
std::size_t slot_of(const Lane& lane, const Entity& cannon, std::int64_t clock) {
    const std::int64_t number = (clock + cannon.travel.head_start_ticks) / cannon.period_ticks;
    return static_cast<std::size_t>(lane.first_slot + number % lane.slots);
}

}  // namespace

Rect muzzle_of(const Entity& cannon) {
    const Length side = std::max(std::min(cannon.box.width, cannon.box.height) / 2, one_unit);
    const Rect middle = rect_at(cannon.box.centre() - Point{side / 2, side / 2}, {side, side});
    return moved(middle, heading_of(cannon, distance_to(cannon, middle, cannon.box, true) - side));
}

Rect lane_of(const Entity& cannon, const World& world) {
    const Rect muzzle = muzzle_of(cannon);
    const Level& level = world.level();
    Length range = std::max(distance_to(cannon, muzzle, level.bounds, true), Length{});
    Rect lane;
    const auto meet = [&](const Obstacle& block) {
        const Rect met =
            heading_of(cannon, one_unit).y == Length{} ? block.met_by<Axis::x>(muzzle) : block.met_by<Axis::y>(muzzle);
        if (!block.one_way && is_beyond_muzzle(cannon, muzzle, met))
            range = std::clamp(distance_to(cannon, muzzle, met), Length{}, range);
        lane = hull(muzzle, moved(muzzle, heading_of(cannon, range)));
    };
    meet({.box = {}, .one_way = true});
    world.block_index().for_each_overlapping(
        lane, [&](std::size_t at, const Rect& box) { meet({box, level.blocks[at].type == BlockType::one_way}); });
    world.slope_index().for_each_overlapping(lane, [&](std::size_t at, const Rect& /*box*/) { meet(world.slope(at)); });
    world.live_block_index().for_each_overlapping(lane, [&](std::size_t at, const Rect& box) {
        if (world.is_fixed(at)) meet({box, level.live_blocks[at].type == BlockType::one_way});
    });
    return lane;
}

Ticks World::ticks_until_shot(std::size_t cannon, const Machinery& machinery) const {
    const Entity& entity = level_.entities[cannon];
    return entity.period_ticks -
           static_cast<Ticks>((std::int64_t{machinery.clock} + entity.travel.head_start_ticks) % entity.period_ticks);
}

World::Salvo World::salvo_in(const Rect& area, std::size_t cannon, const Machinery& machinery) const {
    if (!overlaps(patrols_[cannon].area, area)) return {};
    const Entity& entity = level_.entities[cannon];
    const Rect muzzle = muzzle_of(entity);
    const std::int64_t period = entity.period_ticks;
    const std::int64_t stride = in_one_tick(entity.travel.speed).units();
    const PartIndex index = entity_parts_[cannon];
    const PartState part = index == no_part ? PartState{} : machinery.parts[static_cast<std::size_t>(index)];
    // One that is switched off lets those in the air fly on, and one that is switched on has none there yet.
    const std::int64_t since_switched = machinery.clock - part.timed_from;
    const std::int64_t least =
        std::max(distance_to(entity, muzzle, area).units() / stride, part.active ? 0 : since_switched);
    std::int64_t youngest = period - ticks_until_shot(cannon, machinery);
    if (youngest < least) youngest += (least - youngest + period - 1) / period * period;
    const Length furthest = std::min(range_of(entity, patrols_[cannon]), distance_to(entity, muzzle, area, true));
    const std::int64_t oldest =
        std::min((furthest.units() + stride - 1) / stride, (part.active ? since_switched : machinery.clock) - 1);
    const std::int32_t lane = patrols_[cannon].lane;
    if (lane < 0) return {youngest, oldest};
    return {youngest, std::min(oldest, (lanes_[static_cast<std::size_t>(lane)].slots - 1) * period - 1)};
}

Shot World::shot_of(std::size_t cannon, std::int64_t age, const Machinery& machinery) const {
    const Entity& entity = level_.entities[cannon];
    const Rect muzzle = muzzle_of(entity);
    const Length range = range_of(entity, patrols_[cannon]);
    const auto flown_at = [&](std::int64_t ticks) {
        return std::clamp(in_one_tick(entity.travel.speed) * ticks, Length{}, range);
    };
    const Rect before = moved(muzzle, heading_of(entity, flown_at(age - 1)));
    const Rect after = moved(muzzle, heading_of(entity, flown_at(age)));
    Length flown = flown_at(age);
    bool ends = age > 0 && flown == range;
    if (patrols_[cannon].lane < 0) return {after, before.position(), ends};

    const auto meet = [&](const Obstacle& block) {
        // The way is taken as the block sees it, so that neither can skip over the other.
        const Rect way = hull(moved(before, block.motion), after);
        if (block.one_way || !overlaps(way, block.box) || !is_beyond_muzzle(entity, muzzle, way_of(block))) return;
        flown = std::clamp(distance_to(entity, muzzle, block.box), flown_at(age - 1), flown);
        ends = true;
    };
    live_block_index_.for_each_overlapping(hull(before, after), [&](std::size_t at, const Rect& /*journey*/) {
        if (block_present(at, machinery)) meet(live_block_at(at, machinery));
    });
    for_each_crate_in(hull(before, after), machinery, meet);
    return {moved(muzzle, heading_of(entity, flown)), before.position(), ends};
}

bool World::has_ended(std::size_t cannon, std::int64_t age, const Machinery& machinery) const {
    const std::int32_t lane = patrols_[cannon].lane;
    return lane >= 0 && machinery.ended_shots.has(slot_of(lanes_[static_cast<std::size_t>(lane)],
                                                          level_.entities[cannon], machinery.clock - age));
}

void World::end_blocked_shots(Machinery& machinery) const {
    for (const Lane& lane : lanes_) {
        const Entity& cannon = level_.entities[lane.cannon];
        const Salvo salvo = salvo_in(lane.blocks, lane.cannon, machinery);
        for (std::int64_t age = salvo.youngest; age <= salvo.oldest; age += cannon.period_ticks) {
            if (!has_ended(lane.cannon, age, machinery) && shot_of(lane.cannon, age, machinery).ends)
                machinery.ended_shots.insert(slot_of(lane, cannon, machinery.clock - age));
        }
        if (ticks_until_shot(lane.cannon, machinery) == 1)
            machinery.ended_shots.erase(slot_of(lane, cannon, machinery.clock + 1));
    }
}

void World::find_lanes() {
    // This bounds the size of a state. The oldest of more shots than this vanish.
    constexpr std::int64_t most_in_flight = 4096;
    std::int64_t slots = 0;
    for (std::uint32_t at = 0; at < level_.entities.size(); ++at) {
        const Entity& cannon = level_.entities[at];
        if (!cannon.traits().fires) continue;
        // A crate may be pushed anywhere.
        std::optional<Rect> blocks = has_crates_ ? std::optional(patrols_[at].area) : std::nullopt;
        live_block_index_.for_each_overlapping(patrols_[at].area, [&](std::size_t block, const Rect& journey) {
            if (!is_fixed(block) && level_.live_blocks[block].type == BlockType::solid)
                blocks = hull(blocks.value_or(journey), journey);
        });
        if (!blocks) continue;
        const std::int64_t flight_ticks =
            range_of(cannon, patrols_[at]).units() / in_one_tick(cannon.travel.speed).units() + 1;
        const std::int64_t in_flight = std::min(flight_ticks / cannon.period_ticks + 1, most_in_flight);
        patrols_[at].lane = static_cast<std::int32_t>(lanes_.size());
        // One slot more is kept free for the next shot.
        lanes_.push_back({.cannon = at, .blocks = *blocks, .first_slot = slots, .slots = in_flight + 1});
        slots += lanes_.back().slots;
    }
    initial_machinery_.ended_shots = BitSet(static_cast<std::size_t>(slots));
}

}  // namespace foothold
