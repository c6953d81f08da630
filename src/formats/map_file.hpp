#pragma once

#include <filesystem>
#include <span>

#include "formats/level_defaults.hpp"
#include "text/json_text.hpp"

// A map's own Foothold file, which says what a Tiled or LDtk file does not.

namespace foothold {

inline constexpr int map_file_format = 1;
inline constexpr std::string_view map_file_ending = ".foothold.json";
inline constexpr std::string_view blank_map_file = "{\n  \"format\": 1\n}\n";

/// What it says of one level.
struct MapFile {
    struct Role {
        std::string name;
        /// One of `map_file_roles`, or a kind.
        std::string role;
        std::uint32_t offset = 0;
        /// Whether it is for all levels of a project, so that this one may lack the name.
        bool shared = false;
        /// Whether it is from `guessed_roles`, which `fit` writes. Those come first in the list.
        bool guessed = false;
    };

    // In each of these lists, later entries win.
    std::vector<Role> roles;
    /// Those of the level that have a plain value, and those of `player`.
    std::vector<WrittenKey> keys;
    std::vector<WrittenKey> player;

    std::optional<Point> spawn;
    Origin spawn_origin;
    std::optional<Rect> bounds;
    Theme theme;
    std::optional<Size> view;
    /// Only its lists count. A part has an `item` only if it is listed in the level's own section.
    Level parts;
    /// The pack's player, and the kinds that the map can use, with this file's own.
    LevelDefaults defaults{};
};

std::filesystem::path map_file_of(std::filesystem::path map);
/// The reverse; any other file stays as it is.
std::filesystem::path map_of(const std::filesystem::path& file);

/// Every `type`, `spawn`, `spikes`, `slope`, `art` and `hidden`.
std::span<const std::string_view> map_file_roles();

/// `levels` are those of an LDtk project, of which `level` is wanted; a Tiled map has none. It checks the whole file,
/// and returns nothing if it reported an error. The offsets in the result count from `start`.
std::optional<MapFile> read_map_file(std::string_view text, std::span<const std::string> levels, std::string_view level,
                                     std::uint32_t start, const LevelDefaults& defaults, Reporter& reporter);

/// Adds its parts to the map's level, and sets its keys: all but the roles and the spawn. `scale` is for a preset.
void apply_map_file(const MapFile& file, double scale, Level& level);

/// The text for editing, with the section of `level` as its root. That is added if it is missing. Throws `Refusal`.
JsonText map_file_section(std::string text, const std::string& level);

}  // namespace foothold
