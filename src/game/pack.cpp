#include "game/pack.hpp"

#include <fmt/format.h>

#include "formats/theme_file.hpp"
#include "game/disk.hpp"
#include "game/standalone.hpp"
#include "text/counting.hpp"

namespace foothold {
namespace {

/// Empty if there is none.
std::filesystem::path nearest_pack_file(const std::filesystem::path& level) {
    const std::vector<std::filesystem::path> files = pack_files_around(level);
    return files.empty() ? std::filesystem::path() : files.front();
}

std::string fault_in_picture(const std::filesystem::path& file) {
    try {
        const auto [width, height] = size_of_picture(file);
        return std::max(width, height) > largest_pack_picture ? "it is past the limit of 2,048 px a side" : "";
    } catch (const std::runtime_error& error) {
        return error.what();
    }
}

std::string fault_in_scene(const std::filesystem::path& file) {
    for (const Diagnostic& said : load_level({file}, disk()).diagnostics) {
        if (said.severity == Severity::error) return said.message;
    }
    return {};
}

/// These are only for show, so the game goes on without them.
void drop_faulty_dressing(Pack& pack, Reporter& reporter) {
    const auto check = [&](PackFile::Entry& entry, std::string (*fault_in)(const std::filesystem::path&)) {
        const std::string fault = entry.path.empty() ? "" : fault_in(pack.path_of(entry));
        if (fault.empty()) return;
        reporter.warning(entry.offset, in_backticks(entry.path) + " is not shown: " + fault);
        entry = {};
    };
    check(pack.about.logo, fault_in_picture);
    check(pack.about.map, fault_in_picture);
    check(pack.about.title_scene, fault_in_scene);
    check(pack.about.ending_scene, fault_in_scene);
}

void note_earlier_order(Pack& pack) {
    const std::filesystem::path file = pack.folder / editions_folder / "pack.json";
    const std::optional<PackFile> earlier =
        file_exists(file) ? load_file<PackFile>(file, disk(), read_pack).value : std::nullopt;
    if (!earlier) return;
    std::map<std::string, std::size_t> indexes;
    for (const PackFile::Entry& level : pack.about.levels) indexes.try_emplace(level.path, indexes.size());
    for (std::size_t at = 1; at < earlier->levels.size(); ++at) {
        const auto level = indexes.find(earlier->levels[at].path);
        const auto before = indexes.find(earlier->levels[at - 1].path);
        if (level != indexes.end() && before != indexes.end()) pack.once_followed[level->second] = before->second;
    }
}

Pack own_pack(const std::filesystem::path& folder) {
    if (std::optional<Pack> pack = reported(load_pack(folder))) return std::move(*pack);
    throw std::runtime_error("the game's own levels are damaged; install it again");
}

}  // namespace

std::optional<std::size_t> Pack::index_of(const LevelRequest& level) const {
    const auto found = std::ranges::find(levels, level_key(level), level_key);
    return found == levels.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - levels.begin()));
}

std::filesystem::path Pack::path_of(const PackFile::Entry& entry) const {
    return entry.path.empty() ? std::filesystem::path() : resolve_relative(folder / "pack.json", entry.path);
}

std::string Pack::saved_as() const {
    if (folder.empty() || !path_from_utf8(level_key({folder / "pack.json"})).has_root_path()) return {};
    if (!about.id.empty()) return about.id;
    return about.name.empty() ? to_utf8(real_path(folder).filename()) : about.name;
}

std::size_t Pack::next_after(std::size_t index) const {
    while (++index < levels.size() && price_of(index) > 0) {
    }
    return index;
}

std::size_t Pack::first_unfinished(const Profile& profile) const {
    std::size_t at = 0;
    while (at < levels.size() && profile.has_finished(levels[at])) at = next_after(at);
    return at;
}

int Pack::coins_held(const Profile& profile) const {
    int coins = 0;
    for (const LevelRequest& level : levels) coins += profile.coins_from(level);
    return coins;
}

bool Pack::is_open(std::size_t index, const Profile& profile) const {
    if (index == 0 || profile.has_finished(levels[index])) return true;
    if (price_of(index) > 0 && coins_held(profile) < price_of(index)) return false;
    std::size_t before = index - 1;
    while (before > 0 && price_of(before) > 0) --before;
    if (!about.in_order || profile.has_finished(levels[before])) return true;
    const auto once = once_followed.find(index);
    return once != once_followed.end() && profile.finished_edition_of(levels[once->second]);
}

std::string price_notice(int price, int coins_held) {
    return fmt::format("Opens with {}. You have {}.", counted(static_cast<std::size_t>(price), "coin"), coins_held);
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
        std::optional<PackFile> about = read_pack(text, reporter);
        if (!about) return std::nullopt;
        Pack pack{{}, std::move(*about), folder.empty() ? "." : folder};
        for (const PackFile::Entry& entry : pack.about.levels) {
            pack.levels.push_back(follow_reference({file}, entry.path, disk()));
            if (file_exists(pack.levels.back().file)) continue;
            reporter.error(entry.offset, "there is no level " + in_backticks(entry.path) +
                                             "; the path is relative to the pack's folder");
        }
        settle_theme(pack.about.theme, file, disk(), reporter);
        drop_faulty_dressing(pack, reporter);
        note_earlier_order(pack);
        return reporter.error_count() == 0 ? std::optional(std::move(pack)) : std::nullopt;
    });
}

Pack shipped_pack(std::string_view name) { return own_pack(levels_folder() / name); }

Pack usual_pack() {
    if (!standalone()) return shipped_pack("campaign");
    Pack pack = own_pack(game_files() / standalone()->pack);
    pack.about.name = standalone()->name;
    return pack;
}

std::vector<std::filesystem::path> pack_files_around(const std::filesystem::path& level) {
    std::vector<std::filesystem::path> files;
    std::filesystem::path folder = level.parent_path();
    for (int up = 0; up <= most_folders_up_to_pack; ++up, folder = real_path(folder / "..")) {
        if (file_exists(folder / "pack.json")) files.push_back(folder / "pack.json");
    }
    return files;
}

Theme theme_around(const std::filesystem::path& level) {
    const std::filesystem::path file = nearest_pack_file(level);
    std::optional<PackFile> pack = file.empty() ? std::nullopt : load_file<PackFile>(file, disk(), read_pack).value;
    if (!pack) return {};
    Reporter told_by_the_pack;
    settle_theme(pack->theme, file, disk(), told_by_the_pack);
    return pack->theme;
}

Pack pack_around(const LevelRequest& level) {
    const std::filesystem::path file = nearest_pack_file(level.file);
    if (std::optional<Pack> pack = file.empty() ? std::nullopt : load_pack(file.parent_path()).value;
        pack && pack->index_of(level))
        return std::move(*pack);
    Pack usual = usual_pack();
    usual.about.theme = theme_around(level.file);
    return usual;
}

}  // namespace foothold
