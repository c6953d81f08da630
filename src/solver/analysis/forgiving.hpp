#pragma once

#include "solver/heuristic/heuristic.hpp"

namespace foothold::solver {

/// Replaces `route` with one whose narrowest window is wider, and measures it. Throws `Interrupted`, which loses
/// nothing.
///
/// The route search runs again, and admits a press only if it also works some ticks early and late. It then looks for a
/// way round the narrowest window that is left.
void make_forgiving(HeuristicCache& cache, Moves& route, std::optional<Difficulty>& difficulty);

}  // namespace foothold::solver
