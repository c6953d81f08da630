#pragma once

#include <set>
#include <string_view>
#include <vector>

#include "level/level.hpp"
#include "text/diagnostic.hpp"

// What makes a level valid as a whole, whichever kind of file it came from.

namespace foothold {

/// The first place at or above `box` that is clear of the blocks which are solid at the start.
Rect lifted_out_of_solids(Rect box, const Level& level);

/// Lifts a spawn that is sunk in a solid block, if twice the player's height is enough.
std::vector<Finding> settle_spawn(Level& level);

/// Warnings for what loads but is probably wrong.
std::vector<Finding> find_likely_slips(const Level& level);

/// These point into a level.
using Ids = std::set<std::string_view>;

/// What any source has among its `targets`.
Ids switched_ids(const Level& level);
/// What any door has for its `exit`.
Ids exit_ids(const Level& level);
/// What switches name, and what any lock names.
Ids named_ids(const Level& level);

/// Gives an error for each id that a switch or a lock names and nothing has, and takes it out. A block whose lock no
/// key opens becomes absent, or it would shut the player out for good.
std::vector<Finding> drop_broken_links(Level& level);

/// Warns of each part whose `needs` is more than the parts that act on it.
std::vector<Finding> find_unmet_needs(const Level& level);

/// Moves slopes to `slopes`, and to `blocks` the plain live blocks, such as one whose id no switch names.
/// If the level is a room, any id may yet be named.
void settle_unchanging_blocks(Level& level, bool is_room = false);

}  // namespace foothold
