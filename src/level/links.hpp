#pragma once

#include <set>
#include <string_view>
#include <vector>

#include "level/review.hpp"

// Switches name their `targets`, and blocks the key of their `lock`, by id.

namespace foothold {

/// These point into a level.
using Ids = std::set<std::string_view>;

/// What any switch has among its `targets`.
Ids switched_ids(const Level& level);
/// Those, and what any lock names.
Ids named_ids(const Level& level);

/// Gives an error for each id that a switch or a lock names and nothing has, and takes it out. A block whose lock no
/// key opens becomes absent, or it would shut the player out for good.
std::vector<Finding> drop_broken_links(Level& level);

/// Moves to `blocks` the live blocks that nothing can change, such as one whose id no switch names.
void settle_unchanging_blocks(Level& level);

}  // namespace foothold
