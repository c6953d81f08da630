#pragma once

#include "sim/tick.hpp"

namespace foothold {

/// Lets this tick's motion of the blocks carry and push the player. Returns false if they leave no room.
bool ride_moving_blocks(Tick& tick);

}  // namespace foothold
