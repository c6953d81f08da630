#include <algorithm>

#include "sim/phases.hpp"

// A cannon's shots are a function of the clock: shot number n leaves at the end of period n.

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
        // One that the muzzle is in stops it at once, unless the muzzle is at its face.
        const bool is_ahead = distance_to(cannon, muzzle, met, true) > muzzle.width;
        if (!block.one_way && is_ahead) range = std::clamp(distance_to(cannon, muzzle, met), Length{}, range);
        lane = hull(muzzle, moved(muzzle, heading_of(cannon, range)));
    };
    meet({.box = {}, .one_way = true});
    world.block_index().for_each_overlapping(lane, [&](std::size_t at, const Rect& box) {
        meet({box, level.blocks[at].type == BlockType::one_way});
    });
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
    // So many in one place are a wall of shots, of which the first hits.
    constexpr std::int64_t most_shots = 256;
    if (!overlaps(patrols_[cannon].area, area)) return {};
    const Entity& entity = level_.entities[cannon];
    const Rect muzzle = muzzle_of(entity);
    const std::int64_t period = entity.period_ticks;
    const std::int64_t stride = in_one_tick(entity.travel.speed).units();
    const PartIndex index = entity_parts_[cannon];
    const PartState part = index == no_part ? PartState{} : machinery.parts[static_cast<std::size_t>(index)];
    // One that is switched off lets those in the air fly on, and one that is switched on has none there yet.
    const std::int64_t since_switched = machinery.clock - part.travel_mark;
    const std::int64_t least =
        std::max(distance_to(entity, muzzle, area).units() / stride, part.active ? 0 : since_switched);
    std::int64_t youngest = period - ticks_until_shot(cannon, machinery);
    if (youngest < least) youngest += (least - youngest + period - 1) / period * period;
    const Length furthest = std::min(range_of(entity, patrols_[cannon]), distance_to(entity, muzzle, area, true));
    const std::int64_t oldest =
        std::min((furthest.units() + stride - 1) / stride, (part.active ? since_switched : machinery.clock) - 1);
    return {youngest, std::min(oldest, youngest + most_shots * period)};
}

Shot World::shot_of(std::size_t cannon, std::int64_t age) const {
    const Entity& entity = level_.entities[cannon];
    const auto at_age = [&](std::int64_t ticks) {
        const Length flown =
            std::clamp(in_one_tick(entity.travel.speed) * ticks, Length{}, range_of(entity, patrols_[cannon]));
        return moved(muzzle_of(entity), heading_of(entity, flown));
    };
    return {at_age(age), at_age(age - 1).position()};
}

}  // namespace foothold
