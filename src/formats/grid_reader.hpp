#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "formats/json_document.hpp"
#include "level/level.hpp"

namespace foothold {

struct GridResult {
    /// All of the grid, with its empty cells.
    std::optional<Rect> extent;
    /// Where its `P` puts the player, and where that is written.
    std::optional<Point> spawn;
    Origin spawn_origin;
};

/// Adds a grid's parts to a level whose player and lists are read already.
/// `cells` holds the numbers of the grid's `cells`, which were streamed.
GridResult read_grid(JsonValue grid, const std::vector<std::int64_t>& cells, Level& level, Reporter& reporter);

}  // namespace foothold
