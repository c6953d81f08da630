#pragma once

#include "game/game.hpp"

namespace foothold::editor {

/// Plays the level as it is, saved or not, over the editor, to which F2 returns. With `start`, the player begins
/// there, or as little above it as has room, and comes back there after a death. Nothing counts as progress.
void try_level(Game& game, Level level, std::optional<Point> start, bool trace);

}  // namespace foothold::editor
