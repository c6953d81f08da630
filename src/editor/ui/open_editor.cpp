#include "editor/ui/screens.hpp"
#include "formats/map_file.hpp"
#include "game/disk.hpp"

namespace foothold::editor {

LevelRequest file_to_edit(const LevelRequest& level, const LoadedLevel& loaded) {
    if (!loaded.imported) return {level.file};
    return {map_file_of(map_of(level.file)), loaded.reading.level, level.solid};
}

void open_editor(Game& game, const LevelRequest& level, const EditorOptions& options) {
    try {
        edit_file(game, file_to_edit(level, load_level(level, disk())), options);
    } catch (const std::runtime_error& error) {
        game.notify(std::string("The level cannot be edited: ") + error.what());
    }
}

}  // namespace foothold::editor
