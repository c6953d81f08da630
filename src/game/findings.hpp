#pragma once

#include "import/load_level.hpp"
#include "solver/playtest.hpp"

// Puts a playtest's findings into the designer's words.

namespace foothold {

/// Returns words that carry on a sentence: "after the switch at line 12 shut `gate`".
std::string why_of(const PlaytestFinding& finding, const World& world, const LevelSource& source);

/// The warning points at the part that is the cause, or else at the finding's own place.
Finding warning_of(const PlaytestFinding& finding, const World& world, const LevelSource& source);

}  // namespace foothold
