#pragma once

#include "sim/tick.hpp"

namespace foothold {

/// Acts on the triggers, pickups and enemies along the whole way travelled in this tick, in the order of travel.
void meet_triggers_and_entities(Tick& tick);

}  // namespace foothold
