#pragma once

#include "solver/heuristic/cache.hpp"
#include "solver/state/trail.hpp"

// The flights of a route, and whether there is another way down than a leap.

namespace foothold::solver {

/// From the last tick with something underfoot to the next. A wall, a bounce, water and an updraft count.
struct Leap {
    Ticks took_off = 0;
    Ticks landed = 0;
};

/// Returns the leap that is under way at this tick, or else the next. If there is none, it is the trail's last tick.
Leap leap_at(const World& world, const Trail& trail, Ticks tick);

/// A route may take a long drop only because that is quick. Returns whether some other way gets as near to the goal,
/// and never falls further than `deepest`. The trail is from the start. Throws `Interrupted`.
bool has_gentler_way(HeuristicCache& cache, const Trail& trail, Leap leap, Length deepest);

}  // namespace foothold::solver
