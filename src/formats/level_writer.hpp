#pragma once

#include <string>

#include "level/level.hpp"

namespace foothold {

/// The level as strict JSON in format 1, a part to a line, with every default left out.
/// It reads back to a level that plays the same. Scenery has no place in the format, and is not written.
std::string write_level(const Level& level);

}  // namespace foothold
