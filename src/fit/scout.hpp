#pragma once

#include <functional>

#include "level/level.hpp"

namespace foothold::fit {

/// Where a player of no great skill gets to.
struct Reach {
    /// The player's box wherever it stood, climbed or swam. None if it never lands.
    std::vector<Rect> footholds;
    bool finishes = false;
    /// Whether there was nothing left to try.
    bool complete = true;
};

enum class Scouting : std::uint8_t { everywhere, until_finish };

/// Plays a few plain moves from every place that they lead to, with the enemies taken out. It proves nothing, as the
/// solver does, but it is quick enough to compare many readings of a map.
/// The doors among `dead_ends` are no finish.
Reach scout(Level level, std::vector<std::size_t> dead_ends, Scouting scouting, const std::function<bool()>& cancelled);

}  // namespace foothold::fit
