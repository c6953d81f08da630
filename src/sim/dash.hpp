#pragma once

#include "sim/tick.hpp"

namespace foothold {

/// Starts, continues, ends and refills the eight-way dash.
void dash(Tick& tick);

}  // namespace foothold
