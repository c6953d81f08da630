#include "editor/ui/picture_adding.hpp"

#include "editor/model/references.hpp"
#include "editor/ui/file_browser.hpp"
#include "editor/ui/folders.hpp"
#include "editor/ui/picture_giving.hpp"
#include "editor/ui/picture_screen.hpp"
#include "text/wording.hpp"

namespace foothold::editor {
namespace {

void confirm_taking_out(Game& game, PictureTarget target, const std::string& name) {
    const auto take_out = [&game, target, name] {
        try {
            const OwnTheme theme = theme_for_pictures(target);
            const std::filesystem::path former = theme.take_out(name, game.named_paths());
            target.tell(in_backticks(name) + " is out of the theme. The old theme.json is kept as " +
                        reference_to(former, theme.folder().parent_path()));
        } catch (const std::runtime_error& error) {
            target.tell(std::string("Not done: ") + error.what(), true);
        }
    };
    ask(game,
        {"Take " + in_backticks(name) + " out of the theme?",
         "What has this picture gets the usual one. Undo does not take that back, but its file stays, to add again.",
         {{"Take it out", take_out}, {"Keep it"}},
         1});
}

}  // namespace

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

void ask_to_take_picture_out(Game& game, PictureTarget target) {
    std::vector<Choice> choices;
    try {
        for (const auto& [name, file] : pictures_listed_in(theme_for_pictures(target).json()))
            choices.push_back({name, to_utf8(path_from_utf8(file).filename())});
    } catch (const std::runtime_error& error) {
        return target.tell(error.what(), true);
    }
    if (choices.empty()) return target.tell("No picture has been added to the theme yet. Click + Picture.");
    choose(game, {.title = "The game's pictures",
                  .about = "Pick one to take out of the theme",
                  .verb = "Take out",
                  .choices = choices,
                  .check =
                      [choices](const std::string& name) {
                          return std::ranges::count(choices, name, &Choice::text) > 0 ? "" : "Pick one of these";
                      },
                  .take = [&game, target](const std::string& name) { confirm_taking_out(game, target, name); }});
}

}  // namespace foothold::editor
