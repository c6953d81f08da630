#pragma once

#include "solver/heuristic/cache.hpp"
#include "solver/playtest.hpp"
#include "solver/state/graph.hpp"

// Finds where a player on the way to the goal dies of something that they could not know of.
//
// It goes along a route. Wherever the keys change, it tries carrying on as before, and every so often it tries letting
// go. If that ends in a death, it asks when the cause was first in view, and whether any keys still avoid it 0.3 s
// later.

namespace foothold::solver {

/// `route` leads from the start to a goal. Throws `Interrupted`.
void find_blind_spots(HeuristicCache& cache, const Moves& route, const std::function<void(PlaytestFinding)>& report);

}  // namespace foothold::solver
