#pragma once

#include "game/screens/play_screen.hpp"

// The two menus that lie over a level. Each refers to the play screen below it.

namespace foothold {

std::unique_ptr<Screen> pause_menu(Game& game, PlayScreen& play);
std::unique_ptr<Screen> results_menu(Game& game, PlayScreen& play, bool new_best);

}  // namespace foothold
