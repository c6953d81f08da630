#pragma once

#include "solver/heuristic/grid.hpp"

// A rough and generous judgement of where the player can go, made from the level's shapes without playing it.
// The proof relies on `wall` and `shut`, so those must never be set where the player can be.

namespace foothold::solver {

/// What a cell of the grid is like to pass through.
struct Cell {
    /// It is in a block or a hazard that never goes away.
    bool wall : 1 = false;
    /// It is in one that a key or a switch could take away.
    bool shut : 1 = false;
    /// It is in a block that crumbles, which opens the way down only, or under a slope.
    bool brittle : 1 = false;
    /// The player can stand at its bottom edge.
    bool floor : 1 = false;
    /// The player can jump off its side.
    bool solid : 1 = false;
    /// Some jump, spring or ladder seems to bring the player up into it, or into it going left or right.
    bool rise_into : 1 = false;
    bool leftwards_into : 1 = false;
    bool rightwards_into : 1 = false;
};

using Terrain = std::vector<Cell>;

Terrain terrain_of(const Grid& grid, Problem& problem, FactsId facts);

inline constexpr float no_launch = -1e30F;

/// Marks the cells that flights enter. `heights` has, for each cell, how high a launch from it goes, or `no_launch`.
void mark_flights(const Grid& grid, Problem& problem, Abilities abilities, const std::vector<float>& heights,
                  Terrain& terrain);

/// Returns how much further these abilities carry a flight, in any direction.
Length lift_of(Abilities abilities, const Problem& problem);

}  // namespace foothold::solver
