#pragma once

#include "geometry/rect.hpp"

namespace foothold::editor {

constexpr Length snapped_down(Length value, Length step) {
    const std::int64_t rest = value.units() % step.units();
    return value - Length::from_units(rest < 0 ? rest + step.units() : rest);
}

/// To the nearest multiple.
constexpr Length snapped(Length value, Length step) { return snapped_down(value + step / 2, step); }

constexpr Point snapped(Point point, Length step) { return {snapped(point.x, step), snapped(point.y, step)}; }

/// The squares of side `step` that the two points are in, and all between them.
constexpr Rect squares_between(Point a, Point b, Length step) {
    return rect_between({snapped_down(std::min(a.x, b.x), step), snapped_down(std::min(a.y, b.y), step)},
                        {snapped_down(std::max(a.x, b.x), step) + step, snapped_down(std::max(a.y, b.y), step) + step});
}

}  // namespace foothold::editor
