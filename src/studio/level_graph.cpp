#include "studio/level_graph.hpp"

#include "game/disk.hpp"
#include "game/door_finder.hpp"
#include "game/pack.hpp"
#include "text/paths.hpp"

namespace foothold {

std::optional<LevelRequest> target_of(const Trigger& door, const LevelRequest& from) {
    if (door.to.empty()) return std::nullopt;
    LevelRequest target = follow_reference(from, door.to, disk());
    if (!disk().exists(target.file)) return std::nullopt;
    // The two differ only where `..` leads out of a linked folder.
    std::error_code error;
    if (std::filesystem::equivalent(target.file, normal_path(target.file), error)) {
        target.file = normal_path(target.file);
    }
    return target;
}

std::string CheckedLevel::title() const {
    if (world && !world->level().name.empty()) return printable(world->level().name);
    return printable(request.level.empty() ? to_utf8(request.file.stem()) : request.level);
}

LevelGraph::LevelGraph(std::span<const LevelRequest> firsts, const FileSource& files, std::set<std::string>& checked) {
    for (const LevelRequest& first : firsts) firsts_.push_back(read(first, files, checked));
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile
    for (std::size_t next = 0; next < unchecked_.size(); ++next) {
        CheckedLevel& level = *unchecked_[next];
        if (!level.world) continue;
        const std::vector<Trigger>& triggers = level.world->level().triggers;
        std::map<std::string_view, CheckedLevel*> followed;
        for (std::size_t at = 0; at < triggers.size(); ++at) {
            const auto [target, is_new] = followed.try_emplace(triggers[at].to);
            if (const auto request = is_new ? target_of(triggers[at], level.request) : std::nullopt)
                target->second = read(*request, files, checked);
            if (target->second != nullptr) level.doors[at] = target->second;
        }
    }
}

CheckedLevel* LevelGraph::read(const LevelRequest& request, const FileSource& files, std::set<std::string>& checked) {
    std::string key = level_key(request);
    if (const auto known = by_key_.find(key); known != by_key_.end()) return known->second;
    CheckedLevel& level =
        *levels_.emplace_back(std::make_unique<CheckedLevel>(CheckedLevel{request, load_level(request, files)}));
    if (level.loaded.level) level.world = std::make_unique<const World>(std::move(*level.loaded.level));
    by_key_[key] = &level;
    // An LDtk project stands for its first level, to which doors lead back by name.
    if (!level.loaded.level_names.empty() && request.level.empty()) {
        by_key_[key = level_key({request.file, level.loaded.level_names.front()})] = &level;
    }
    if (checked.insert(key).second) unchecked_.push_back(&level);
    return &level;
}

LevelGraph levels_of_game(const Pack& pack) {
    std::set<std::string> checked;
    LevelGraph graph(pack.levels, disk_for_one_job(), checked);
    DoorFinder doors;
    doors.prefer_pack(pack.folder);
    for (CheckedLevel* level : graph.unchecked()) {
        if (level->world) level->dead_ends = doors.dead_ends(level->world->level(), level->request);
    }
    return graph;
}

}  // namespace foothold
