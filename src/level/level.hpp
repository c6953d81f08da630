#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "level/parts.hpp"
#include "level/scenery.hpp"
#include "level/tuning.hpp"

namespace foothold {

enum class Theme : std::uint8_t { meadow, cavern, summit };
template <>
inline constexpr auto names_of<Theme> = name_list("meadow", "cavern", "summit");

struct Level {
    std::string name;
    Theme theme = Theme::meadow;
    /// The top-left of the player's box.
    Point spawn;
    Origin spawn_origin;
    Rect bounds;
    /// Whether the top of the bounds is a wall.
    bool ceiling = false;
    std::optional<Size> view;
    Tuning tuning;

    std::vector<Block> blocks;
    std::vector<LiveBlock> live_blocks;
    /// They never change, and are kept apart because all else takes a block for its whole rectangle.
    std::vector<LiveBlock> slopes;
    std::vector<Trigger> triggers;
    std::vector<Entity> entities;

    Scenery scenery;
};

inline constexpr std::size_t max_blocks = 2'000'000;
/// For triggers and for entities, each.
inline constexpr std::size_t max_other_parts = 100'000;
inline constexpr std::size_t max_path_points = 1'024;
inline constexpr Length max_slope_side = 1'000'000_px;
/// Every edge lies within this of the origin.
inline constexpr Length max_coordinate = 10'000'000_px;

/// The default bounds: the box around the spawn and every part, with all of their journeys.
Rect box_around_everything(const Level& level);

/// A `view` of which a side is zero gets that from the usual shape of a screen. Nothing if both are.
std::optional<Size> completed_view(Size given);

std::size_t coin_count(const Level& level);

}  // namespace foothold
