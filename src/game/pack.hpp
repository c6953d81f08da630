#pragma once

#include "formats/pack_file.hpp"
#include "game/profile.hpp"

namespace foothold {

/// A game: levels that are played in order, and all that goes round them.
struct Pack {
    /// Never empty.
    std::vector<LevelRequest> levels;
    /// What its pack.json says. A file that it names but that cannot be used is left out.
    PackFile about{};
    /// Empty if it has no pack.json.
    std::filesystem::path folder{};
    /// Levels by index, each with the one that came before it in earlier/pack.json.
    std::map<std::size_t, std::size_t> once_followed{};

    [[nodiscard]] std::optional<std::size_t> index_of(const LevelRequest& level) const;
    /// Empty if `entry` is.
    [[nodiscard]] std::filesystem::path path_of(const PackFile::Entry& entry) const;
    /// What its progress is saved under. Empty for the game's own packs, and for one with no folder.
    [[nodiscard]] std::string saved_as() const;
    /// The coins that open a level; zero for one that is on the way.
    [[nodiscard]] int price_of(std::size_t index) const {
        return index < about.prices.size() ? about.prices[index] : 0;
    }
    /// The next that is on the way, or the number of levels if there is none.
    [[nodiscard]] std::size_t next_after(std::size_t index) const;

    /// The number of levels, if all on the way are finished.
    [[nodiscard]] std::size_t first_unfinished(const Profile& profile) const;
    /// The most that any edition of each level has given.
    [[nodiscard]] int coins_held(const Profile& profile) const;
    [[nodiscard]] bool is_open(std::size_t index, const Profile& profile) const;
};

/// What a player is told of a bonus level that is still shut.
std::string price_notice(int price, int coins_held);

/// Reads the pack.json in `folder`.
Loaded<Pack> load_pack(const std::filesystem::path& folder);

/// One of the game's own: `campaign` or `lessons`. Throws `std::runtime_error` if it is damaged.
Pack shipped_pack(std::string_view name);

/// What the program opens on: the campaign, or the game that it was exported with. Throws likewise.
Pack usual_pack();

/// Each pack.json in a level's folder or the two above it, from the nearest.
std::vector<std::filesystem::path> pack_files_around(const std::filesystem::path& level);

/// The theme of the nearest of those. It is that of a level that names none.
Theme theme_around(const std::filesystem::path& level);

/// That pack, if it lists the level; otherwise the usual one, with that theme.
Pack pack_around(const LevelRequest& level);

}  // namespace foothold
