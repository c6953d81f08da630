#pragma once

#include <vector>

#include "solver/terrain.hpp"

namespace foothold::solver {

inline constexpr float no_launch = -1e30F;

/// The outline of all that a jump can reach, drawn generously: a flat top, and sides that slope away.
struct Flight {
    Flight(const Tuning& tuning, float jump_height, float jump_reach);

    float jump_height_px;
    /// How much height a pixel sideways uses up.
    float slope;
    /// What a dash and the forgiving rules add to any launch.
    float extra_rise_px;
    float extra_range_px;
    bool wall_jump;
};

/// Sets `rise_into` and `cross_into`. `heights` has, for each cell, how high a launch from it goes, or `no_launch`.
void mark_flights(const Grid& grid, const Flight& flight, const std::vector<float>& heights, Terrain& terrain,
                  Watch& watch);

}  // namespace foothold::solver
