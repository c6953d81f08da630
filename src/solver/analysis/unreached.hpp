#pragma once

#include "solver/analysis/survey.hpp"
#include "solver/playtest.hpp"

namespace foothold::solver {

/// Runs the route search to each goal, door, key, power, coin and checkpoint that no search has touched. The survey
/// takes in each way that is found. Returns a finding for each thing that is still not touched. Throws `Interrupted`.
std::vector<PlaytestFinding> search_for_unreached(Survey& survey);

}  // namespace foothold::solver
