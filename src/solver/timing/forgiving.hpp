#pragma once

#include "solver/heuristic/heuristic.hpp"

namespace foothold::solver {

/// Replaces `route` with the one whose windows are widest, which a person would find easiest to copy, and measures it.
/// Throws `Interrupted`, which loses nothing.
void make_forgiving(HeuristicCache& cache, Moves& route, std::optional<Difficulty>& difficulty);

}  // namespace foothold::solver
