#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string_view>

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

/// The numbers of a grid's `cells`, which are streamed, and may come before the `columns` that give them a shape.
class CellNumbers {
public:
    /// Returns false, having reported it, if there are too many.
    bool take(JsonValue item, Reporter& reporter);

    [[nodiscard]] const std::deque<std::int64_t>& numbers() const { return numbers_; }
    /// Whether an item was reported, and whether that was for being a row in a list of its own.
    [[nodiscard]] bool faulty() const { return faulty_; }
    [[nodiscard]] bool nested() const { return nested_; }

private:
    std::deque<std::int64_t> numbers_;
    bool faulty_ = false;
    bool nested_ = false;
};

/// Adds a grid's parts to a level whose player and lists are read already. `source` is the level's text.
GridResult read_grid(JsonValue grid, const CellNumbers& cells, std::string_view source, Level& level,
                     Reporter& reporter);

}  // namespace foothold
