#pragma once

#include "formats/save_files.hpp"
#include "game/save_folder.hpp"
#include "import/load_level.hpp"

namespace foothold {

/// What is remembered about the player: settings, finished levels and best runs.
class Profile {
public:
    explicit Profile(std::filesystem::path folder);

    /// The files and folders that a profile in `folder` reads.
    static std::vector<std::filesystem::path> files_of(const std::filesystem::path& folder);
    [[nodiscard]] const std::filesystem::path& folder() const { return folder_.path(); }
    [[nodiscard]] const Settings& settings() const { return settings_; }
    void change_settings(const Settings& settings);

    /// From now on these levels, and all in `folder`, are saved under `id` and their path from there, so that the
    /// folder may move. What was saved under their full paths, or under `former_id`, is carried over.
    void enter_game(const std::string& id, const std::string& former_id, const std::filesystem::path& folder,
                    std::span<const LevelRequest> levels);

    /// Nothing unless this edition of the level has been finished, or left by a door.
    [[nodiscard]] std::optional<LevelRecord> record_of(const LevelRequest& level) const;
    /// The most that a run of any edition of the level has given.
    [[nodiscard]] int coins_from(const LevelRequest& level) const;
    /// The latest of its earlier editions that has been finished.
    [[nodiscard]] std::optional<LevelRequest> finished_edition_of(const LevelRequest& level) const;
    [[nodiscard]] bool has_finished(const LevelRequest& level) const {
        return is_finished(level) || finished_edition_of(level);
    }
    /// Notes a finish. `timed` is false for a run that did not begin at the spawn, or was stepped tick by tick.
    /// Returns whether it is a new best time.
    bool record_finish(const LevelRequest& level, const Outcome& outcome, bool assisted, bool timed, int secrets = 0);
    /// Notes what a run has found when it leaves the level without finishing it.
    void record_finds(const LevelRequest& level, int coins, int secrets);

    /// The best run, unless the level has changed since, or a rule that the run used.
    std::optional<Replay> ghost_of(const LevelRequest& level, const World& world);
    /// Keeps it if it beats the ghost. A run without assists beats any with them.
    void offer_ghost(const LevelRequest& level, const World& world, const Replay& run);

    /// Writes what is not on disk yet.
    void flush();
    std::vector<std::string> take_notices() { return folder_.take_notices(); }

private:
    /// Whether this very edition has been finished.
    [[nodiscard]] bool is_finished(const LevelRequest& edition) const;
    /// The name that the first edition is saved under. A later one adds `@` and its number.
    [[nodiscard]] std::string first_name(const LevelRequest& level) const;
    /// The numbers of the later editions that have a record, in order.
    [[nodiscard]] std::set<std::size_t> saved_numbers(const std::string& first_name) const;
    /// The earlier editions that have saves of their own, from the oldest.
    [[nodiscard]] std::vector<LevelRequest> saved_editions(const LevelRequest& level) const;
    /// The first is the name that the level is saved under. Any others are only read.
    [[nodiscard]] std::vector<std::string> saved_names(const LevelRequest& level) const;
    void take_over_game(const std::string& former_id);
    void carry_over(const std::string& from, const std::string& to);
    void save_settings();
    void save_progress();

    SaveFolder folder_;
    Settings settings_;
    /// As this game last read or saved them. It saves only what it has changed since.
    Settings saved_settings_;
    Progress progress_;
    bool progress_unsaved_ = false;
    std::string game_id_;
    std::filesystem::path game_folder_;
    std::set<std::string> game_levels_;
    std::set<std::string> told_of_old_ghost_;
};

/// Tells levels apart, however their paths are written. For the game's own levels it does not depend on where the game
/// is installed.
std::string level_key(const LevelRequest& level);

}  // namespace foothold
