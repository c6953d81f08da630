#include "studio/bonus_review.hpp"

#include <fmt/format.h>

#include <map>
#include <numeric>

#include "formats/pack_file.hpp"
#include "game/disk.hpp"
#include "game/profile.hpp"
#include "studio/level_graph.hpp"
#include "text/counting.hpp"

namespace foothold {
namespace {

/// The cheapest bonus level that a door of `level` leads to, if such doors are its only ways out.
std::optional<std::size_t> only_bonus_exit(const Level& level, const LevelRequest& from,
                                           const std::map<std::string, std::size_t>& bonus_levels,
                                           const PackFile& pack) {
    std::optional<std::size_t> cheapest;
    for (const Trigger& exit : level.triggers) {
        if (!exit.ends_level()) continue;
        const std::optional<LevelRequest> target = target_of(exit, from);
        const auto bonus = target ? bonus_levels.find(level_key(*target)) : bonus_levels.end();
        if (bonus == bonus_levels.end()) return std::nullopt;
        if (!cheapest || pack.prices[bonus->second] < pack.prices[*cheapest]) cheapest = bonus->second;
    }
    return cheapest;
}

std::vector<Finding> unaffordable_levels(const PackFile& pack, const std::filesystem::path& file) {
    // The first level is always open. The coins of a bonus level help to open only the dearer ones.
    const auto price_of = [&](std::size_t index) {
        return index == 0 ? 0 : static_cast<std::size_t>(pack.prices[index]);
    };
    std::vector<std::size_t> by_price(pack.levels.size());
    std::iota(by_price.begin(), by_price.end(), 0);
    std::ranges::stable_sort(by_price, {}, price_of);

    const FileSource files = disk_for_one_job();
    const auto request_of = [&](std::size_t index) { return follow_reference({file}, pack.levels[index].path, files); };
    std::map<std::string, std::size_t> bonus_levels;
    for (const std::size_t index : by_price) {
        if (price_of(index) > 0) bonus_levels.emplace(level_key(request_of(index)), index);
    }

    std::vector<Finding> warnings;
    std::size_t coins = 0;
    bool is_shut_in = false;
    for (const std::size_t index : by_price) {
        if (coins >= price_of(by_price.back())) break;
        if (coins < price_of(index)) {
            warnings.push_back(
                {Severity::warning, pack.price_offsets[index],
                 fmt::format("{} never opens: it needs {}, but the `levels` that can be played before it "
                             "hold only {}; lower the price, or add coins",
                             in_backticks(pack.levels[index].path), counted(price_of(index), "coin"), coins)});
            continue;
        }
        if (is_shut_in) continue;
        const std::optional<Level> level = load_level(request_of(index), files).level;
        // Its error is reported elsewhere, and its coins are not known.
        if (!level) break;
        coins += coin_count(*level);
        // If a level's only way out is shut, those after it never open, and nor can their coins be had.
        const std::optional<std::size_t> exit = only_bonus_exit(*level, request_of(index), bonus_levels, pack);
        is_shut_in = pack.in_order && price_of(index) == 0 && exit && price_of(*exit) > coins;
    }
    return warnings;
}

}  // namespace

Diagnostics review_bonus_levels(const std::filesystem::path& folder) {
    const std::filesystem::path file = folder / "pack.json";
    const auto review = [&](std::string_view text, Reporter& reporter) {
        Reporter told_already;
        std::optional<PackFile> pack = read_pack(text, told_already);
        if (pack) reporter.add(unaffordable_levels(*pack, file));
        return pack;
    };
    return load_file<PackFile>(file, disk(), review).diagnostics;
}

}  // namespace foothold
