#pragma once

#include <algorithm>

#include "length.hpp"

namespace foothold {

/// A position, or the difference of two. x grows right and y grows down.
struct Point {
    Length x;
    Length y;

    constexpr auto operator<=>(const Point&) const = default;
    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
};

struct Size {
    Length width;
    Length height;

    constexpr bool operator==(const Size&) const = default;
};

struct Rect {
    Length x;
    Length y;
    Length width;
    Length height;

    [[nodiscard]] constexpr Length right() const { return x + width; }
    [[nodiscard]] constexpr Length bottom() const { return y + height; }
    [[nodiscard]] constexpr Point position() const { return {x, y}; }
    [[nodiscard]] constexpr Size size() const { return {width, height}; }
    [[nodiscard]] constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
    constexpr auto operator<=>(const Rect&) const = default;
};

/// Strict: rectangles whose edges or corners only touch do not overlap.
constexpr bool overlaps(const Rect& a, const Rect& b) {
    return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

constexpr bool contains(const Rect& outer, const Rect& inner) {
    return outer.x <= inner.x && inner.right() <= outer.right() && outer.y <= inner.y &&
           inner.bottom() <= outer.bottom();
}

constexpr Rect rect_at(Point position, Size size) { return {position.x, position.y, size.width, size.height}; }

constexpr Rect rect_between(Point top_left, Point bottom_right) {
    return {top_left.x, top_left.y, bottom_right.x - top_left.x, bottom_right.y - top_left.y};
}

constexpr Rect moved(const Rect& rect, Point by) { return rect_at(rect.position() + by, rect.size()); }

constexpr Rect padded(const Rect& rect, Length by) {
    return {rect.x - by, rect.y - by, rect.width + by * 2, rect.height + by * 2};
}

/// The smallest rectangle around both.
constexpr Rect hull(const Rect& a, const Rect& b) {
    return rect_between({std::min(a.x, b.x), std::min(a.y, b.y)},
                        {std::max(a.right(), b.right()), std::max(a.bottom(), b.bottom())});
}

/// Where a box of `size` is when it stands centred on the bottom edge of `place`.
constexpr Point standing_in(const Rect& place, Size size) {
    return {place.x + (place.width - size.width) / 2, place.bottom() - size.height};
}

}  // namespace foothold
