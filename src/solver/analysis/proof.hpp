#pragma once

#include "solver/heuristic/cache.hpp"

namespace foothold::solver {

/// Returns an argument that no keys at all can finish the level from the start, or nothing if there is none of this
/// kind.
///
/// It grants the player flight, and flood-fills the terrain from the start. Whatever a control in reach could take away
/// is then taken away, and it fills again. If no more controls come into reach and no finish has, the level is
/// impossible.
std::optional<std::string> why_impossible(HeuristicCache& cache);

}  // namespace foothold::solver
