#pragma once

#include <cstdint>
#include <limits>
#include <span>

#include "slope.hpp"

namespace foothold {

/// The gap that a stopped move leaves.
inline constexpr Length collision_offset = 0.01_px;

/// Padding a box by this makes it overlap whatever it rests against.
inline constexpr Length touching_distance = collision_offset + one_unit;

/// A block, as collision sees it on one tick.
struct Obstacle {
    Rect box;
    /// Whether it stops only a fall from above.
    bool one_way = false;
    /// For a slope, the side that its top rises to: -1 or +1. To a move, it is a solid triangle.
    std::int8_t rises = 0;
    // A move heeds neither of these. They are for a program whose blocks change.
    /// Which changing block it is, or -1.
    std::int32_t live_block = -1;
    /// How far it came on this tick to be at `box`.
    Point motion{};

    /// What `other` meets of it on axis `A`.
    template <Axis A>
    [[nodiscard]] constexpr Rect met_by(const Rect& other) const {
        return rises == 0 ? box : detail::slope_as_met<A>(box, rises, other);
    }
    [[nodiscard]] constexpr bool holds(const Rect& other) const {
        return overlaps(other, box) && other.bottom() > met_by<Axis::y>(other).y;
    }
};

struct Obstacles {
    std::span<const Obstacle> list;
    /// One-way blocks whose top is no lower than this are being dropped through.
    Length dropping_to = Length::from_units(std::numeric_limits<std::int64_t>::min());

    template <Axis A>
    [[nodiscard]] constexpr bool can_stop(const Obstacle& obstacle, const Rect& met, int direction) const {
        return !obstacle.one_way || (A == Axis::y && direction > 0 && met.y > dropping_to);
    }
};

struct Sweep {
    Length distance;
    /// What cut the move short, if anything did.
    const Obstacle* blocker = nullptr;
};

/// Asks how much of a move is possible: it ends `margin` short of the nearest obstacle in its way.
///
/// Looking ahead, instead of moving and then pushing out, is why speed and block order cannot matter.
/// An obstacle that `box` starts inside is not ahead, and so is ignored.
template <Axis A>
constexpr Sweep sweep(const Rect& box, Length wanted, const Obstacles& obstacles, Length margin = collision_offset) {
    const int direction = wanted.sign();
    if (direction == 0) return {};

    Length room = abs(wanted);
    const Obstacle* blocker = nullptr;
    for (const Obstacle& obstacle : obstacles.list) {
        if (!overlaps_along<across(A)>(box, obstacle.box)) continue;
        const Rect met = obstacle.met_by<A>(box);
        const Length gap = gap_ahead<A>(box, met, direction);
        if (gap >= Length{} && gap - margin < room && obstacles.can_stop<A>(obstacle, met, direction)) {
            room = gap - margin;
            blocker = &obstacle;
        }
    }
    // A box that is already nearer than the margin stays put: a block never moves it backwards.
    return {std::max(room, Length{}) * direction, blocker};
}

/// Whether something stops `box` at once in `direction`: the floor under its feet, or a wall at its side.
template <Axis A>
constexpr bool rests_against(const Rect& box, int direction, const Obstacles& obstacles) {
    return sweep<A>(box, one_unit * direction, obstacles).blocker != nullptr;
}

constexpr bool overlaps_solid(const Rect& box, const Obstacles& obstacles) {
    return std::ranges::any_of(obstacles.list,
                               [&](const Obstacle& other) { return !other.one_way && other.holds(box); });
}

}  // namespace foothold
