#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "level/parts.hpp"
#include "level/scenery.hpp"
#include "level/tuning.hpp"

namespace foothold {

/// Names a look and its music: one of the game's own or, with a `/` in it, a folder. It never affects play.
struct Theme {
    /// As it is written. Empty if none is named: that of the level around, of the pack, or the game's usual one.
    std::string name{};
    /// Where a folder's name leads, once the level is loaded.
    std::filesystem::path folder{};
    /// Of the name, for messages.
    std::uint32_t offset = 0;

    [[nodiscard]] bool names_a_folder() const { return name.find_first_of("/\\") != std::string::npos; }
    [[nodiscard]] Theme or_else(const Theme& other) const { return name.empty() ? other : *this; }
};

/// A part of the level that the camera stays within. It never affects play.
struct Room {
    Rect box;
    /// The file that its parts came from, as `rooms` names it; empty if it is only an area.
    Text file{};
    Theme theme{};
    /// Whether it is drawn with a map's own art.
    bool has_scenery = false;
    Origin origin{};

    [[nodiscard]] double area() const { return box.width.to_double() * box.height.to_double(); }
};

/// A row of a grid's `rows`, so that a message can point at any cell. Its height is that of a cell.
struct GridRow {
    Rect box;
    /// This is where the row's first cell is written.
    Origin origin{};
};

struct Level {
    std::string name;
    Theme theme;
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
    std::vector<Room> rooms;
    std::vector<GridRow> grid_rows;

    Scenery scenery;
};

inline constexpr std::size_t max_blocks = 2'000'000;
/// For triggers and for entities, each.
inline constexpr std::size_t max_other_parts = 100'000;
/// For crates and the enemies that chase or hop, together.
inline constexpr std::size_t max_bodies = 5'000;
inline constexpr std::size_t max_rooms = 10'000;
inline constexpr std::size_t max_path_points = 1'024;
inline constexpr Length max_slope_side = 1'000'000_px;
/// Every edge lies within this of the origin.
inline constexpr Length max_coordinate = 10'000'000_px;

/// Calls `visit(part)` for each live block, trigger and entity. They all have a `box`, a `link`, a `signal` and an
/// `origin`.
template <typename AnyLevel, typename Visit>
void for_each_linked_part(AnyLevel& level, const Visit& visit) {
    for (auto& block : level.live_blocks) visit(block);
    for (auto& trigger : level.triggers) visit(trigger);
    for (auto& entity : level.entities) visit(entity);
}

/// The box around every room and part, with all of their journeys; nothing if there are none.
std::optional<Rect> box_around_parts(const Level& level);
/// The default bounds: the same, with the spawn.
Rect box_around_everything(const Level& level);

/// A `view` of which a side is zero gets that from the usual shape of a screen. Nothing if both are.
std::optional<Size> completed_view(Size given);

std::size_t coin_count(const Level& level);
/// How many secrets there are among these triggers. Those that touch, however indirectly, are one.
std::size_t secret_count(const Level& level, const std::function<bool(std::size_t trigger)>& counts = nullptr);

constexpr bool holds(const Rect& rect, Point point) { return overlaps(rect, rect_at(point, {one_unit, one_unit})); }

/// How far apart two boxes are along each axis.
constexpr Point gap_between(const Rect& a, const Rect& b) {
    return {std::max({Length{}, a.x - b.right(), b.x - a.right()}),
            std::max({Length{}, a.y - b.bottom(), b.y - a.bottom()})};
}

/// The smallest room that holds `point`, or null.
const Room* room_at(const Level& level, Point point);
inline const Theme& theme_of(const Level& level, const Room* room) {
    return room != nullptr && !room->theme.name.empty() ? room->theme : level.theme;
}

}  // namespace foothold
