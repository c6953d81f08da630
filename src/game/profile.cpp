#include "game/profile.hpp"

#include "formats/replay_file.hpp"
#include "formats/save_files.hpp"
#include "platform/files.hpp"

namespace foothold {
namespace {

constexpr const char* settings_file = "settings.json";
constexpr const char* progress_file = "progress.json";

/// A key can hold anything and a file name cannot, so the name is the key's checksum.
std::string ghost_file(const LevelRequest& level) { return "ghosts/" + checksum_of(level_key(level)) + ".json"; }

void keep_best(LevelRecord& record, const LevelRecord& other) {
    const auto keep_shorter = [](std::optional<Ticks>& time, std::optional<Ticks> rival) {
        if (rival) time = std::min(*rival, time.value_or(*rival));
    };
    keep_shorter(record.best_ticks, other.best_ticks);
    keep_shorter(record.best_assisted_ticks, other.best_assisted_ticks);
    record.coins = std::max(record.coins, other.coins);
}

}  // namespace

std::string level_key(const LevelRequest& level) {
    const std::filesystem::path file = real_path(level.file);
    const std::filesystem::path within = file.lexically_relative(real_path(levels_folder()));
    const std::u8string name = (within.empty() || *within.begin() == ".." ? file : within).generic_u8string();
    // Through `printable`, a name that is not UTF-8 is the same before and after it has been through JSON.
    return printable(std::string(name.begin(), name.end()) + (level.level.empty() ? "" : "#" + level.level));
}

Profile::Profile(std::filesystem::path folder)
    : folder_(std::move(folder)),
      settings_(folder_.load(settings_file, save_format, read_settings).value_or(Settings{})),
      saved_settings_(settings_),
      progress_(folder_.load(progress_file, save_format, read_progress).value_or(Progress{})) {}

std::vector<std::filesystem::path> Profile::files_of(const std::filesystem::path& folder) {
    return {folder / settings_file, folder / progress_file, folder / "ghosts"};
}

void Profile::change_settings(const Settings& settings) {
    settings_ = settings;
    save_settings();
}

void Profile::save_settings() {
    // Another copy of the game may have saved meanwhile.
    const Settings theirs = folder_.load(settings_file, save_format, read_settings).value_or(settings_);
    if (folder_.store(settings_file, write_settings(merged(saved_settings_, settings_, theirs))))
        saved_settings_ = settings_;
}

void Profile::save_progress() {
    // Another copy of the game may have saved meanwhile.
    for (const auto& [key, record] : folder_.load(progress_file, save_format, read_progress).value_or(Progress{})) {
        keep_best(progress_[key], record);
    }
    progress_unsaved_ = !folder_.store(progress_file, write_progress(progress_));
}

std::optional<LevelRecord> Profile::record_of(const LevelRequest& level) const {
    const auto found = progress_.find(level_key(level));
    return found == progress_.end() ? std::nullopt : std::optional(found->second);
}

bool Profile::record_finish(const LevelRequest& level, const Outcome& outcome, bool assisted, bool timed) {
    LevelRecord run{.best_ticks = {}, .best_assisted_ticks = {}, .coins = outcome.coins};
    const auto time = assisted ? &LevelRecord::best_assisted_ticks : &LevelRecord::best_ticks;
    if (timed) run.*time = outcome.ticks;

    LevelRecord& record = progress_[level_key(level)];
    const std::optional<Ticks> before = record.*time;
    keep_best(record, run);
    const bool new_best = before && record.*time != before;
    save_progress();
    return new_best;
}

std::optional<Replay> Profile::ghost_of(const LevelRequest& level, const World& world) {
    std::optional<Replay> ghost = folder_.load(ghost_file(level), replay_format, read_replay);
    return ghost && !why_stale(*ghost, world) ? ghost : std::nullopt;
}

void Profile::offer_ghost(const LevelRequest& level, const World& world, const Replay& run) {
    const auto rank = [](const Replay& replay) { return std::pair(replay.assists.any(), replay.keys.ticks()); };
    const std::optional<Replay> ghost = ghost_of(level, world);
    if (!ghost || rank(run) < rank(*ghost)) folder_.store(ghost_file(level), write_replay(run));
}

void Profile::flush() {
    if (settings_ != saved_settings_ || !folder_.has(settings_file)) save_settings();
    if (progress_unsaved_ || !folder_.has(progress_file)) save_progress();
}

}  // namespace foothold
