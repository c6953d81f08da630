#pragma once

#include <vector>

#include "solver/heuristic/terrain.hpp"

namespace foothold::solver {

inline constexpr float no_launch = -1e30F;

/// The outline of all that a jump can reach, drawn generously: a flat top, and sides that slope away.
struct Flight {
    Flight(const Tuning& tuning, Abilities abilities, float jump_height, float jump_reach);

    float jump_height_px;
    /// How much height a pixel sideways uses up.
    float slope;
    /// How much range a pixel of falling gives back.
    float fall_gain;
    /// How far a flight may go one way before it turns, as it does to get round a ledge overhead.
    float stray_px;
    /// What a dash, an air jump and the forgiving rules add to any launch.
    float extra_rise_px;
    float extra_range_px;
    bool wall_jump;
};

/// Marks the cells that flights enter. `heights` has, for each cell, how high a launch from it goes, or `no_launch`.
void mark_flights(const Grid& grid, const Flight& flight, const std::vector<float>& heights, Terrain& terrain,
                  Budget& budget);

}  // namespace foothold::solver
