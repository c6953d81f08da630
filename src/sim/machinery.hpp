#pragma once

#include "sim/tick.hpp"

// How parts change: switches, locks, crumbling, and coming back.

namespace foothold {

void start_countdown(Tick& tick, PartIndex part, Ticks ticks);

/// Acts on every countdown that ends now, and brings in the blocks that the player has got clear of.
void run_timers(Tick& tick);

/// Opens the locks that the player touches with their key, and sets off the blocks that the player stands on.
void touch_live_blocks(Tick& tick);

void throw_switch(Tick& tick, std::size_t trigger);

}  // namespace foothold
