#pragma once

#include <type_traits>

#include "rect.hpp"

// To and from a program's own types, such as `SDL_FRect` or `Vector2`: any struct of four numbers (x, y, width and
// height) or of two (x and y). On the way in, each number is rounded to the nearest 0.001 px. That also restores the
// offset of a box that has been kept in floats.

namespace foothold {

constexpr Point to_point(double x, double y) { return {Length::rounded(x), Length::rounded(y)}; }

constexpr Rect to_rect(double x, double y, double width, double height) {
    return {Length::rounded(x), Length::rounded(y), Length::rounded(width), Length::rounded(height)};
}

template <typename Theirs>
constexpr Point to_point(const Theirs& point) {
    const auto& [x, y] = point;
    return to_point(static_cast<double>(x), static_cast<double>(y));
}

template <typename Theirs>
constexpr Rect to_rect(const Theirs& rect) {
    const auto& [x, y, width, height] = rect;
    return to_rect(static_cast<double>(x), static_cast<double>(y), static_cast<double>(width),
                   static_cast<double>(height));
}

namespace detail {

template <typename Number>
constexpr void store(Length length, Number& number) {
    static_assert(std::is_floating_point_v<Number>, "a whole number would lose the fraction; use float or double");
    number = static_cast<Number>(length.to_double());
}

}  // namespace detail

template <typename Theirs>
constexpr Theirs to_floats(Point point) {
    Theirs theirs{};
    auto& [x, y] = theirs;
    detail::store(point.x, x);
    detail::store(point.y, y);
    return theirs;
}

template <typename Theirs>
constexpr Theirs to_floats(const Rect& rect) {
    Theirs theirs{};
    auto& [x, y, width, height] = theirs;
    detail::store(rect.x, x);
    detail::store(rect.y, y);
    detail::store(rect.width, width);
    detail::store(rect.height, height);
    return theirs;
}

}  // namespace foothold
