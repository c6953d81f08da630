#pragma once

#include "views/scene/pursuers.hpp"
#include "views/ui/ui.hpp"
#include "views/viewport.hpp"

namespace foothold {

/// Marks the edge of the window behind which something chases the player, with a glow that grows as it comes nearer.
void draw_pursuer_marks(const Ui& ui, const Viewport& viewport, const World& world, Ticks tick,
                        std::span<const Threat> chasers);

}  // namespace foothold
