#pragma once

#include "sim/world.hpp"
#include "views/scene/stage.hpp"

namespace foothold {

/// Draws pickups, springs and enemies. `blend` is how far the picture is from the last tick to this one.
void draw_entities(const Stage& stage, const World& world, const State& state, double blend);

}  // namespace foothold
