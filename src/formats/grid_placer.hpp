#pragma once

#include "formats/grid_legend.hpp"

namespace foothold {

/// Turns a grid's cells into the parts of a level.
class GridPlacer {
public:
    GridPlacer(Length cell, Level& level, Reporter& reporter) : cell_(cell), level_(level), reporter_(reporter) {}

    /// Returns false, having reported it, once the level is past a limit.
    bool place(const CellRect& cells, const CellMeaning& meaning, Origin origin);
    /// Spikes face away from their support, so they wait until all blocks are placed.
    void place_spikes();

    [[nodiscard]] std::optional<Point> spawn() const { return spawn_; }
    [[nodiscard]] Origin spawn_origin() const { return spawn_origin_; }

private:
    Length cell_;
    Level& level_;
    Reporter& reporter_;
    std::optional<Point> spawn_;
    Origin spawn_origin_;
    std::vector<Trigger> spikes_;
};

}  // namespace foothold
