#pragma once

#include "rect.hpp"

// Rectangles seen along one axis, so that the horizontal and the vertical move share their code.
// A direction is -1 (left or up) or +1 (right or down).

namespace foothold {

enum class Axis { x, y };

constexpr Axis across(Axis axis) { return axis == Axis::x ? Axis::y : Axis::x; }

template <Axis A>
constexpr Length along(Point point) {
    return A == Axis::x ? point.x : point.y;
}

template <Axis A>
constexpr Length extent(const Rect& rect) {
    return A == Axis::x ? rect.width : rect.height;
}

template <Axis A>
constexpr Length low_edge(const Rect& rect) {
    return along<A>(rect.position());
}

template <Axis A>
constexpr Length high_edge(const Rect& rect) {
    return low_edge<A>(rect) + extent<A>(rect);
}

template <Axis A>
constexpr Rect moved_along(const Rect& rect, Length by) {
    return moved(rect, A == Axis::x ? Point{by, {}} : Point{{}, by});
}

/// All that `rect` covers on a move along the axis.
template <Axis A>
constexpr Rect swept(const Rect& rect, Length by) {
    Rect way = moved_along<A>(rect, std::min(by, Length{}));
    (A == Axis::x ? way.width : way.height) += abs(by);
    return way;
}

template <Axis A>
constexpr bool overlaps_along(const Rect& a, const Rect& b) {
    return low_edge<A>(a) < high_edge<A>(b) && low_edge<A>(b) < high_edge<A>(a);
}

/// How far `box` can go in `direction` before it touches `other`; negative if `other` is not ahead.
template <Axis A>
constexpr Length gap_ahead(const Rect& box, const Rect& other, int direction) {
    return direction > 0 ? low_edge<A>(other) - high_edge<A>(box) : low_edge<A>(box) - high_edge<A>(other);
}

/// How far `box` must go in `direction` to leave `other` wholly behind.
template <Axis A>
constexpr Length distance_past(const Rect& box, const Rect& other, int direction) {
    return -gap_ahead<A>(box, other, -direction);
}

}  // namespace foothold
