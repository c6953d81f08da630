#pragma once

#include "solver/analysis/place_graph.hpp"
#include "solver/playtest.hpp"
#include "solver/state/problem.hpp"

namespace foothold::solver {

/// Finds why the player is trapped in `state`, by experiment. It puts one thing right, such as a key that was left or a
/// gate that was shut, and asks `gets_out`. The first thing that lets the player out is the cause.
/// `worn` has the parts that are lost, or are being lost.
Cause cause_of_trap(const Problem& problem, const State& state, const Losses& worn,
                    const std::function<bool(const State&)>& gets_out);

}  // namespace foothold::solver
