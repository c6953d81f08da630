#include "editor/ui/picture_adding.hpp"

#include "editor/ui/file_browser.hpp"
#include "editor/ui/folders.hpp"
#include "editor/ui/picture_screen.hpp"

namespace foothold::editor {

void ask_for_picture(Game& game, PictureTarget target) {
    // An artist's files mostly lie together, and far from the game.
    static std::filesystem::path last_folder;
    const std::filesystem::path own =
        target.bench != nullptr ? target.bench->document().folder() : target.pack->file().parent_path();
    browse(game, {"Add a picture, or Aseprite's JSON", "Open", Browsing::Wanted::picture,
                  is_folder(last_folder) ? last_folder : own, "", [&game, target](const std::filesystem::path& file) {
                      last_folder = file.parent_path();
                      ask_about_pictures(game, target, {file});
                  }});
}

void take_dropped_picture(Game& game, PictureTarget target, const std::filesystem::path& file) {
    ask_about_pictures(game, target, {in_full(file)});
}

}  // namespace foothold::editor
