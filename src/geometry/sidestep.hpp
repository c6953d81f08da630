#pragma once

#include "sweep.hpp"

namespace foothold {

/// How far a stopped box may shift across its direction of travel in order to go on.
///
/// The offset is always forgiven. Corner correction and walking up steps are the same shift with more reach.
struct Forgiveness {
    /// Leftwards or upwards.
    Length back = collision_offset;
    /// Rightwards or downwards.
    Length forth = collision_offset;
    /// The direction that wins when both serve equally.
    int preferred = -1;

    [[nodiscard]] constexpr Length towards(int side) const { return side < 0 ? back : forth; }
};

/// Whether the box is near enough to that side of `blocker` to get round it. Nearly every stop is a floor or a wall
/// that is far too wide, so this is asked first.
template <Axis A>
constexpr bool is_at_corner(const Rect& box, const Obstacle& blocker, int side, const Forgiveness& forgiveness) {
    return distance_past<across(A)>(box, blocker.box, side) <= forgiveness.towards(side);
}

/// The least shift towards `side`, within `reach`, that leaves the way ahead of a stopped box open, or zero.
template <Axis A>
constexpr Length clearance(const Rect& box, int direction, const Obstacle* blocker, int side, Length reach,
                           const Obstacles& obstacles) {
    constexpr Axis sideways = across(A);
    Length shift;
    // Clearing one block may reveal its neighbour: abutting blocks act as one.
    while (blocker != nullptr) {
        shift = distance_past<sideways>(box, blocker->box, side);
        if (shift > reach) return {};
        blocker = sweep<A>(moved_along<sideways>(box, shift * side), one_unit * direction, obstacles).blocker;
    }
    if (sweep<sideways>(box, shift * side, obstacles, Length{}).blocker != nullptr) return {};
    if (shift <= collision_offset) return shift * side;

    // A larger shift leaves the usual gap too, where there is room for it.
    const Length with_gap = abs(sweep<sideways>(box, (shift + collision_offset) * side, obstacles).distance);
    const bool gap_is_open = !rests_against<A>(moved_along<sideways>(box, with_gap * side), direction, obstacles);
    return (gap_is_open ? std::max(shift, with_gap) : shift) * side;
}

/// The shift across axis `A` that lets a box, just stopped by `blocker`, go on in `direction`; zero if none does.
template <Axis A>
constexpr Length sidestep(const Rect& box, int direction, const Obstacle& blocker, const Forgiveness& forgiveness,
                          const Obstacles& obstacles) {
    Length best;
    for (const int side : {forgiveness.preferred, -forgiveness.preferred}) {
        if (!is_at_corner<A>(box, blocker, side, forgiveness)) continue;
        const Length shift = clearance<A>(box, direction, &blocker, side, forgiveness.towards(side), obstacles);
        if (shift != Length{} && (best == Length{} || abs(shift) < abs(best))) best = shift;
    }
    return best;
}

}  // namespace foothold
