#include "game/profile.hpp"

#include <array>
#include <charconv>

#include "formats/replay_file.hpp"
#include "formats/save_files.hpp"
#include "game/editions.hpp"
#include "platform/files.hpp"

namespace foothold {
namespace {

constexpr const char* settings_file = "settings.json";
constexpr const char* progress_file = "progress.json";

/// A key can hold anything and a file name cannot, so the name is the key's checksum.
/// The second file is used only while the first holds a run that `rests_on_old_rule`, which is never replaced.
std::array<std::string, 2> ghost_files(const std::string& key) {
    const std::string start = "ghosts/" + checksum_of(key);
    return {start + ".json", start + ".2.json"};
}

/// Through `printable`, a name that is not UTF-8 is the same before and after it has been through JSON.
std::string spelt(const std::filesystem::path& file, const std::string& level) {
    return printable(to_generic_utf8(file) + (level.empty() ? "" : "#" + level));
}

bool leads_inward(const std::filesystem::path& way) { return !way.empty() && *way.begin() != ".."; }

std::string game_prefix(const std::string& id) { return "game:" + printable(id) + "/"; }

std::string numbered_name(const std::string& first_name, std::size_t edition) {
    return edition > 1 ? first_name + "@" + std::to_string(edition) : first_name;
}

LevelRequest at_real_path(const LevelRequest& level) { return {real_path(level.file), level.level, level.solid}; }

std::vector<std::string> names_starting_with(const Progress& progress, const std::string& start) {
    std::vector<std::string> names;
    for (auto entry = progress.lower_bound(start); entry != progress.end() && entry->first.starts_with(start); ++entry)
        names.push_back(entry->first);
    return names;
}

/// A run without assists beats any with them.
bool is_better_run(const Replay& run, const Replay& rival) {
    return std::pair(run.assists.any(), run.keys.ticks()) < std::pair(rival.assists.any(), rival.keys.ticks());
}

void keep_best(LevelRecord& record, const LevelRecord& other) {
    const auto keep_shorter = [](std::optional<Ticks>& time, std::optional<Ticks> rival) {
        if (rival) time = std::min(*rival, time.value_or(*rival));
    };
    keep_shorter(record.best_ticks, other.best_ticks);
    keep_shorter(record.best_assisted_ticks, other.best_assisted_ticks);
    record.coins = std::max(record.coins, other.coins);
    record.secrets = std::max(record.secrets, other.secrets);
    record.finished = record.finished || other.finished;
}

void add_record(Progress& progress, const std::string& name, const LevelRecord& record) {
    keep_best(progress.try_emplace(name, record).first->second, record);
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
    return {folder / settings_file, folder / progress_file, folder / "ghosts", folder / "runs"};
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
        add_record(progress_, key, record);
    }
    progress_unsaved_ = !folder_.store(progress_file, write_progress(progress_));
}

std::string Profile::first_name(const LevelRequest& level) const {
    std::string name = level_key(level);
    const std::filesystem::path within = level.file.lexically_relative(game_folder_);
    if (game_id_.empty() || !(leads_inward(within) || game_levels_.contains(name))) return name;
    return game_prefix(game_id_) + spelt(within, level.level);
}

std::set<std::size_t> Profile::saved_numbers(const std::string& first_name) const {
    std::set<std::size_t> numbers;
    for (const std::string& name : names_starting_with(progress_, first_name + "@")) {
        const std::string_view digits = std::string_view(name).substr(first_name.size() + 1);
        std::size_t number = 0;
        std::from_chars(std::to_address(digits.begin()), std::to_address(digits.end()), number);
        if (name == numbered_name(first_name, number)) numbers.insert(number);
    }
    return numbers;
}

std::vector<LevelRequest> Profile::saved_editions(const LevelRequest& level) const {
    const LevelRequest real = at_real_path(level);
    std::vector<LevelRequest> editions = numbered_editions(real);
    // Release 2 also counted editions with other names. They keep their place where its saves show that it did.
    const std::set<std::size_t> numbers = saved_numbers(first_name(real));
    const std::size_t counted = numbers.empty() ? 0 : *numbers.rbegin() - 1;
    if (counted <= editions.size()) return editions;
    for (const LevelRequest& edition : EditionIndex().editions_of(real)) {
        if (editions.size() < counted && std::ranges::count(editions, edition) == 0) editions.push_back(edition);
    }
    sort_editions(editions);
    return editions;
}

std::vector<std::string> Profile::saved_names(const LevelRequest& level) const {
    // The `earlier` folder, or a file in it, may be a link.
    const std::optional<LevelRequest> owner = level_of_edition(level);
    const LevelRequest real = at_real_path(level);
    if (const std::optional<LevelRequest> latest = owner ? owner : level_of_edition(real)) {
        const std::vector<LevelRequest> editions = saved_editions(*latest);
        for (std::size_t at = 0; at < editions.size(); ++at) {
            if (at_real_path(editions[at]) == real) return {numbered_name(first_name(at_real_path(*latest)), at + 1)};
        }
    }
    const std::string first = first_name(real);
    const std::size_t edition = saved_editions(real).size() + 1;
    std::vector names{numbered_name(first, edition)};
    // Release 2 counted stray files as editions too, and so saved the level under too high a number.
    for (const std::size_t number : saved_numbers(first)) {
        if (number > edition) names.push_back(numbered_name(first, number));
    }
    return names;
}

void Profile::enter_game(const std::string& id, const std::string& former_id, const std::filesystem::path& folder,
                         std::span<const LevelRequest> levels) {
    game_id_ = id;
    game_folder_ = real_path(folder);
    game_levels_.clear();
    if (id.empty()) return;
    for (const LevelRequest& level : levels) game_levels_.insert(level_key(level));
    if (!former_id.empty()) take_over_game(former_id);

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
            carry_over(old, game_prefix(id) + old.substr(start + folder_name.size()));
        } else if (game_levels_.contains(old)) {
            carry_over(old, game_prefix(id) + spelt(file.lexically_relative(game_folder_), ""));
        }
    }
    if (progress_unsaved_) save_progress();
}

void Profile::take_over_game(const std::string& former_id) {
    // It is done only once, because another game may go on saving under the former id.
    if (!names_starting_with(progress_, game_prefix(game_id_)).empty()) return;
    const std::string former = game_prefix(former_id);
    for (const std::string& name : names_starting_with(progress_, former))
        carry_over(name, game_prefix(game_id_) + name.substr(former.size()));
}

void Profile::carry_over(const std::string& from, const std::string& to) {
    const auto [record, is_new] = progress_.try_emplace(to, progress_.at(from));
    const LevelRecord before = record->second;
    keep_best(record->second, progress_.at(from));
    if (!is_new && record->second == before) return;
    progress_unsaved_ = true;
    if (!is_new && record->second.best_ticks == before.best_ticks) return;
    for (std::size_t at = 0; at < ghost_files(from).size(); ++at) {
        if (const std::optional<Replay> ghost = folder_.load(ghost_files(from).at(at), replay_format, read_replay))
            folder_.store(ghost_files(to).at(at), write_replay(*ghost));
    }
}

std::optional<LevelRequest> Profile::finished_edition_of(const LevelRequest& level) const {
    std::optional<LevelRequest> finished;
    for (const LevelRequest& edition : saved_editions(level)) {
        if (is_finished(edition)) finished = edition;
    }
    return finished;
}

bool Profile::is_finished(const LevelRequest& edition) const {
    const std::optional<LevelRecord> record = record_of(edition);
    return record && record->finished;
}

std::optional<LevelRecord> Profile::record_of(const LevelRequest& level) const {
    std::optional<LevelRecord> best;
    for (const std::string& name : saved_names(level)) {
        const auto found = progress_.find(name);
        if (found == progress_.end()) continue;
        if (!best) best = found->second;
        keep_best(*best, found->second);
    }
    return best;
}

int Profile::coins_from(const LevelRequest& level) const {
    int coins = record_of(level).value_or(LevelRecord{}).coins;
    for (const LevelRequest& edition : saved_editions(level))
        coins = std::max(coins, record_of(edition).value_or(LevelRecord{}).coins);
    return coins;
}

bool Profile::record_finish(const LevelRequest& level, const Outcome& outcome, bool assisted, bool timed, int secrets) {
    LevelRecord run{.best_ticks = {}, .best_assisted_ticks = {}, .coins = outcome.coins, .secrets = secrets};
    const auto time = assisted ? &LevelRecord::best_assisted_ticks : &LevelRecord::best_ticks;
    if (timed) run.*time = outcome.ticks;

    const std::optional<Ticks> before = record_of(level).value_or(LevelRecord{}).*time;
    add_record(progress_, saved_names(level).front(), run);
    save_progress();
    return timed && before && outcome.ticks < *before;
}

void Profile::record_finds(const LevelRequest& level, int coins, int secrets) {
    const LevelRecord before = record_of(level).value_or(LevelRecord{});
    if (coins <= before.coins && secrets <= before.secrets) return;
    add_record(progress_, saved_names(level).front(),
               {.best_ticks = {}, .best_assisted_ticks = {}, .coins = coins, .secrets = secrets, .finished = false});
    save_progress();
}

std::optional<Replay> Profile::ghost_of(const LevelRequest& level, const World& world) {
    std::optional<Replay> best;
    bool has_old_run = false;
    for (const std::string& name : saved_names(level)) {
        for (const std::string& file : ghost_files(name)) {
            std::optional<Replay> ghost = folder_.load(file, replay_format, read_replay);
            if (ghost && why_stale(*ghost, world)) {
                has_old_run = has_old_run || rests_on_old_rule(*ghost, world);
            } else if (ghost && (!best || is_better_run(*ghost, *best))) {
                best = std::move(ghost);
            }
        }
    }
    if (has_old_run && !best && told_of_old_ghost_.insert(level_key(level)).second)
        folder_.tell("Your ghost is hidden: it used a rule that is now corrected. Your time is kept.");
    return best;
}

void Profile::offer_ghost(const LevelRequest& level, const World& world, const Replay& run) {
    const std::optional<Replay> ghost = ghost_of(level, world);
    if (ghost && !is_better_run(run, *ghost)) return;
    const auto [first, second] = ghost_files(saved_names(level).front());
    const std::optional<Replay> stored = folder_.load(first, replay_format, read_replay);
    folder_.store(stored && rests_on_old_rule(*stored, world) ? second : first, write_replay(run));
}

void Profile::flush() {
    if (settings_ != saved_settings_ || !folder_.has(settings_file)) save_settings();
    if (progress_unsaved_ || !folder_.has(progress_file)) save_progress();
}

}  // namespace foothold
