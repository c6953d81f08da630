#pragma once

#include <functional>

#include "support/levels.hpp"

// Generators for RapidCheck properties. Edges lie on a coarse grid or within about the offset of it, so that flush
// contacts and exact fits are the rule and not the exception.

namespace foothold::testing_support {

/// From `least` to `most`, both included.
int pick(int least, int most);

/// Fixed blocks round a free spawn, and a tuning that ranges from the usual to the absurd.
Level random_room();
void add_moving_blocks(Level& level);
void add_slopes(Level& level);
/// Every kind of trigger and entity, and blocks that crumble, unlock and are switched.
void add_other_parts(Level& level);
/// Crates, and enemies that chase or hop, each in a place that is free at the start.
void add_bodies(Level& level);
/// All of the above, with plates, tallies, health, and parts that blink, break or signal.
Level random_level();

std::vector<Keys> random_keys();

/// Fails the running test if RapidCheck finds a case against `property`. `RC_PARAMS` sets the seed and the count.
void check_property(const std::function<void()>& property);

/// The level and keys in a form to put in a failure's log.
std::string describe(const Level& level, const std::vector<Keys>& keys);

template <typename Change>
void change_stops(Travel& travel, const Change& change) {
    std::vector<Point> stops = travel.path.stops();
    for (Point& stop : stops) change(stop);
    travel.path = Path(stops);
}

}  // namespace foothold::testing_support
