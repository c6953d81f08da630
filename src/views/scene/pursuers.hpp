#pragma once

#include <vector>

#include "sim/world.hpp"

// What can hurt the player, and which of that is coming for them.

namespace foothold {

struct Threat {
    PartRef part;
    /// For a cannon, this is the box of its shot that is nearest to the player.
    Rect box;
};

/// Returns the hazards, enemies and cannons' shots that are in `area` now.
std::vector<Threat> threats(const World& world, const State& state, const Rect& area);

/// Returns the threats in `area` that chase the player: a hunter that has seen them, a part on a one-way journey that
/// brings it nearer, or a distant cannon's shot that is on its way to them and cannot be outrun.
std::vector<Threat> pursuers(const World& world, const State& state, const Rect& area);

}  // namespace foothold
