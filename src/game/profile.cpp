#include "game/profile.hpp"

#include "formats/replay_file.hpp"
#include "formats/save_files.hpp"
#include "game/editions.hpp"
#include "platform/files.hpp"

namespace foothold {
namespace {

constexpr const char* settings_file = "settings.json";
constexpr const char* progress_file = "progress.json";

/// A key can hold anything and a file name cannot, so the name is the key's checksum.
std::string ghost_file(const std::string& key) { return "ghosts/" + checksum_of(key) + ".json"; }

/// Through `printable`, a name that is not UTF-8 is the same before and after it has been through JSON.
std::string spelt(const std::filesystem::path& file, const std::string& level) {
    return printable(to_generic_utf8(file) + (level.empty() ? "" : "#" + level));
}

bool leads_inward(const std::filesystem::path& way) { return !way.empty() && *way.begin() != ".."; }

/// The level that this is an edition of, and which edition, from 1.
std::pair<LevelRequest, std::size_t> edition_of(const LevelRequest& level) {
    const std::filesystem::path folder = level.file.parent_path();
    for (const std::filesystem::path& stem : {level.file.stem(), level.file.stem().stem()}) {
        const LevelRequest latest{folder.parent_path() / stem += level.file.extension(), level.level, level.solid};
        if (folder.filename() != "earlier" || !file_exists(latest.file)) continue;
        const std::vector<LevelRequest> editions = earlier_editions(latest);
        return {latest, std::ranges::find(editions, level) - editions.begin() + 1};
    }
    return {level, earlier_editions(level).size() + 1};
}

void keep_best(LevelRecord& record, const LevelRecord& other) {
    const auto keep_shorter = [](std::optional<Ticks>& time, std::optional<Ticks> rival) {
        if (rival) time = std::min(*rival, time.value_or(*rival));
    };
    keep_shorter(record.best_ticks, other.best_ticks);
    keep_shorter(record.best_assisted_ticks, other.best_assisted_ticks);
    record.coins = std::max(record.coins, other.coins);
    record.secrets = std::max(record.secrets, other.secrets);
}

}  // namespace

std::string level_key(const LevelRequest& level) {
    const std::filesystem::path file = real_path(level.file);
    const std::filesystem::path within = file.lexically_relative(real_path(levels_folder()));
    return spelt(leads_inward(within) ? within : file, level.level);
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

std::string Profile::saved_name(const LevelRequest& level) const {
    const auto [latest, edition] = edition_of({real_path(level.file), level.level, level.solid});
    std::string name = level_key(latest);
    const std::filesystem::path within = latest.file.lexically_relative(game_folder_);
    if (!game_id_.empty() && (leads_inward(within) || game_levels_.contains(name)))
        name = "game:" + printable(game_id_) + "/" + spelt(within, latest.level);
    return edition > 1 ? name + "@" + std::to_string(edition) : name;
}

void Profile::enter_game(const std::string& id, const std::filesystem::path& folder,
                         std::span<const LevelRequest> levels) {
    game_id_ = id;
    game_folder_ = real_path(folder);
    game_levels_.clear();
    if (id.empty()) return;
    for (const LevelRequest& level : levels) game_levels_.insert(level_key(level));

    const std::string here = spelt(game_folder_, "") + "/";
    const std::string folder_name = "/" + spelt(game_folder_.filename(), "") + "/";
    for (const auto& entry : Progress(progress_)) {
        const std::string& old = entry.first;
        const std::filesystem::path file = path_from_utf8(old);
        if (!file.has_root_path()) continue;
        // The folder may have moved already.
        const std::size_t start = old.starts_with(here) ? here.size() - folder_name.size() : old.rfind(folder_name);
        std::error_code error;
        if (start != std::string::npos &&
            (old.starts_with(here) || !exists(path_from_utf8(old.substr(0, start) + folder_name), error))) {
            carry_over(old, "game:" + printable(id) + "/" + old.substr(start + folder_name.size()));
        } else if (game_levels_.contains(old)) {
            carry_over(old, "game:" + printable(id) + "/" + spelt(file.lexically_relative(game_folder_), ""));
        }
    }
    if (progress_unsaved_) save_progress();
}

void Profile::carry_over(const std::string& from, const std::string& to) {
    const auto [record, is_new] = progress_.try_emplace(to);
    const LevelRecord before = record->second;
    keep_best(record->second, progress_.at(from));
    if (!is_new && record->second == before) return;
    progress_unsaved_ = true;
    const std::optional<Replay> ghost = folder_.load(ghost_file(from), replay_format, read_replay);
    if (ghost && (is_new || record->second.best_ticks != before.best_ticks))
        folder_.store(ghost_file(to), write_replay(*ghost));
}

std::optional<LevelRequest> Profile::finished_edition_of(const LevelRequest& level) const {
    std::optional<LevelRequest> finished;
    for (const LevelRequest& edition : earlier_editions(level)) {
        if (record_of(edition)) finished = edition;
    }
    return finished;
}

std::optional<LevelRecord> Profile::record_of(const LevelRequest& level) const {
    const auto found = progress_.find(saved_name(level));
    return found == progress_.end() ? std::nullopt : std::optional(found->second);
}

bool Profile::record_finish(const LevelRequest& level, const Outcome& outcome, bool assisted, bool timed, int secrets) {
    LevelRecord run{.best_ticks = {}, .best_assisted_ticks = {}, .coins = outcome.coins, .secrets = secrets};
    const auto time = assisted ? &LevelRecord::best_assisted_ticks : &LevelRecord::best_ticks;
    if (timed) run.*time = outcome.ticks;

    LevelRecord& record = progress_[saved_name(level)];
    const std::optional<Ticks> before = record.*time;
    keep_best(record, run);
    const bool new_best = before && record.*time != before;
    save_progress();
    return new_best;
}

std::optional<Replay> Profile::ghost_of(const LevelRequest& level, const World& world) {
    std::optional<Replay> ghost = folder_.load(ghost_file(saved_name(level)), replay_format, read_replay);
    return ghost && !why_stale(*ghost, world) ? ghost : std::nullopt;
}

void Profile::offer_ghost(const LevelRequest& level, const World& world, const Replay& run) {
    const auto rank = [](const Replay& replay) { return std::pair(replay.assists.any(), replay.keys.ticks()); };
    const std::optional<Replay> ghost = ghost_of(level, world);
    if (!ghost || rank(run) < rank(*ghost)) folder_.store(ghost_file(saved_name(level)), write_replay(run));
}

void Profile::flush() {
    if (settings_ != saved_settings_ || !folder_.has(settings_file)) save_settings();
    if (progress_unsaved_ || !folder_.has(progress_file)) save_progress();
}

}  // namespace foothold
