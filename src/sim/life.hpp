#pragma once

#include "sim/tick.hpp"

// Checkpoints, death and the return from it.

namespace foothold {

inline constexpr Ticks respawn_delay_ticks = 24;

void reach_checkpoint(Tick& tick, std::size_t trigger);

/// Does nothing to a player who is already dead, or has finished.
void kill_player(Tick& tick);

/// The whole tick of a dead player.
void await_respawn(Tick& tick);

}  // namespace foothold
