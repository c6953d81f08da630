#pragma once

#include <algorithm>
#include <cmath>

#include "level/level.hpp"
#include "platform/image.hpp"

namespace foothold {

/// A place in a level, in its pixels. Only drawing uses floating point.
struct Spot {
    double x = 0;
    double y = 0;
};

constexpr Spot to_spot(Point point) { return {point.x.to_double(), point.y.to_double()}; }
constexpr Spot feet_of(const Rect& box) { return {box.centre().x.to_double(), box.bottom().to_double()}; }

/// Its size is zero or less if they do not overlap.
constexpr Rect common_part(const Rect& a, const Rect& b) {
    return rect_between({std::max(a.x, b.x), std::max(a.y, b.y)},
                        {std::min(a.right(), b.right()), std::min(a.bottom(), b.bottom())});
}
constexpr PixelRect common_part(const PixelRect& a, const PixelRect& b) {
    const PixelPoint from{std::max(a.x, b.x), std::max(a.y, b.y)};
    return {from.x, from.y, std::min(a.right(), b.right()) - from.x, std::min(a.bottom(), b.bottom()) - from.y};
}

/// `from` at 0, `to` at 1.
inline Point blend_between(Point from, Point to, double share) {
    const auto part = [&](Length whole) {
        return Length::from_units(std::llround(static_cast<double>(whole.units()) * share));
    };
    return from + Point{part(to.x - from.x), part(to.y - from.y)};
}

/// How many of a level's pixels one pixel of our art covers: 1 for the default player, more for a larger one.
inline double art_scale(const Level& level) {
    const double exact = level.tuning.height.to_double() / Tuning{}.height.to_double();
    // A player scaled for a tile size keeps that scale, so the art lines up with the tiles.
    const bool suits_a_tile_size = level.tuning.height.units() % (Tuning{}.height.units() / 16) == 0 &&
                                   level.tuning.width * 14 == level.tuning.height * 12;
    return suits_a_tile_size || exact < 0.75 ? exact : std::round(exact);
}

/// Which part of a level the canvas shows.
struct Viewport {
    /// The place at the canvas's top-left.
    Spot origin;
    /// Canvas pixels for each pixel of the level.
    double zoom = 1;
    int width = 0;
    int height = 0;

    /// Each edge is rounded by itself and before scrolling, so what abuts in the level abuts on the canvas.
    [[nodiscard]] PixelPoint to_canvas(Spot spot) const {
        return {project(spot.x, origin.x), project(spot.y, origin.y)};
    }
    [[nodiscard]] PixelRect to_canvas(Spot top_left, Spot bottom_right) const {
        const PixelPoint from = to_canvas(top_left);
        const PixelPoint to = to_canvas(bottom_right);
        return {from.x, from.y, std::max(to.x - from.x, 1), std::max(to.y - from.y, 1)};
    }
    [[nodiscard]] PixelRect to_canvas(const Rect& rect) const {
        return to_canvas(to_spot(rect.position()), to_spot({rect.right(), rect.bottom()}));
    }
    [[nodiscard]] Point to_level(PixelPoint pixel) const {
        return {Length::rounded(origin.x + pixel.x / zoom), Length::rounded(origin.y + pixel.y / zoom)};
    }
    [[nodiscard]] Rect visible() const { return rect_between(to_level({0, 0}), to_level({width, height})); }

private:
    [[nodiscard]] int project(double position, double scroll) const {
        constexpr double far_outside = 5e8;
        return static_cast<int>(
            std::clamp(std::floor(position * zoom + 0.5) - std::floor(scroll * zoom + 0.5), -far_outside, far_outside));
    }
};

}  // namespace foothold
