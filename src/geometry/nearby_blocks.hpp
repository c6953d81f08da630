#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "sweep.hpp"

namespace foothold {

/// The result of the broad phase: the blocks near one box, as short lists to loop over.
///
/// A subclass asks its index for a generous area, and is asked again only when the box leaves that. So a move costs the
/// same among any number of blocks. The lists may hold more than was asked for, which never changes a result.
class NearbyBlocks {
public:
    /// Makes sure that the lists hold all that touches `area`. It may rebuild them.
    void cover(const Rect& area) {
        if (!contains(covered_, area)) [[unlikely]]
            gather(area);
    }

    [[nodiscard]] std::span<const Obstacle> obstacles() const { return obstacles_; }
    /// The obstacles that are slopes.
    [[nodiscard]] std::span<const Obstacle> slopes() const { return obstacles().first(slope_count_); }
    /// The obstacles that can move, come or go.
    [[nodiscard]] std::span<const Obstacle> live_obstacles() const { return obstacles().subspan(fixed_count_); }

protected:
    NearbyBlocks() = default;
    NearbyBlocks(const NearbyBlocks&) = default;
    NearbyBlocks(NearbyBlocks&&) = default;
    NearbyBlocks& operator=(const NearbyBlocks&) = default;
    NearbyBlocks& operator=(NearbyBlocks&&) = default;
    ~NearbyBlocks() = default;

    /// Sets `covered_` to `area` or more, and lists all that is within `touching_distance` of that.
    virtual void gather(const Rect& area) = 0;

    /// What to cover next, when `area` has left `last`. Most of the margin goes where the box is heading.
    static constexpr Rect area_ahead(const Rect& area, const Rect& last, Length margin) {
        const Rect around = padded(area, margin);
        if (!overlaps(area, last)) return around;
        const Length lead = margin * 2 / 3;
        const int right = (area.right() > last.right() ? 1 : 0) - (area.x < last.x ? 1 : 0);
        const int down = (area.bottom() > last.bottom() ? 1 : 0) - (area.y < last.y ? 1 : 0);
        return moved(around, {lead * right, lead * down});
    }

    Rect covered_;
    /// The slopes come first, then the other fixed blocks, and then the live ones.
    std::vector<Obstacle> obstacles_;
    std::size_t slope_count_ = 0;
    /// This includes the slopes.
    std::size_t fixed_count_ = 0;
};

}  // namespace foothold
