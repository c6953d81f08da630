#pragma once

#include "game/game.hpp"

// A file or a folder that is dropped on the window.

namespace foothold {

/// Whether it is meant to be a level, a map, a map's own file, a pack.json or the folder of one. It may have errors.
bool can_be_played(const std::filesystem::path& file);

/// It is false, and says so, while a question or a job is open over the editor.
bool may_leave_for_drop(Game& game);

/// Opens it as naming it on the command line would. If it does not load, the present screen stays, under the reason.
void play_dropped(Game& game, const std::filesystem::path& file);

}  // namespace foothold
