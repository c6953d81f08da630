#pragma once

#include "solver/state/graph.hpp"

namespace foothold::solver {

/// Fills `moves` with the keys that could do something at `node`. Those that it holds come first, and then the others
/// from the simplest.
void list_moves(const Graph& graph, const Node& node, std::vector<Keys>& moves);

}  // namespace foothold::solver
