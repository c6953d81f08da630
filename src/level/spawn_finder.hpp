#pragma once

#include <functional>

#include "geometry/spatial_index.hpp"
#include "level/level.hpp"

namespace foothold {

/// Finds where the player could start in a level that does not say exactly. The level must outlive it.
class SpawnFinder {
public:
    SpawnFinder(const Level& level, Length tile);

    /// Tries `wanted`, and every place nearby that is flush with an obstacle.
    [[nodiscard]] std::optional<Point> nearest_free(Point wanted) const;
    /// On the ground, in the best pocket, away from enemies; of equals, the leftmost and then the lowest.
    /// A place that `is_preferred` comes before all others.
    [[nodiscard]] std::optional<Point> safest(const std::function<bool(const Rect&)>& is_preferred) const;
    /// Whether the player fits there, and touches nothing that would kill it or end the level.
    [[nodiscard]] bool is_safe(const Rect& box) const { return is_free(box) && !dangers_.any_overlapping(box); }

private:
    [[nodiscard]] bool is_free(const Rect& box) const;
    [[nodiscard]] Rect slope_under(std::size_t slope, const Rect& box) const;
    [[nodiscard]] std::vector<Rect> standing_places() const;

    const Level& level_;
    Length tile_;
    Size size_;
    SpatialIndex obstacles_;
    SpatialIndex dangers_;
    SpatialIndex enemies_;
    SpatialIndex slopes_;
};

}  // namespace foothold
