#include "studio/own_games.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/save_files.hpp"
#include "formats/saved_object.hpp"
#include "game/standalone.hpp"
#include "platform/files.hpp"
#include "platform/operating_system.hpp"
#include "studio/export/names.hpp"
#include "text/characters.hpp"

namespace foothold {
namespace {

namespace fs = std::filesystem;

constexpr const char* recent_file = "recent.json";
constexpr std::size_t most_recent_games = 20;

std::optional<std::vector<fs::path>> read_recent(std::string_view text, Reporter& reporter) {
    return read_saved<std::vector<fs::path>>(text, save_format, reporter, [&](Fields& fields) {
        std::vector<fs::path> folders;
        const std::optional<JsonValue> games = fields.of_kind("games", JsonKind::list);
        if (!games) return folders;
        for (const JsonValue game : *games) {
            if (folders.size() < most_recent_games && expect_kind(game, JsonKind::text, "each of `games`", reporter))
                folders.push_back(path_from_utf8(game.text()));
        }
        return folders;
    });
}

/// A game on a drive that is unplugged stays among these.
std::vector<fs::path> listed_games(SaveFolder& saves) {
    return saves.load(recent_file, save_format, read_recent).value_or(std::vector<fs::path>{});
}

bool may_take_export(const fs::path& file) {
    std::error_code error;
    const fs::file_status status = fs::symlink_status(file, error);
    return !fs::exists(status) || (fs::is_regular_file(status) && is_exported_game(read_file(file)));
}

}  // namespace

fs::path games_folder() { return documents_folder() / "Foothold games"; }

fs::path folder_for_new_game(const std::string& name) {
    return unused_name(games_folder() / path_from_utf8(as_file_name(name)));
}

std::vector<fs::path> recent_games(SaveFolder& saves) {
    std::vector<fs::path> folders = listed_games(saves);
    std::erase_if(folders, [](const fs::path& folder) { return !file_exists(folder / "pack.json"); });
    return folders;
}

void note_recent_game(SaveFolder& saves, const fs::path& folder) {
    std::vector<fs::path> folders = listed_games(saves);
    if (!folders.empty() && folders.front() == folder) return;
    std::erase(folders, folder);
    std::vector<std::string> lines{json_string(to_utf8(folder))};
    for (const fs::path& earlier : folders) {
        if (lines.size() < most_recent_games) lines.push_back(json_string(to_utf8(earlier)));
    }
    saves.store(recent_file, fmt::format("{{\n  \"format\": {},\n  \"games\": [\n    {}\n  ]\n}}\n", save_format,
                                         fmt::join(lines, ",\n    ")));
}

fs::path file_for_export(const fs::path& folder, std::string_view system) {
    for (int number = 1;; ++number) {
        fs::path file = folder;
        file += fmt::format(" for {}{}.zip", system, number == 1 ? "" : fmt::format("-{}", number));
        if (may_take_export(file)) return file;
    }
}

}  // namespace foothold
