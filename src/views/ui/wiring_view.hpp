#pragma once

#include "sim/world.hpp"
#include "views/ui/ui.hpp"
#include "views/viewport.hpp"

namespace foothold {

/// Draws the inspector's view of what makes parts react: how far each hunter sees, the links from sources to their
/// targets, and the tally of each target that has `needs`.
void draw_wiring(const Ui& ui, const Viewport& viewport, const World& world, const State& state);

}  // namespace foothold
