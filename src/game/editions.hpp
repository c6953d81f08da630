#pragma once

#include "import/load_level.hpp"
#include "sim/replay.hpp"

// The files that belong to a level by their place and name.

namespace foothold {

/// When a level's play changes, its old edition is kept as earlier/NAME.json, then earlier/NAME.2.json, and so on.
/// From the oldest.
std::vector<LevelRequest> earlier_editions(const LevelRequest& level);

/// A level's fastest known route, from which its medals follow, is records/NAME.json.
std::filesystem::path record_file_of(const LevelRequest& level);
/// Nothing if there is none that reaches the goal. Whether it still fits the level is for the caller to ask.
std::optional<Replay> solvers_record(const LevelRequest& level);

}  // namespace foothold
