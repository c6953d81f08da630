#include "game/screens/dropped_file.hpp"

#include "game/disk.hpp"
#include "game/file_kind.hpp"
#include "game/screens/navigation.hpp"
#include "game/screens/play_screen.hpp"
#include "text/wording.hpp"

namespace foothold {
namespace {

/// Returns the folder of the pack that `file` stands for, if it stands for one.
std::optional<std::filesystem::path> dropped_pack(const std::filesystem::path& file) {
    const std::filesystem::path folder = file.filename() == "pack.json" ? file.parent_path() : file;
    return file_exists(folder / "pack.json") ? std::optional(folder) : std::nullopt;
}

void play_dropped_pack(Game& game, const std::filesystem::path& folder) {
    Loaded<Pack> pack = load_pack(folder);
    print_diagnostics(pack.diagnostics);
    if (!pack.value) return show_load_failure(game, std::move(pack.diagnostics));
    game.set_home_pack(std::move(*pack.value));
    open_title(game);
}

}  // namespace

bool can_be_played(const std::filesystem::path& file) {
    if (dropped_pack(file)) return true;
    const std::string ending = lower_case(to_utf8(file.extension()));
    if (std::ranges::count(name_list(".tmx", ".tmj", ".world", ".ldtk", ".ldtkl"), ending) > 0) return true;
    if (ending != ".json" && ending != ".xml") return false;
    try {
        const FileKind kind = kind_of_file(file, read_file(file));
        return kind == FileKind::level || kind == FileKind::map || kind == FileKind::map_file;
    } catch (const FileError&) {
        // Opening it will give the reason.
        return true;
    }
}

bool may_leave_for_drop(Game& game) {
    if (game.top()->is_overlay()) game.notify("Close this first, and then drop the file again");
    return !game.top()->is_overlay();
}

void play_dropped(Game& game, const std::filesystem::path& file) {
    if (const std::optional<std::filesystem::path> folder = dropped_pack(file)) return play_dropped_pack(game, *folder);
    WatchedLevel level(LevelRequest{file});
    if (!level.world()) return show_load_failure(game, level.diagnostics());
    std::optional<Pack> project = level.open_as_project();
    game.set_pack(project ? std::move(*project) : pack_around(level.request()));
    game.show(std::make_unique<PlayScreen>(game, std::move(level), SessionOptions{}));
    game.notify("F2 opens it in the editor");
}

}  // namespace foothold
