#pragma once

#include <cstdint>

#include "level/level.hpp"

// Makes one level of several.

namespace foothold {

/// For a level whose text is not the first of several: its origins count from `start`, and are in none of the lists
/// of the first.
void move_origins(Level& level, std::uint32_t start);

/// Adds the parts, rooms and art of `other`, moved `by`. `folder` leads from the level's file to that of `other`, and
/// is empty or ends with a slash.
void add_parts(Level& level, const Level& other, Point by, const std::string& folder);

/// A theme that a file in `folder` names, as a file beside that folder would. `folder` is empty or ends in a slash.
Theme seen_from_outside(Theme theme, const std::string& folder);

}  // namespace foothold
