#pragma once

#include "game/profile.hpp"
#include "views/ui/menu_view.hpp"

namespace foothold {

/// Levels that are played in order.
struct Pack {
    std::string name;
    /// Never empty.
    std::vector<LevelRequest> levels;
    /// Whether each level opens only once the one before is finished.
    bool in_order = false;

    [[nodiscard]] std::optional<std::size_t> index_of(const LevelRequest& level) const;
    /// The number of levels, if all are finished.
    [[nodiscard]] std::size_t first_unfinished(const Profile& profile) const;
};

/// Reads the pack.json in `folder`.
Loaded<Pack> load_pack(const std::filesystem::path& folder);

/// One of the game's own: `campaign` or `lessons`. Throws `std::runtime_error` if it is damaged.
Pack shipped_pack(std::string_view name);

/// The pack in a level's folder, if it lists that level; otherwise the campaign.
Pack pack_around(const LevelRequest& level);

/// Loads a pack's level to see what the menu should say of it.
LevelCard card_for(const Pack& pack, std::size_t index, const Profile& profile);

}  // namespace foothold
