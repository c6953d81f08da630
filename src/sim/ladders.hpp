#pragma once

#include "sim/tick.hpp"

namespace foothold {

/// Takes hold of a ladder, sets the velocity while on it, and lets go.
void climb(Tick& tick);

}  // namespace foothold
