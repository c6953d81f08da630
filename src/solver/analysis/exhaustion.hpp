#pragma once

#include <optional>

#include "solver/state/graph.hpp"

namespace foothold::solver {

/// Floods all that a living player can reach, coarsely and then finely, and returns the first route that it meets.
///
/// It needs no estimates, so it finds the routes that they lead away from. If it returns nothing, every place that the
/// flood reaches has been tried. That is strong evidence and no proof: every mesh merges states.
/// The finest meshes get only a share of the work in a large level, to which `more_work` adds.
/// Throws `Interrupted`.
std::optional<Moves> try_everything(Problem& problem, std::size_t more_work);

}  // namespace foothold::solver
