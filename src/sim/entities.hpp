#pragma once

#include "sim/tick.hpp"

namespace foothold {

/// What each type of entity does to the player who touches it.
void touch_entity(Tick& tick, std::size_t index);

}  // namespace foothold
