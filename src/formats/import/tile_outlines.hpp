#pragma once

#include <set>

#include "formats/import/source_map.hpp"

namespace foothold::importing {

/// What a tile with no shapes of its own fills: its cell or, if its picture spans several cells, all of those.
Area area_filled_by(const Layer& layer, const Cell& cell, const Tile& tile);

/// Whether a tile with no shapes of its own is a slope, by a `slope` property or by its name or class.
bool is_slope(const Tile& tile);

/// Works out the shapes of the slope tiles on one layer.
class SlopeFinder {
public:
    explicit SlopeFinder(const Layer& layer) : layer_(layer) {}

    /// By the two heights in its `slope`, left then right; failing that, rising towards the neighbour that it has.
    [[nodiscard]] Outline outline_of(const Cell& cell, const Tile& tile);

private:
    bool has_neighbour(const Cell& cell, Vec direction);

    const Layer& layer_;
    /// Made when first needed.
    std::set<std::pair<double, double>> filled_;
};

}  // namespace foothold::importing
