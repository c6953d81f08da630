#pragma once

#include "solver/heuristic/heuristic.hpp"

namespace foothold::solver {

/// Beam search. All states move on together, `stride` ticks at a time, and only the most promising are kept. So its
/// cost is known beforehand, and a place that only looks near the goal cannot hold it up.
///
/// It replaces `route` with ever shorter ones, and doubles the beam's width until that leaves no state out. Where the
/// beam gets ahead of `route` and then dies out, A* goes on from there. Throws `Interrupted`, which loses nothing.
void shorten_route(HeuristicCache& cache, Moves& route, Ticks stride);

}  // namespace foothold::solver
