#include "editor/ui/file_browser.hpp"
#include "editor/ui/folders.hpp"
#include "game/disk.hpp"
#include "studio/own_games.hpp"
#include "studio/starters.hpp"

namespace foothold::editor {
namespace {

namespace fs = std::filesystem;

/// More would not fit the smallest window.
constexpr std::size_t most_recent_shown = 6;

void open_game(Game& game, const fs::path& folder, std::string greeting = {}) {
    game.named_paths().add(folder);
    open_pack(game, {.file = in_full(folder / pack_file_name), .greeting = std::move(greeting)});
}

void start_game(Game& game, const std::string& name) {
    const fs::path folder = folder_for_new_game(name);
    const Diagnostics faults = write_new_game(folder, name);
    if (faults.empty()) {
        return open_game(game, folder,
                         "Your game is in the folder " + printable(to_utf8(folder)) +
                             ". It starts with a few levels, to change or to take out. Enter edits this one.");
    }
    ask(game, {"The game was not made", faults.front().file + ": " + faults.front().message, {{"OK"}}});
}

std::string without_outer_spaces(std::string text) {
    text.erase(0, text.find_first_not_of(' '));
    text.erase(text.find_last_not_of(' ') + 1);
    return text;
}

void ask_for_name(Game& game) {
    choose(game,
           {.title = "The name of your game",
            .about = "It goes in " + to_utf8(games_folder()),
            .verb = "Create",
            .typed = "My game",
            .searches = false,
            .check = [](const std::string& name) { return without_outer_spaces(name).empty() ? "Type a name" : ""; },
            .take = [&game](const std::string& name) { start_game(game, without_outer_spaces(name)); }});
}

void browse_for_game(Game& game) {
    const fs::path start = is_folder(games_folder()) ? games_folder() : games_folder().parent_path();
    browse(game, {"Open a game, a level or a map", "Open", Browsing::Wanted::game, real_path(start), "",
                  [&game](const fs::path& file) { open_editor(game, {file}, {}); }});
}

std::string name_of_game_in(const fs::path& folder) {
    const std::optional<PackFile> pack = load_file<PackFile>(folder / pack_file_name, disk(), read_pack).value;
    return printable(pack && !pack->name.empty() ? pack->name : to_utf8(folder.filename()));
}

}  // namespace

void ask_for_game(Game& game) {
    SaveFolder saves(game.profile().folder());
    std::vector<fs::path> recent = recent_games(saves);
    for (std::string& notice : saves.take_notices()) game.warn(std::move(notice));
    recent.resize(std::min(recent.size(), most_recent_shown));

    Question question{"Make a game",
                      recent.empty() ? "A new game starts with a few levels, which you can change."
                                     : "Start a new game, or go on with one.",
                      {{"New game…", [&game] { ask_for_name(game); }}}};
    for (const fs::path& folder : recent)
        question.answers.push_back(
            {name_of_game_in(folder), [&game, folder] { open_game(game, folder); }, to_utf8(folder)});
    question.answers.push_back({"Open another…", [&game] { browse_for_game(game); }});
    question.harmless = question.answers.size();
    question.answers.push_back({"Back"});
    ask(game, std::move(question));
}

}  // namespace foothold::editor
