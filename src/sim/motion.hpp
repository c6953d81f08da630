#pragma once

#include "sim/tick.hpp"

// The heart of the game: move and resolve horizontally, apply gravity, move and resolve vertically.

namespace foothold {

void move_horizontally(Tick& tick);
void apply_gravity(Tick& tick);
/// Also decides whether the player is grounded.
void move_vertically(Tick& tick);

/// Not rising, with support at most the offset below the feet.
constexpr bool is_grounded(const Rect& box, Velocity velocity, const Obstacles& obstacles) {
    return velocity.y >= Speed{} && rests_against<Axis::y>(box, 1, obstacles);
}

/// For after a block has come, gone or moved.
inline void recheck_ground(Tick& tick) {
    tick.player.grounded = is_grounded(tick.box(), tick.player.velocity, tick.obstacles_in(tick.box()));
}

}  // namespace foothold
