#include "game/pack.hpp"

#include "formats/level_file.hpp"
#include "game/disk.hpp"
#include "import/load_level.hpp"
#include "platform/files.hpp"

namespace foothold {

std::optional<std::size_t> Pack::index_of(const LevelRequest& level) const {
    const auto found = std::ranges::find(levels, level_key(level), level_key);
    return found == levels.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - levels.begin()));
}

std::size_t Pack::first_unfinished(const Profile& profile) const {
    const auto found =
        std::ranges::find_if(levels, [&](const LevelRequest& level) { return !profile.record_of(level); });
    return static_cast<std::size_t>(found - levels.begin());
}

Loaded<Pack> load_pack(const std::filesystem::path& folder) {
    const std::filesystem::path file = folder / "pack.json";
    if (!file_exists(file)) {
        return {std::nullopt,
                {file_diagnostic(
                    Severity::error, to_utf8(folder),
                    "this folder has no pack.json; name a level file, or add a pack.json that lists its `levels`")}};
    }
    return load_file<Pack>(file, disk(), [&](std::string_view text, Reporter& reporter) -> std::optional<Pack> {
        const std::optional<PackFile> listing = read_pack(text, reporter);
        if (!listing) return std::nullopt;
        std::error_code error;
        Pack pack{listing->name, {}, std::filesystem::equivalent(folder, levels_folder() / "campaign", error)};
        for (const PackFile::Entry& entry : listing->levels) {
            pack.levels.push_back(follow_reference({file}, entry.path, disk()));
            if (file_exists(pack.levels.back().file)) continue;
            reporter.error(entry.offset, "there is no level " + in_backticks(entry.path) +
                                             "; the path is relative to the pack's folder");
        }
        return reporter.error_count() == 0 ? std::optional(std::move(pack)) : std::nullopt;
    });
}

Pack shipped_pack(std::string_view name) {
    if (std::optional<Pack> pack = reported(load_pack(levels_folder() / name))) return std::move(*pack);
    throw std::runtime_error("the game's own levels are damaged; install it again");
}

Pack pack_around(const LevelRequest& level) {
    if (std::optional<Pack> pack = load_pack(level.file.parent_path()).value; pack && pack->index_of(level))
        return std::move(*pack);
    return shipped_pack("campaign");
}

LevelCard card_for(const Pack& pack, std::size_t index, const Profile& profile) {
    const LevelRequest& request = pack.levels.at(index);
    LevelCard card{.number = index + 1, .name = to_utf8(request.file.stem()), .record = profile.record_of(request)};
    card.locked = pack.in_order && index > 0 && !card.record && !profile.record_of(pack.levels[index - 1]);

    const std::optional<Level> level = load_level(request, disk()).level;
    card.broken = !level;
    if (!level) return card;
    if (!level->name.empty()) card.name = level->name;
    card.theme = level->theme;
    card.total_coins = coin_count(*level);
    return card;
}

}  // namespace foothold
