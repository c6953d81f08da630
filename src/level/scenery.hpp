#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

#include "geometry/rect.hpp"

// The art of an imported map, as plain data. It is drawn in place of the theme's terrain and never affects play.

namespace foothold {

struct SceneryImage {
    std::filesystem::path file;
    /// A colour that stands for transparency, as 0xRRGGBB.
    std::optional<std::uint32_t> colour_key{};

    bool operator==(const SceneryImage&) const = default;
};

/// A tile, a tile object or an image layer's picture.
struct SceneryPiece {
    /// Where it is drawn, before `degrees`.
    Rect box;
    std::uint32_t image = 0;
    /// The part of the image, in its pixels. A width of zero means all of it; `box` may then have no size,
    /// and takes the image's.
    int source_x = 0;
    int source_y = 0;
    int source_width = 0;
    int source_height = 0;
    /// Clockwise, about the centre of `box`.
    float degrees = 0;
    float opacity = 1;
    /// The axes are swapped first, then the mirrors apply.
    bool swap_axes = false;
    bool mirror_x = false;
    bool mirror_y = false;
    /// Multiplies the image's colours, as 0xRRGGBB.
    std::uint32_t tint = 0xFFFFFF;
    /// How fast it scrolls, against the level. It is in its place when the view is at the top-left of the bounds.
    float parallax_x = 1;
    float parallax_y = 1;
    /// Whether it is drawn over and over, side by side.
    bool repeats_x = false;
    bool repeats_y = false;
};

inline constexpr std::size_t max_scenery_pieces = 4'000'000;

struct Scenery {
    std::vector<SceneryImage> images;
    /// From back to front.
    std::vector<SceneryPiece> pieces;
    /// As 0xRRGGBB.
    std::optional<std::uint32_t> background;
    /// The hazards and ladders that the art does not show, as indices into the level's triggers, in order.
    std::vector<std::size_t> bare_triggers;
};

}  // namespace foothold
