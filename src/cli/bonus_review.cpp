#include "cli/bonus_review.hpp"

#include <fmt/format.h>

#include <numeric>

#include "cli/command.hpp"
#include "formats/pack_file.hpp"
#include "game/disk.hpp"

namespace foothold {
namespace {

std::vector<Finding> unaffordable_levels(const PackFile& pack, const std::filesystem::path& file) {
    // The first level is always open. The coins of a bonus level help to open only the dearer ones.
    const auto price_of = [&](std::size_t index) {
        return index == 0 ? 0 : static_cast<std::size_t>(pack.prices[index]);
    };
    std::vector<std::size_t> by_price(pack.levels.size());
    std::iota(by_price.begin(), by_price.end(), 0);
    std::ranges::stable_sort(by_price, {}, price_of);

    const FileSource files = disk_for_one_job();
    std::vector<Finding> warnings;
    std::size_t coins = 0;
    for (const std::size_t index : by_price) {
        if (coins >= price_of(by_price.back())) break;
        const std::string& path = pack.levels[index].path;
        if (coins < price_of(index)) {
            warnings.push_back(
                {Severity::warning, pack.price_offsets[index],
                 fmt::format("{} never opens: it needs {}, but the `levels` that can be played before it "
                             "hold only {}; lower the price, or add coins",
                             in_backticks(path), counted(price_of(index), "coin"), coins)});
            continue;
        }
        const std::optional<Level> level = load_level(follow_reference({file}, path, files), files).level;
        // Its error is reported elsewhere, and its coins are not known.
        if (!level) break;
        coins += coin_count(*level);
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
