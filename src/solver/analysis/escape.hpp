#pragma once

#include "solver/state/graph.hpp"

namespace foothold::solver {

/// Returns whether any keys keep a player alive from this state until they stand or swim, at or after the tick `until`.
///
/// It is a depth-first search. One that runs out of patience says yes, since its caller must not cry wolf.
bool can_escape(Graph& graph, const Node& from, Ticks until);

}  // namespace foothold::solver
