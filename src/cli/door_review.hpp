#pragma once

#include <map>
#include <memory>

#include "cli/level_files.hpp"
#include "sim/idling.hpp"

namespace foothold {

/// A level that `check` has read.
struct CheckedLevel {
    LevelRequest request;
    /// Its `level` has gone to `world`, which is null if there was an error.
    LoadedLevel loaded;
    std::unique_ptr<const World> world{};
    /// The level that each door leads to, by the door's index among the triggers.
    std::map<std::size_t, CheckedLevel*> doors{};
    /// The doors that are no finish.
    std::vector<std::size_t> dead_ends{};
    std::vector<Finding> findings{};
};

/// Warns of the doors that land outside their level, in a wall or where the player dies, and of automatic ones that
/// pass the player round for ever.
void review_doors(const std::vector<CheckedLevel*>& levels);

}  // namespace foothold
