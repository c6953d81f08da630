#pragma once

#include "studio/level_graph.hpp"

namespace foothold {

/// Warns of the doors that land outside their level, in a wall or where the player dies, and of automatic ones that
/// pass the player round for ever.
void review_doors(const std::vector<CheckedLevel*>& levels);

}  // namespace foothold
