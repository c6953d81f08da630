#pragma once

#include "views/art.hpp"
#include "views/viewport.hpp"

namespace foothold {

struct Pose {
    std::int64_t frame = 0;
    /// Times the art's usual size.
    Spot stretch{1, 1};
    DrawStyle style{};
};

/// Draws a theme's sprites at places in a level.
struct Stage {
    Canvas& canvas;
    const SpriteSheet& sheet;
    Viewport viewport;
    /// See `art_scale`.
    double scale = 1;
    /// Drives idle animations. It has no effect on play.
    double seconds = 0;

    /// Canvas pixels for each pixel of art.
    [[nodiscard]] double pixel_size() const { return viewport.zoom * scale; }
    [[nodiscard]] std::int64_t frame_at(double frames_per_second) const {
        return static_cast<std::int64_t>(seconds * frames_per_second);
    }
    /// What is in view, with a margin for the sprites that reach beyond their boxes.
    [[nodiscard]] Rect in_sight() const { return padded(viewport.visible(), Length::rounded(48 * scale)); }

    /// With the middle of its bottom edge at `feet`.
    void draw_standing(std::string_view sprite, Spot feet, const Pose& pose = {}) const;
    void draw_centred(std::string_view sprite, Spot centre, const Pose& pose = {}) const;
    /// See `draw_sliced`.
    void draw_filling(std::string_view sprite, const Rect& box, PixelPoint border, const DrawStyle& style = {}) const;
    /// A square of `size` art pixels.
    void draw_dot(Spot centre, double size, Colour colour) const;
};

}  // namespace foothold
