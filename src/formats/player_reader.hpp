#pragma once

#include "formats/json_document.hpp"
#include "level/level.hpp"

namespace foothold {

/// Reads a level's `player` into its preset and tuning.
void read_player(JsonValue object, Level& level, Reporter& reporter);

}  // namespace foothold
