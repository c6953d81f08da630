#pragma once

#include "game/game.hpp"
#include "game/play/session.hpp"
#include "game/play/watched_level.hpp"

namespace foothold {

/// Plays the level from the last checkpoint of `run`; or afresh, having said why, if the run no longer fits it.
/// While a very long run is being worked out, a bar lies over the present screen.
void resume_run(Game& game, WatchedLevel level, SessionOptions options, RunSlot slot, SavedRun run);

}  // namespace foothold
