#pragma once

#include "axis.hpp"

// A slope is the lower half of a rectangle, cut along a diagonal. `rises` is the side of its top corner: -1 or +1.

namespace foothold::detail {

/// `value * over / under`, rounded down. The two are sides of a slope: whole thousandths, up to 1,000,000 px.
constexpr Length in_proportion(Length value, Length over, Length under) {
    const auto thousandths = [](Length side) {
        return std::max<std::int64_t>(side.units() / Length::thousandths(1).units(), 1);
    };
    const std::int64_t whole = value.units() / thousandths(under);
    const std::int64_t rest = value.units() % thousandths(under);
    return Length::from_units(whole * thousandths(over) + rest * thousandths(over) / thousandths(under));
}

/// How far the uphill foot of `box` has got from the slope's low end.
constexpr Length way_up(const Rect& slope, int rises, const Rect& box) {
    return -gap_ahead<Axis::x>(box, slope, rises);
}

/// The height of a slope's top under the uphill foot of `box`, which is the corner that stands on it.
constexpr Length top_under(const Rect& slope, int rises, const Rect& box) {
    const Length run = std::max(way_up(slope, rises, box), Length{});
    return run >= slope.width ? slope.y
                              : std::max(slope.bottom() - in_proportion(run, slope.height, slope.width), slope.y);
}

/// The rectangle that stops `box` on axis `A` just where the slope does: all below its uphill foot, or all beyond
/// where its feet would meet the diagonal.
template <Axis A>
constexpr Rect slope_as_met(Rect slope, int rises, const Rect& box) {
    if (A == Axis::y) return rect_between({slope.x, top_under(slope, rises, box)}, {slope.right(), slope.bottom()});
    const Length rise = std::min(slope.bottom() - box.bottom(), slope.height);
    if (rise < Length{}) return slope;
    // The last place where the top is not above the feet, rounded as `top_under` rounds it.
    Length run = in_proportion(rise + one_unit, slope.width, slope.height);
    if (in_proportion(run, slope.height, slope.width) > rise) run -= one_unit;
    run = std::min(run, slope.width - one_unit);
    slope.width -= run;
    if (rises > 0) slope.x += run;
    return slope;
}

}  // namespace foothold::detail
