#pragma once

#include <cstdint>

#include "level/level.hpp"

// The solver thinks of the player as a point, the top-left of the box, among things grown by the player's size.
// A `Rect` of such positions includes its left and top edges, and not the other two. Positions are whole units,
// so a gap that the player fits exactly is a rectangle one unit across.

namespace foothold::solver {

/// Where a player of `size` overlaps `box`.
constexpr Rect positions_touching(const Rect& box, Size size) {
    return rect_between({box.x - size.width + one_unit, box.y - size.height + one_unit}, {box.right(), box.bottom()});
}

constexpr Rect only_position(Point position) { return rect_at(position, {one_unit, one_unit}); }

/// Which multiple of `step` a value lies in, rounding down on both sides of zero.
template <int TimePower>
constexpr std::int64_t bucket(Quantity<TimePower> value, Quantity<TimePower> step) {
    const std::int64_t quotient = value.units() / step.units();
    return value.units() % step.units() < 0 ? quotient - 1 : quotient;
}

/// Numbers the square of side `step` that a position lies in.
constexpr std::uint64_t square(Point position, Length step) {
    return (static_cast<std::uint64_t>(bucket(position.x, step)) << 36U) +
           static_cast<std::uint64_t>(bucket(position.y, step));
}

/// The nearest multiple, so that standing and full speed are each in the middle of a step.
constexpr std::int64_t nearest_step(Speed speed, Speed step) { return bucket(speed + step / 2, step); }

/// Zero keeps a step of its own.
constexpr std::int64_t steps_left(Ticks timer, Ticks step) { return (timer + step - 1) / step; }

/// Estimates need not be exact, so they use floats.
template <int TimePower>
constexpr float pixels(Quantity<TimePower> value) {
    return static_cast<float>(value.to_double());
}

}  // namespace foothold::solver
