#include "geometry/way_out.hpp"
#include "sim/phases.hpp"
#include "sim/step.hpp"

namespace foothold {
namespace {

Obstacles obstacles_in(Surroundings& surroundings, const Rect& area) {
    surroundings.cover(area);
    return {surroundings.obstacles()};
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
    // Straight up a slope is further than the way that the player came, but never twice as far.
    // The way out never leads through the bottom of the level.
    const std::optional<Point> place = way_out(surroundings, box,
                                               {.reach = length_of(free_place - box.position()) * 2,
                                                .floor = std::max(bounds.bottom(), box.bottom()),
                                                .preferred_x = free_place.x});
    return lifted_onto_one_way(world, surroundings, place.value_or(free_place));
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
