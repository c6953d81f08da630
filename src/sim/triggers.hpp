#pragma once

#include "sim/tick.hpp"

// What each type of trigger does.

namespace foothold {

/// Notes that the player is in a trigger, without acting on it. Returns false if the trigger is absent.
bool occupy_trigger(Tick& tick, std::size_t index);

/// Also serves for pressing Up in a door that was entered earlier.
void enter_trigger(Tick& tick, std::size_t index);
void leave_trigger(Tick& tick, std::size_t index);

}  // namespace foothold
