#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "geometry/rect.hpp"
#include "text/shared.hpp"

// The art of an imported map, as plain data. It is drawn in place of the theme's and never affects play.

namespace foothold {

struct SceneryImage {
    std::filesystem::path file;
    /// A colour that stands for transparency, as 0xRRGGBB.
    std::optional<std::uint32_t> colour_key{};

    bool operator==(const SceneryImage&) const = default;
};

/// A part of an image, in its pixels.
struct SceneryCut {
    std::uint32_t image = 0;
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    /// How long it is shown, as a frame of an animation.
    int milliseconds = 0;
};

enum class Blend : std::uint8_t { normal, multiply, add };

/// A tile, a tile object or an image layer's picture.
struct SceneryPiece {
    /// Where it is drawn, before `degrees`.
    Rect box;
    /// One, unless it is animated.
    Shared<std::vector<SceneryCut>> frames{};
    /// Clockwise, about the centre of `box`.
    float degrees = 0;
    float opacity = 1;
    /// The axes are swapped first, then the mirrors apply.
    bool swap_axes = false;
    bool mirror_x = false;
    bool mirror_y = false;
    Blend blend = Blend::normal;
    /// Multiplies the image's colours, as 0xRRGGBB.
    std::uint32_t tint = 0xFFFFFF;
    /// How fast it scrolls, against the level. It is at `box` when the middle of the view is at 0, 0.
    float parallax_x = 1;
    float parallax_y = 1;
    /// Whether it is drawn over and over, side by side.
    bool repeats_x = false;
    bool repeats_y = false;
    /// Whether it covers the hero.
    bool in_front = false;
    /// For one that scrolls or repeats in a room: one more than the index of the only place where it shows.
    std::uint32_t home = 0;

    [[nodiscard]] bool stays_in_place() const { return parallax_x == 1 && parallax_y == 1 && !repeats_x && !repeats_y; }
};

inline constexpr std::size_t max_scenery_pieces = 4'000'000;

/// It knows the level's parts by the boxes that they start in, which outlast any change to the order of the lists.
struct Scenery {
    std::vector<SceneryImage> images;
    /// From back to front.
    std::vector<SceneryPiece> pieces;
    /// As 0xRRGGBB.
    std::optional<std::uint32_t> background;
    /// The parts that `pieces` show, so that the theme need not.
    std::set<Rect> shown_blocks;
    std::set<Rect> shown_triggers;
    /// The art of parts that move or vanish, which goes with them.
    std::map<Rect, std::vector<SceneryPiece>> costumes;
    std::vector<Rect> homes;
};

}  // namespace foothold
