#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <tuple>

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
    // `move_and_resolve` heeds none of these. A `Space` fills them in.
    /// Whether it ever moves, even if it stands still now.
    bool travels = false;
    /// Its owner's number for it, or -1.
    std::int32_t id = -1;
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

/// All that a block covered on its way in this tick.
constexpr Rect way_of(const Obstacle& block) { return hull(block.box, moved(block.box, Point{} - block.motion)); }

/// No block's top is as high as this.
inline constexpr Length not_dropping = Length::from_units(std::numeric_limits<std::int64_t>::min());

struct Obstacles {
    std::span<const Obstacle> list;
    /// One-way blocks whose top is no lower than this are being dropped through.
    Length dropping_to = not_dropping;

    /// `top` is the height at which a fall would meet the obstacle.
    template <Axis A>
    [[nodiscard]] constexpr bool can_stop(const Obstacle& obstacle, Length top, int direction) const {
        return !obstacle.one_way || (A == Axis::y && direction > 0 && top > dropping_to);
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
        // Copying the rectangle of a plain block would cost more than all the rest.
        const Length gap = obstacle.rises == 0 ? gap_ahead<A>(box, obstacle.box, direction)
                                               : gap_ahead<A>(box, obstacle.met_by<A>(box), direction);
        if (gap >= Length{} && gap - margin < room && obstacles.can_stop<A>(obstacle, box.bottom() + gap, direction)) {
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

/// The block that `box` rests against in `direction`, or null. Of several, it is the one nearest to the middle of that
/// side of the box, so the order of the list does not matter.
template <Axis A>
constexpr const Obstacle* block_against(const Rect& box, int direction, const Obstacles& obstacles) {
    constexpr Axis sideways = across(A);
    const Length middle = along<sideways>(box.centre());
    const auto rank = [&](const Obstacle& it) {
        const Length off_middle = std::max(low_edge<sideways>(it.box) - middle, middle - high_edge<sideways>(it.box));
        return std::tuple(off_middle, it.box, it.one_way, it.rises, it.id);
    };
    const Rect reach = swept<A>(box, touching_distance * direction);
    const Obstacle* best = nullptr;
    for (const Obstacle& obstacle : obstacles.list) {
        if (!overlaps(reach, obstacle.box) ||
            !rests_against<A>(box, direction, {{&obstacle, 1}, obstacles.dropping_to}))
            continue;
        if (best == nullptr || rank(obstacle) < rank(*best)) best = &obstacle;
    }
    return best;
}

constexpr bool overlaps_solid(const Rect& box, const Obstacles& obstacles) {
    return std::ranges::any_of(obstacles.list,
                               [&](const Obstacle& other) { return !other.one_way && other.holds(box); });
}

}  // namespace foothold
