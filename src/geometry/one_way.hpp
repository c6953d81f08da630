#pragma once

#include <algorithm>
#include <optional>

#include "mover.hpp"

// Dropping through one-way blocks.

namespace foothold {

/// Begins a drop through the one-way blocks at the feet. It fails if there are none, or if something solid bears the
/// box as well. `ground_speed` is how fast they are moving down.
inline bool try_dropping(Mover& mover, Speed ground_speed) {
    const Rect box = mover.box();
    Obstacles obstacles = mover.obstacles_in(padded(box, collision_offset));
    obstacles.dropping_to = box.bottom() + collision_offset;
    const Obstacle* solid = sweep<Axis::y>(box, one_unit, obstacles).blocker;
    const bool on_one_way = std::ranges::any_of(obstacles.list, [&](const Obstacle& other) {
        const Length top = other.met_by<Axis::y>(box).y;
        return other.one_way && overlaps_along<Axis::x>(box, other.box) && top >= box.bottom() &&
               top <= obstacles.dropping_to;
    });
    if (!on_one_way || (solid != nullptr && sidestep<Axis::y>(box, 1, *solid, {}, obstacles) == Length{})) return false;

    mover.dropping_to = obstacles.dropping_to;
    // Otherwise a block that is on its way down would get under the feet again.
    mover.velocity.y = std::max(mover.velocity.y, ground_speed);
    mover.grounded = false;
    mover.dropping = true;
    return true;
}

namespace detail {

/// The lowest face under `box` of the one-way slopes that carry on downhill from `slope`, or its own.
constexpr Length foot_of_hill(const Obstacle& slope, const Rect& box, std::span<const Obstacle> slopes) {
    const auto next = std::ranges::find_if(slopes, [&](const Obstacle& it) {
        return it.one_way && it.rises == slope.rises && overlaps_along<Axis::x>(box, it.box) &&
               it.box.y == slope.box.bottom() && gap_ahead<Axis::x>(it.box, slope.box, it.rises) == Length{};
    });
    return next != slopes.end() ? foot_of_hill(*next, box, slopes) : slope.met_by<Axis::y>(box).y;
}

/// Goes on with a drop after a sideways `move`. A one-way slope may fall away faster than the box does, and must not
/// catch it again. The drop is over when the box is well under the face.
inline void keep_dropping(Mover& mover, Length move) {
    mover.dropping = false;
    if (mover.grounded || mover.velocity.y < Speed{}) return;

    const Rect box = mover.box();
    const Length depth = std::max(box.width, box.height);
    const std::span<const Obstacle> slopes = mover.slopes_in(padded(box, depth + abs(move) + touching_distance));
    std::optional<Length> highest_face;
    for (const Obstacle& slope : slopes) {
        if (!slope.one_way || !overlaps_along<Axis::x>(box, slope.box)) continue;
        const Length face = slope.met_by<Axis::y>(box).y;
        const Length fallen_away = move.sign() == -slope.rises ? abs(move) : Length{};
        if (face <= box.bottom() - depth || face > box.bottom() + fallen_away + collision_offset) continue;
        highest_face = std::min(face, highest_face.value_or(face));
        mover.passing_to = std::max(mover.passing_to, foot_of_hill(slope, box, slopes));
    }
    mover.dropping = highest_face.has_value();
    if (highest_face >= box.bottom()) mover.dropping_to = std::max(mover.dropping_to, *highest_face);
}

}  // namespace detail
}  // namespace foothold
