#pragma once

#include <functional>
#include <string>
#include <vector>

#include "level/level.hpp"

// Any door to a level ends play. This says which of them also finish the level, for the game and for every tool.

namespace foothold {

enum class DoorWay : std::uint8_t {
    onward,
    /// To its own level, or to an earlier level of its pack.
    back,
    /// To a file that is missing.
    nowhere
};

/// Tells where a door of one level leads, by its `to`.
using DoorWays = std::function<DoorWay(const std::string& to)>;

/// The doors that are no finish, by index among the triggers and in order. A door to nowhere never is one. A door back
/// is one only in a level that has no goal and no door onward. With no `ways`, every door leads onward.
std::vector<std::size_t> dead_ends_of(const Level& level, const DoorWays& ways);

}  // namespace foothold
