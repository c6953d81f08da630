#pragma once

#include <span>

#include "game/input/input.hpp"
#include "sim/events.hpp"

namespace foothold {

/// Lets the player's hands feel the strongest of a tick's events.
void rumble_for(std::span<const Event> events, const Input& input);

}  // namespace foothold
