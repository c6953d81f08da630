#pragma once

#include <vector>

#include "solver/neighbourhood.hpp"

namespace foothold::solver {

/// Fills `moves` with the keys that could do something new, the simplest first. `held` is not among them.
void list_moves(const Tuning& tuning, const Player& player, Keys held, const Neighbourhood& near,
                std::vector<Keys>& moves);

}  // namespace foothold::solver
