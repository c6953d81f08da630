#pragma once

#include <algorithm>
#include <cmath>

#include "camera/camera.hpp"
#include "platform/image.hpp"

namespace foothold {

/// Its size is zero or less if they do not overlap.
constexpr Rect common_part(const Rect& a, const Rect& b) {
    return rect_between({std::max(a.x, b.x), std::max(a.y, b.y)},
                        {std::min(a.right(), b.right()), std::min(a.bottom(), b.bottom())});
}
constexpr PixelRect common_part(const PixelRect& a, const PixelRect& b) {
    const PixelPoint from{std::max(a.x, b.x), std::max(a.y, b.y)};
    return {from.x, from.y, std::min(a.right(), b.right()) - from.x, std::min(a.bottom(), b.bottom()) - from.y};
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

/// What a camera shows on a canvas of this size, `blend` of the way from its last tick to this one.
inline Viewport viewport_of(const Camera& camera, const Level& level, double blend, int width, int height) {
    return {camera.origin(level, blend, width, height), zoom_for(level, width, height), width, height};
}

}  // namespace foothold
