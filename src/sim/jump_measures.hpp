#pragma once

#include <vector>

#include "level/tuning.hpp"

namespace foothold {

/// What an author designs by.
struct JumpMeasures {
    Length tap_height;
    Length full_height;
    /// How far a running, held jump goes before it is back at the height of its start.
    Length reach;
};

/// Measures by running the physics on open ground.
JumpMeasures measure_jump(const Tuning& tuning);

/// The way of a running, held jump to the right, a point a tick, from (0, 0) until it is back at that height.
std::vector<Point> jump_arc(const Tuning& tuning);

}  // namespace foothold
