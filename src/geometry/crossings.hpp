#pragma once

#include <compare>
#include <cstdint>
#include <span>

#include "axis.hpp"

namespace foothold {

/// A moment on the way travelled in one tick. Earlier compares less.
struct Moment {
    /// Zero is the start, before any move.
    std::uint32_t leg = 0;
    Length distance;

    auto operator<=>(const Moment&) const = default;
};

enum class Passage : std::uint8_t { exit, enter };

/// All that a box of `size` covers along `trail`, the corners of its way.
constexpr Rect area_along(std::span<const Point> trail, Size size) {
    Point least = trail.front();
    Point most = least;
    for (const Point corner : trail.subspan(1)) {
        least = {std::min(least.x, corner.x), std::min(least.y, corner.y)};
        most = {std::max(most.x, corner.x), std::max(most.y, corner.y)};
    }
    return rect_between(least, most + Point{size.width, size.height});
}

/// The edges of `area` that `box` crosses in one straight move.
template <Axis A, typename Report>
void cross_leg(const Rect& box, Length move, std::uint32_t leg, const Rect& area, const Report& report) {
    if (move == Length{} || !overlaps_along<across(A)>(box, area)) return;
    // Overlap is strict: the box is inside only between these two distances, and at neither of them.
    const Length to_enter = gap_ahead<A>(box, area, move.sign());
    const Length to_leave = distance_past<A>(box, area, move.sign());
    if (Length{} <= to_enter && to_enter < abs(move)) report(Passage::enter, Moment{leg, to_enter});
    if (Length{} < to_leave && to_leave <= abs(move)) report(Passage::exit, Moment{leg, to_leave});
}

/// Calls `report(passage, moment)` each time a box of `size` enters or leaves `area` along `trail`, the corners of
/// its way. `was_inside` is what was last reported: if the start disagrees, that is a passage too.
template <typename Report>
void for_each_passage(std::span<const Point> trail, Size size, const Rect& area, bool was_inside,
                      const Report& report) {
    if (overlaps(rect_at(trail.front(), size), area) != was_inside) {
        report(was_inside ? Passage::exit : Passage::enter, Moment{});
    }
    for (std::uint32_t corner = 1; corner < trail.size(); ++corner) {
        const Point from = trail[corner - 1];
        const Point to = trail[corner];
        cross_leg<Axis::x>(rect_at(from, size), to.x - from.x, corner * 2 - 1, area, report);
        cross_leg<Axis::y>(rect_at({to.x, from.y}, size), to.y - from.y, corner * 2, area, report);
    }
}

}  // namespace foothold
