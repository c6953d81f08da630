#include <optional>
#include <tuple>

#include "geometry/wide_math.hpp"
#include "sim/phases.hpp"
#include "sim/step.hpp"

namespace foothold {
namespace {

Obstacles obstacles_in(Surroundings& surroundings, const Rect& area) {
    surroundings.cover(area);
    return {surroundings.obstacles()};
}

/// The first free place straight above or below `box`, within `reach`.
std::optional<Rect> climb_out(Surroundings& surroundings, Rect box, int direction, Length reach) {
    for (;;) {
        Length depth;
        for (const Obstacle& other : obstacles_in(surroundings, box).list) {
            if (other.one_way || !other.holds(box)) continue;
            depth = std::max(depth, distance_past<Axis::y>(box, other.met_by<Axis::y>(box), direction));
        }
        if (depth == Length{}) return box;
        if (depth > reach) return std::nullopt;
        reach -= depth;
        box.y += depth * direction;
    }
}

/// The least shift to `side`, beyond `shift` and within `reach`, that takes `box` just past a solid block.
std::optional<Length> next_edge(Surroundings& surroundings, const Rect& box, int side, Length shift, Length reach) {
    std::optional<Length> next;
    for (const Obstacle& other : obstacles_in(surroundings, padded(box, reach)).list) {
        const Length past = distance_past<Axis::x>(box, other.box, side);
        if (!other.one_way && past > shift && past <= next.value_or(reach)) next = past;
    }
    return next;
}

/// The nearest free place is where the box is flush with blocks, so only their edges are tried.
Point out_of_walls(Surroundings& surroundings, const Rect& box, Length floor, Point free_place) {
    // Of equals, the higher, and then the one on the player's side.
    const auto rank = [&](Point place) {
        return std::tuple(length_of(place - box.position()), place.y, abs(place.x - free_place.x), place.x);
    };
    std::optional<Point> best;
    // Straight up a slope is further than the way that the player came, but never twice as far.
    const auto reach = [&] {
        return best ? length_of(*best - box.position()) : length_of(free_place - box.position()) * 2;
    };
    for (const int side : {-1, 1}) {
        for (std::optional shift = Length{}; shift; shift = next_edge(surroundings, box, side, *shift, reach())) {
            for (const int direction : {-1, 1}) {
                const auto place = climb_out(surroundings, moved(box, {*shift * side, {}}), direction, reach());
                if (place && place->bottom() <= floor && (!best || rank(place->position()) < rank(*best)))
                    best = place->position();
            }
        }
    }
    return best.value_or(free_place);
}

}  // namespace

Point lifted_onto_one_way(const World& world, Surroundings& surroundings, Point position, OneWays which) {
    const Rect box = world.player_box(position);
    const Rect middle{box.centre().x, box.y, {}, box.height};
    // The uphill foot is lifted to a slope's face, which is further than the middle is below it.
    const Obstacles obstacles = obstacles_in(surroundings, padded(box, box.height + box.width));
    Length lift;
    for (const Obstacle& other : obstacles.list) {
        if (!other.one_way || !other.holds(box) || (which == OneWays::slopes && other.rises == 0)) continue;
        const Length depth = box.bottom() - other.met_by<Axis::y>(box).y;
        const bool is_shallow = (box.bottom() - other.met_by<Axis::y>(middle).y) * 2 < box.height;
        if (is_shallow && depth > lift && depth <= box.height + box.width &&
            !overlaps_solid(moved_along<Axis::y>(box, -depth), obstacles)) {
            lift = depth;
        }
    }
    return {position.x, position.y - lift};
}

Point place_of_return(const World& world, Surroundings& surroundings, const Rect& checkpoint, Point free_place) {
    const Rect& bounds = world.level().bounds;
    Rect box = world.player_box(standing_in(checkpoint, world.tuning().size()));
    if (box.y >= bounds.bottom()) return free_place;
    box.x = std::max(bounds.x, std::min(box.x, bounds.right() - box.width));
    // The way out never leads through the bottom of the level.
    const Length floor = std::max(bounds.bottom(), box.bottom());
    return lifted_onto_one_way(world, surroundings, out_of_walls(surroundings, box, floor, free_place));
}

bool try_placing_player(const World& world, State& state, Point position) {
    const Rect box = world.player_box(position);
    const Rect& bounds = world.level().bounds;
    if (box.x < bounds.x || box.right() > bounds.right() || box.y >= bounds.bottom()) return false;
    Surroundings surroundings(world);
    surroundings.follow(state.machinery);
    const Obstacles obstacles = obstacles_in(surroundings, box);
    if (overlaps_solid(box, obstacles)) return false;
    state.player.position = position;
    state.player.grounded = is_grounded(box, state.player.velocity, obstacles);
    return true;
}

}  // namespace foothold
