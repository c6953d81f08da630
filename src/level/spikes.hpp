#pragma once

#include <optional>

#include "geometry/spatial_index.hpp"
#include "level/level.hpp"

namespace foothold {

/// Finds what spikes are fixed to.
class SupportFinder {
public:
    explicit SupportFinder(const Level& level);

    /// Away from the block that `box` rests on: a floor first, then a ceiling, then a wall.
    [[nodiscard]] std::optional<Facing> facing_of(const Rect& box) const;

    [[nodiscard]] bool is_solid(Point point) const {
        return solids_.any_overlapping(rect_at(point, {one_unit, one_unit}));
    }

private:
    SpatialIndex solids_;
    SpatialIndex one_ways_;
};

/// The half of a cell of spikes that hurts.
Rect half_next_to_support(Rect cell, Facing facing);

}  // namespace foothold
