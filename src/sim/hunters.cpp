#include "geometry/distance.hpp"
#include "level/wide_math.hpp"
#include "sim/moving_body.hpp"

// A hunter is a walker or a flyer that chases or hops.

namespace foothold {
namespace {

/// In the air, the ground counts if it is no lower than that which was left. So a hop never goes over a ledge.
bool has_ground_after(const MovingBody& walker, Length step) {
    const Rect box = walker.mover.box();
    const Length lift = abs(step) + collision_offset;
    const Rect toes{(step > Length{} ? box.right() - one_unit : box.x) + step, box.y - lift, one_unit, box.height};
    const Length level = lift + walker.state.rise + touching_distance;
    // Going down a slope, it stands on its heels.
    const Length depth = level + (detail::is_near_slope(walker.mover, padded(box, lift)) ? box.width + lift : Length{});
    return depth > Length{} &&
           sweep<Axis::y>(toes, depth, walker.mover.obstacles_in(swept<Axis::y>(toes, depth))).blocker != nullptr;
}

bool leaves_its_path(const MovingBody& walker, Length step) {
    const Entity& entity = walker.entity;
    const Rect box = moved_along<Axis::x>(walker.mover.box(), step);
    const Rect way = travelled_area(entity.box, entity.travel);
    return !entity.travel.path.empty() && (step > Length{} ? box.right() > way.right() : box.x < way.x);
}

void walk_sideways(MovingBody& walker, Length to_player) {
    BodyState& state = walker.state;
    Length stride = in_one_tick(walker.entity.travel.speed);
    if (state.chasing) {
        if (to_player != Length{}) state.facing = to_player.sign();
        stride = std::min(stride, abs(to_player));
    } else if (state.pause_ticks > 0) {
        --state.pause_ticks;
        stride = {};
    }
    const Length step = stride * state.facing;
    const bool may_go =
        step == Length{} || (has_ground_after(walker, step) && (state.chasing || !leaves_its_path(walker, step)));
    const Length distance = (may_go ? step : Length{}) + walker.belt();
    const bool meets_wall = move_sideways(walker.mover, distance) && distance.sign() == state.facing;
    if (state.chasing || step == Length{} || state.rise < Length{} || (may_go && !meets_wall)) return;
    state.facing = -state.facing;
    state.pause_ticks = walker.entity.travel.wait_ticks;
}

void walk_and_hop(MovingBody& walker, Length to_player) {
    const Entity& entity = walker.entity;
    BodyState& state = walker.state;
    walk_sideways(walker, to_player);
    const std::int64_t time = std::int64_t{walker.tick.state.machinery.clock} + entity.travel.head_start_ticks;
    if (entity.hop > Speed{} && state.grounded && time % entity.period_ticks == 0) walker.velocity.y = -entity.hop;
    const Length from = state.position.y;
    walker.fall();
    state.rise = state.grounded ? Length{} : state.rise + from - state.position.y;
}

void fly(MovingBody& flyer, Point to_player) {
    BodyState& state = flyer.state;
    const Shuttle& way = flyer.tick.world.entity_shuttle(flyer.index);
    const Point from = state.position;
    if (state.chasing || state.off_way) {
        const Point offset = state.chasing ? to_player : way.position_at(state.way_ticks) - from;
        const Length stride = in_one_tick(flyer.entity.travel.speed);
        const Length distance = length_of(offset);
        const Point step = distance <= stride ? offset : part_way({}, offset, stride.units(), distance.units());
        move_along<Axis::x>(flyer.mover, step.x);
        move_along<Axis::y>(flyer.mover, step.y);
        state.off_way = state.position != way.position_at(state.way_ticks);
    } else {
        state.position = way.position_at(++state.way_ticks);
    }
    if (state.position.x != from.x) state.facing = (state.position.x - from.x).sign();
}

}  // namespace

bool is_near_player(const Tick& tick, const Entity& hunter, const Rect& box) {
    return overlaps(padded(box, tick.world.waking_distance(hunter)), tick.box());
}

void move_hunter(MovingBody& hunter) {
    const Point to_player = hunter.tick.box().centre() - hunter.mover.box().centre();
    const Length range = hunter.entity.chase;
    hunter.state.chasing =
        range > Length{} && hunter.tick.player.alive() && abs(to_player.x) <= range && length_of(to_player) <= range;
    hunter.entity.traits().flies ? fly(hunter, to_player) : walk_and_hop(hunter, to_player.x);
}

}  // namespace foothold
