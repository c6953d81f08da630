#pragma once

#include "game/game.hpp"
#include "game/play/session.hpp"

// The ways from screen to screen, so that the screens need not know each other.

namespace foothold {

/// `first_play` applies to the first level that is chosen from it.
void open_title(Game& game, SessionOptions first_play = {});
/// Over the present screen, to which Back returns.
void open_level_menu(Game& game, Pack pack, SessionOptions first_play = {});
void open_options(Game& game);
void open_controls(Game& game, Device device);
void open_ending(Game& game);

/// Over the present screen, until it is dismissed.
void show_load_failure(Game& game, Diagnostics diagnostics);

/// Plays a level, or shows why it cannot be loaded. A level of the pack goes on with the run that was left in it,
/// unless the player arrives at a place of their own or the play is recorded.
void open_level(Game& game, const LevelRequest& level, SessionOptions options = {},
                const std::optional<Arrival>& arrival = {});

}  // namespace foothold
