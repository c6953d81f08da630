#pragma once

#include <functional>

#include "editor/model/document.hpp"
#include "game/game.hpp"

// The ways into the editor's screens.

namespace foothold::editor {

struct Answer {
    std::string label;
    /// Called once the question has gone.
    std::function<void()> action = [] {};
    /// It is shown dimly at the right, and loses its start if it is too long, as it may be a path.
    std::string note{};
};

struct Question {
    std::string title;
    std::string text;
    /// The first is selected at the start.
    std::vector<Answer> answers;
    /// The one that Esc gives, which must lose nothing.
    std::size_t harmless = 0;
};

/// Puts it over the present screen, to be answered with the mouse or the keys.
void ask(Game& game, Question question);

/// Plays the level as it is, saved or not, over the editor, to which F2 returns. With `start`, the player begins
/// there, or as little above it as has room, and comes back there after a death. Nothing counts as progress.
/// Doors lead on to other levels. The keys of `opening` are played first.
void try_level(Game& game, const Document& document, std::optional<Point> start, bool trace, KeyScript opening = {});

/// Does what it is given once unsaved work is saved or given up.
using Leave = std::function<void(const std::function<void()>&)>;

/// How the author comes to a file.
struct Visit {
    EditorOptions options{};
    /// The level that it is a room of. If this is not given, it is looked for.
    std::optional<std::filesystem::path> host{};
    /// The room that was edited before. The view is then of the rooms, with that one selected.
    std::optional<std::filesystem::path> from_room{};
};

struct PackVisit {
    /// The pack.json, which need not exist yet.
    std::filesystem::path file;
    bool trace = false;
    /// The one to select.
    std::filesystem::path level{};
    /// Levels to list in it.
    std::vector<std::filesystem::path> additions{};
    /// What to tell the author first.
    std::string greeting{};
};

/// Offers a new game, the recent ones and any other, over the present screen.
void ask_for_game(Game& game);

// Each of these replaces all screens.

/// A level, a map, a folder or a pack.json. With no file it is `ask_for_game`.
void open_editor(Game& game, const LevelRequest& level, const EditorOptions& options);
/// A level or a map. If nothing of it can be shown, its errors are, until it is mended.
void visit_file(Game& game, LevelRequest level, Visit visit);
/// `level` is a `file_to_edit`. Throws `std::runtime_error` as `EditedFile` does.
void edit_file(Game& game, const LevelRequest& level, const Visit& visit);
void open_pack(Game& game, const PackVisit& visit);

/// What is edited for `level`: itself or, for a map, its own file.
LevelRequest file_to_edit(const LevelRequest& level, const LoadedLevel& loaded);

}  // namespace foothold::editor
