#pragma once

#include <optional>

#include "solver/graph/novelty.hpp"

namespace foothold::solver {

/// Floods all that a living player can reach, coarsely and then with `mesh`, and returns the first route that it meets.
///
/// It needs no estimates, so it finds the routes that they lead away from. If it returns nothing, every place that the
/// mesh reaches has been tried. That is strong evidence and no proof: every mesh merges states.
/// Throws `Interrupted`.
std::optional<Moves> try_everything(Problem& problem, const Mesh& mesh);

}  // namespace foothold::solver
