#include <cctype>

#include "editor/ui/screens.hpp"
#include "formats/level_file.hpp"
#include "game/disk.hpp"
#include "import/load_level.hpp"

namespace foothold::editor {
namespace {

void edit_or_notify(Game& game, const std::filesystem::path& file, const EditorOptions& options) {
    try {
        edit_file(game, file, options);
    } catch (const std::runtime_error& error) {
        game.notify(std::string("The level cannot be edited: ") + error.what());
    }
}

/// Beside the map, where its doors still lead to the same files.
std::filesystem::path unused_name_for(const LevelRequest& map) {
    std::string stem = to_utf8(map.file.stem());
    if (!map.level.empty()) stem += '-';
    for (const char symbol : map.level) stem += std::isalnum(static_cast<unsigned char>(symbol)) != 0 ? symbol : '_';
    return unused_name(map.file.parent_path() / path_from_utf8(stem), ".json");
}

void offer_conversion(Game& game, const LevelRequest& map, const Level& level, const EditorOptions& options) {
    const std::filesystem::path file = unused_name_for(map);
    const auto convert = [&game, file, options, text = write_level(level)] {
        try {
            write_new_file(file, text);
            edit_or_notify(game, file, options);
        } catch (const FileError& error) {
            game.notify(to_utf8(file.filename()) + ": " + error.what());
        }
    };
    ask(game, {"Edit a converted copy?",
               to_utf8(map.file.filename()) +
                   " is a Tiled or LDtk file, which Foothold never writes. A copy in Foothold's own format plays "
                   "the same, but has a theme's art instead of the map's.",
               {{"Write " + to_utf8(file.filename()) + " and edit that", convert}, {"Only play the map"}},
               1});
}

}  // namespace

void open_editor(Game& game, const LevelRequest& level, const EditorOptions& options) {
    const LoadedLevel loaded = load_level(level, disk());
    loaded.imported&& loaded.level ? offer_conversion(game, level, *loaded.level, options)
                                   : edit_or_notify(game, level.file, options);
}

}  // namespace foothold::editor
