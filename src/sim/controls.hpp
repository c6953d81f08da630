#pragma once

#include "sim/tick.hpp"

namespace foothold {

/// Turns the keys into velocity: running, jumping, climbing and the abilities. It does not move the player.
void obey_keys(Tick& tick);

/// Throws the player upwards, as a jump, a spring or a stomp does. Holding Jump keeps gravity off for `hold_ticks`.
void launch(Player& player, Speed speed, Ticks hold_ticks);

}  // namespace foothold
