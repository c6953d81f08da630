#pragma once

#include "sim/simulation.hpp"
#include "views/ui/ui.hpp"
#include "views/viewport.hpp"

namespace foothold {

/// Shows collision as the simulation sees it: every box by kind, and the player's numbers and contacts.
/// For a frozen tick it adds the wanted and the resolved box of each move, and a magnified view of the offset.
void draw_inspector(const Ui& ui, const Viewport& viewport, const Simulation& simulation, bool frozen);

}  // namespace foothold
