#pragma once

#include "solver/analysis/survey.hpp"
#include "solver/playtest.hpp"

namespace foothold::solver {

/// The goals, doors, keys, powers, coins and checkpoints that no search has touched.
std::vector<PlaytestFinding> list_untouched(const Problem& problem);

/// Floods carefully around each of those, and finely where the player came close. It starts from the nodes from
/// `first` on, and the survey adopts the new places that it reaches. Throws `Interrupted`.
void reach_for_untouched(Survey& survey, NodeIndex first);

/// Where the part that is nearest to `place` was written. For a place of return that is its checkpoint.
Origin origin_near(const Level& level, const Rect& place);

}  // namespace foothold::solver
