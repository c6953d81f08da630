#pragma once

#include "formats/load_level.hpp"

namespace foothold {

/// Levels that are played in order.
struct Pack {
    std::string name;
    /// Never empty.
    std::vector<LevelRequest> levels;
    /// Whether each level opens only once the one before is finished.
    bool in_order = false;

    [[nodiscard]] std::optional<std::size_t> index_of(const LevelRequest& level) const;
};

/// Reads the pack.json in `folder`.
Loaded<Pack> load_pack(const std::filesystem::path& folder);

/// One of the game's own: `campaign` or `lessons`. Throws `std::runtime_error` if it is damaged.
Pack shipped_pack(std::string_view name);

/// The levels of an LDtk project. Nothing for any other file.
std::optional<Pack> project_pack(const LevelRequest& project);

/// The pack in a level's folder, if it lists that level; otherwise the campaign.
Pack pack_around(const LevelRequest& level);

}  // namespace foothold
