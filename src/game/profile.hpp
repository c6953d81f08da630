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

    /// Nothing unless the level has been finished.
    [[nodiscard]] std::optional<LevelRecord> record_of(const LevelRequest& level) const;
    /// Notes a finish. `timed` is false for a run that did not begin at the spawn, or was stepped tick by tick.
    /// Returns whether it is a new best time.
    bool record_finish(const LevelRequest& level, const Outcome& outcome, bool assisted, bool timed);

    /// The best run, unless the level has changed since.
    std::optional<Replay> ghost_of(const LevelRequest& level, const World& world);
    /// Keeps it if it beats the ghost. A run without assists beats any with them.
    void offer_ghost(const LevelRequest& level, const World& world, const Replay& run);

    /// Writes what is not on disk yet.
    void flush();
    std::vector<std::string> take_notices() { return folder_.take_notices(); }

private:
    void save_settings();
    void save_progress();

    SaveFolder folder_;
    Settings settings_;
    /// As this game last read or saved them. It saves only what it has changed since.
    Settings saved_settings_;
    Progress progress_;
    bool progress_unsaved_ = false;
};

/// What a level is saved under. For the game's own levels it does not depend on where the game is installed.
std::string level_key(const LevelRequest& level);

}  // namespace foothold
