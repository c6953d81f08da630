#include "game/door_finder.hpp"

#include "formats/map_file.hpp"
#include "game/disk.hpp"
#include "game/editions.hpp"
#include "game/pack.hpp"

namespace foothold {
namespace {

/// A map's own file stands for the map, and an earlier edition for its level.
std::filesystem::path latest_file_of(const LevelRequest& level) {
    const LevelRequest map{map_of(level.file)};
    return level_of_edition({real_path(map.file)}).value_or(map).file;
}

}  // namespace

void DoorFinder::prefer_pack(const std::filesystem::path& folder) {
    preferred_pack_ = folder.empty() ? folder : folder / "pack.json";
}

DoorWays DoorFinder::ways_from(const LevelRequest& level) {
    return [this, level](const std::string& to) { return way_of(level, to); };
}

std::vector<std::size_t> DoorFinder::dead_ends(const Level& level, const LevelRequest& request) {
    return dead_ends_of(level, ways_from(request));
}

DoorWay DoorFinder::way_of(const LevelRequest& from, const std::string& to) {
    const LevelRequest target = follow_reference({map_of(from.file)}, to, disk());
    if (!file_exists(target.file)) return DoorWay::nowhere;
    const Identity here = identify(from);
    const Identity there = identify(target);
    if (here == there) return DoorWay::back;

    std::vector<std::filesystem::path> packs = pack_files_around(level_of_edition(from).value_or(from).file);
    if (!preferred_pack_.empty()) packs.insert(packs.begin(), preferred_pack_);
    const auto pack = std::ranges::find_if(packs, [&](const auto& file) { return order_in(file).contains(here); });
    if (pack != packs.end() && order_in(*pack).contains(there))
        return order_in(*pack).at(there) < order_in(*pack).at(here) ? DoorWay::back : DoorWay::onward;
    return there.file == here.file && there.place_in_project < here.place_in_project ? DoorWay::back : DoorWay::onward;
}

DoorFinder::Identity DoorFinder::identify(const LevelRequest& level) {
    const std::filesystem::path file = real_path(latest_file_of(level));
    return {file, place_in_project({file, level.level})};
}

std::size_t DoorFinder::place_in_project(const LevelRequest& level) {
    // A pipe cannot be read again.
    std::error_code error;
    if (level.level.empty() || !std::filesystem::is_regular_file(level.file, error)) return 0;
    const auto [known, is_new] = project_levels_.try_emplace(level.file);
    std::vector<std::string>& names = known->second;
    if (is_new) names = load_level(level, disk()).level_names;
    auto name = std::ranges::find(names, level.level);
    // A level has other names too, such as its `iid`.
    if (name == names.end()) name = std::ranges::find(names, load_level(level, disk()).reading.level);
    return static_cast<std::size_t>(name - names.begin());
}

const DoorFinder::Order& DoorFinder::order_in(const std::filesystem::path& pack_file) {
    const auto [known, is_new] = orders_.try_emplace(pack_file);
    Order& order = known->second;
    if (const auto pack = is_new ? load_file<PackFile>(pack_file, disk(), read_pack).value : std::nullopt) {
        for (const PackFile::Entry& entry : pack->levels)
            order.try_emplace(identify(follow_reference({pack_file}, entry.path, disk())), order.size());
    }
    return order;
}

}  // namespace foothold
