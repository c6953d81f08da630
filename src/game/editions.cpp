#include "game/editions.hpp"

#include "formats/map_file.hpp"
#include "formats/replay_file.hpp"
#include "game/disk.hpp"

namespace foothold {
namespace {

/// A level may have any name. Its edition has the same extension, or one of these if the level was converted since.
constexpr auto usual_extensions = name_list(".json", ".tmx", ".tmj", ".ldtk");

bool is_edition_of(const LevelRequest& edition, const LevelRequest& level) {
    const std::optional<LevelRequest> owner = level_of_edition(edition);
    return owner && owner->file.filename() == level.file.filename();
}

std::optional<LevelRequest> edition_numbered(const LevelRequest& level, std::size_t number) {
    std::vector<std::string> tags{"." + std::to_string(number)};
    if (number == 1) tags.insert(tags.begin(), "");
    for (const std::string& tag : tags) {
        for (const std::filesystem::path& extension : {level.file.extension(), std::filesystem::path(".json")}) {
            LevelRequest edition = level;
            edition.file = (level.file.parent_path() / editions_folder / level.file.stem()).concat(tag) += extension;
            if (file_exists(edition.file) && is_edition_of(edition, level)) return edition;
        }
    }
    return std::nullopt;
}

bool ends_at_one_of(const Replay& replay, const World& world, std::span<const std::size_t> triggers) {
    State state = start_of(replay, world);
    Workspace workspace(world);
    KeyPlayback playback(replay.keys);
    while (const std::optional<Keys> keys = playback.next()) {
        for (const Event event : step(world, state, *keys, workspace)) {
            if (event.type == EventType::goal) return std::ranges::count(triggers, event.index) > 0;
        }
    }
    return false;
}

}  // namespace

std::vector<LevelRequest> numbered_editions(const LevelRequest& level) {
    std::vector<LevelRequest> editions;
    while (std::optional<LevelRequest> next = edition_numbered(level, editions.size() + 1))
        editions.push_back(std::move(*next));
    return editions;
}

std::optional<LevelRequest> level_of_edition(const LevelRequest& edition) {
    const std::filesystem::path folder = edition.file.parent_path();
    if (folder.filename() != editions_folder || map_of(edition.file) != edition.file) return std::nullopt;
    std::vector extensions{edition.file.extension()};
    if (std::ranges::count(usual_extensions, to_utf8(extensions.front())) > 0)
        extensions.insert(extensions.end(), usual_extensions.begin(), usual_extensions.end());
    for (std::filesystem::path name = edition.file.stem();; name = name.stem()) {
        for (const std::filesystem::path& extension : extensions) {
            LevelRequest level = edition;
            level.file = folder.parent_path() / name += extension;
            if (file_exists(level.file)) return level;
        }
        if (!name.has_extension()) return std::nullopt;
    }
}

std::vector<LevelRequest> EditionIndex::editions_of(const LevelRequest& level) {
    const std::filesystem::path folder = level.file.parent_path() / editions_folder;
    const auto [listing, is_new] = listings_.try_emplace(folder);
    std::vector<std::string>& names = listing->second;
    if (is_new) {
        for (const std::filesystem::path& file : files_in(folder)) names.push_back(to_utf8(file.filename()));
        std::ranges::sort(names);
    }
    const std::string start = to_utf8(level.file.stem()) + ".";
    std::vector<LevelRequest> editions;
    for (auto name = std::ranges::lower_bound(names, start); name != names.end() && name->starts_with(start); ++name) {
        LevelRequest edition = level;
        edition.file = folder / path_from_utf8(*name);
        if (file_exists(edition.file) && is_edition_of(edition, level)) editions.push_back(std::move(edition));
    }
    sort_editions(editions);
    return editions;
}

void sort_editions(std::vector<LevelRequest>& editions) {
    std::ranges::sort(editions, {}, [](const LevelRequest& it) { return std::pair(it.file.native().size(), it.file); });
}

std::filesystem::path record_file_of(const LevelRequest& level) {
    std::filesystem::path file = level.file.parent_path() / "records" / level.file.stem();
    return file += path_from_utf8((level.level.empty() ? "" : "." + level.level) + ".json");
}

std::optional<Replay> solvers_record(const LevelRequest& level) {
    const std::filesystem::path file = record_file_of(level);
    if (!file_exists(file)) return std::nullopt;
    std::optional<Replay> record = load_file<Replay>(file, disk(), read_replay).value;
    return record && record->outcome && record->outcome->goal ? record : std::nullopt;
}

std::optional<Replay> fitting_record(const LevelRequest& level, const World& world,
                                     std::span<const std::size_t> dead_ends) {
    std::optional<Replay> record = solvers_record(level);
    if (!record || why_stale(*record, world)) return std::nullopt;
    return dead_ends.empty() || !ends_at_one_of(*record, world, dead_ends) ? record : std::nullopt;
}

}  // namespace foothold
