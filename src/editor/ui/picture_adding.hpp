#pragma once

#include "editor/model/workbench.hpp"
#include "game/game.hpp"

// The ways by which a picture joins a level's theme. The game and the bench must outlive the dialogs.

namespace foothold::editor {

/// Lets the author browse for a picture, and then say what it is.
void ask_for_picture(Game& game, Workbench& bench);

/// Asks what a file that was dropped on the window is. It passes over maps.
void take_dropped_picture(Game& game, Workbench& bench, const std::filesystem::path& file);

}  // namespace foothold::editor
