#pragma once

#include <functional>

#include "game/game.hpp"

// The ways into the editor's screens.

namespace foothold::editor {

struct Answer {
    std::string label;
    /// Called once the question has gone.
    std::function<void()> action = [] {};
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
/// The keys of `opening` are played first.
void try_level(Game& game, Level level, std::optional<Point> start, bool trace, KeyScript opening = {});

/// As `edit_file`, but if the level does not load, a notice says why.
void open_editor(Game& game, const LevelRequest& level, const EditorOptions& options);

/// What is edited for `level`: itself or, for a map, its own file.
LevelRequest file_to_edit(const LevelRequest& level, const LoadedLevel& loaded);

/// Replaces all screens by the editor. Throws `std::runtime_error` as `EditedFile` does.
void edit_file(Game& game, const LevelRequest& level, const EditorOptions& options);

}  // namespace foothold::editor
