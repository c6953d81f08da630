#pragma once

#include "sim/world.hpp"
#include "solver/solver.hpp"
#include "views/scene/stage.hpp"

// The painters that keep nothing from frame to frame.

namespace foothold {

/// The fixed one-way blocks.
void draw_planks(const Stage& stage, const World& world);

/// The blocks that move, crumble, unlock or are switched, and the tracks of those that move.
/// `blend` is how far the picture is from the last tick to this one.
void draw_live_blocks(const Stage& stage, const World& world, const State& state, double blend);

/// Draws pickups, springs and enemies. `blend` is how far the picture is from the last tick to this one.
void draw_entities(const Stage& stage, const World& world, const State& state, double blend);

struct HeroLook {
    /// Squash and stretch.
    Spot stretch{1, 1};
    Colour tint{};
    bool cheering = false;
};

/// Draws the hero in `box`, in the pose that `player` calls for.
void draw_hero(const Stage& stage, const Player& player, const Rect& box, const HeroLook& look = {});

/// Tints the area that a search reached.
void draw_reached_area(const Stage& stage, const Solution& solution);

/// The route; or, if there is none, the area reached and the way to the closest point.
void draw_solution(const Stage& stage, const Solution& solution, Size player);

}  // namespace foothold
