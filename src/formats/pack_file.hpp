#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/hud.hpp"
#include "level/level.hpp"
#include "text/diagnostic.hpp"

namespace foothold {

inline constexpr int pack_format = 1;
/// Each side of a logo or a map.
inline constexpr int largest_pack_picture = 2048;

/// A place on a pack's map, in the picture's pixels.
struct MapSpot {
    int x = 0;
    int y = 0;
};

struct PackWorld {
    std::string name;
    /// By index among the levels.
    std::size_t first = 0;
    /// Of its name.
    std::optional<MapSpot> spot{};
};

/// A folder's pack.json.
struct PackFile {
    /// A file that it names.
    struct Entry {
        /// Relative to the folder; empty if none is named.
        std::string path;
        std::uint32_t offset = 0;
    };

    std::string name;
    /// What progress is saved under, in place of the name.
    std::string id;
    /// What progress was saved under before the pack had this `id`.
    std::string former_id;
    /// In playing order; never empty.
    std::vector<Entry> levels;
    /// In the order of their levels.
    std::vector<PackWorld> worlds;
    /// For each level, the coins that open it; zero for one that is on the way.
    std::vector<int> prices;
    /// Where each of those stands in the file.
    std::vector<std::uint32_t> price_offsets;
    /// Whether each level opens only once the one before is finished.
    bool in_order = false;
    bool lessons = false;
    Hud hud;
    Theme theme;
    std::string ending;
    Entry logo;
    Entry title_scene;
    Entry ending_scene;
    Entry map;
    /// One for each level, if there is a map.
    std::vector<MapSpot> stops;
};

/// A random `id`, which no other pack has.
std::string new_pack_id();

/// Returns nothing if it reported an error.
std::optional<PackFile> read_pack(std::string_view text, Reporter& reporter);

}  // namespace foothold
