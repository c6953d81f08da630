#include "game/editions.hpp"

#include "formats/replay_file.hpp"
#include "game/disk.hpp"

namespace foothold {

std::vector<LevelRequest> earlier_editions(const LevelRequest& level) {
    const std::string start = to_utf8(level.file.stem()) + ".";
    std::vector<LevelRequest> editions;
    for (std::filesystem::path& file : files_in(level.file.parent_path() / "earlier")) {
        if (to_utf8(file.filename()).starts_with(start))
            editions.push_back({std::move(file), level.level, level.solid});
    }
    std::ranges::sort(editions, {}, [](const LevelRequest& it) { return std::pair(it.file.native().size(), it.file); });
    return editions;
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

}  // namespace foothold
