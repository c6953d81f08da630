#pragma once

#include "solver/graph/survey.hpp"
#include "solver/playtest/playtest.hpp"

namespace foothold::solver {

/// The goals, doors, keys, coins and checkpoints that no search has touched.
std::vector<PlaytestFinding> list_untouched(const Problem& problem);

/// Floods finely around each of those, and around the nearest place to it. The survey adopts the new places that this
/// reaches. Returns whether there were any. Throws `Interrupted`.
bool reach_for_untouched(Survey& survey);

/// Where the part that is nearest to `place` was written. For a place of return that is its checkpoint.
Origin origin_near(const Level& level, const Rect& place);

}  // namespace foothold::solver
