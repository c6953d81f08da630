#pragma once

#include "solver/timing/trial.hpp"

namespace foothold::solver {

/// Measures every leg of a route from the start, and works out how often a player with inexact hands dies on it.
/// Throws `Interrupted`.
Difficulty difficulty_of(Problem& problem, const Estimator& estimate, const Moves& route);

}  // namespace foothold::solver
