#pragma once

#include "sim/world.hpp"
#include "views/scene/stage.hpp"

namespace foothold {

/// The fixed one-way blocks.
void draw_planks(const Stage& stage, const World& world);

/// The blocks that move, crumble, unlock or are switched, and the tracks of those that move.
/// `blend` is how far the picture is from the last tick to this one.
void draw_live_blocks(const Stage& stage, const World& world, const State& state, double blend);

}  // namespace foothold
