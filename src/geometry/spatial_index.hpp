#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <vector>

#include "geometry/rect.hpp"

namespace foothold {

/// Finds which of many fixed rectangles overlap an area.
///
/// A packed R-tree: the rectangles are sorted along a Z-order curve, so that neighbours sit together, and every
/// eight get a box around them, as do every eight of those. Unlike a grid, its size depends only on how many
/// rectangles there are, however large or far apart.
class SpatialIndex {
public:
    SpatialIndex() = default;
    explicit SpatialIndex(const std::vector<Rect>& boxes);

    /// Indexes the `box` of each item.
    template <typename Item>
    static SpatialIndex of(const std::vector<Item>& items) {
        std::vector<Rect> boxes;
        boxes.reserve(items.size());
        for (const Item& item : items) boxes.push_back(item.box);
        return SpatialIndex(boxes);
    }

    /// Calls `visit(index, box)` once for each rectangle that overlaps `area`, in no promised order.
    /// `visit` may shrink `area` as it goes, to search for the nearest.
    template <typename Visit>
    void for_each_overlapping(const Rect& area, const Visit& visit) const {
        std::ignore = search(area, [&](std::size_t index, const Rect& box) {
            visit(index, box);
            return false;
        });
    }

    /// Whether `wanted(index)` holds for any rectangle that overlaps `area`. It stops at the first.
    template <typename Wanted>
    [[nodiscard]] bool any_overlapping(const Rect& area, const Wanted& wanted) const {
        return search(area, [&](std::size_t index, const Rect& /*box*/) { return wanted(index); });
    }
    [[nodiscard]] bool any_overlapping(const Rect& area) const {
        return any_overlapping(area, [](std::size_t /*index*/) { return true; });
    }

private:
    static constexpr std::size_t fan_out = 8;

    template <typename Ends>
    [[nodiscard]] bool search(const Rect& area, const Ends& ends) const {
        return !tiers_.empty() && search(tiers_.size() - 1, 0, area, ends);
    }

    template <typename Ends>
    [[nodiscard]] bool search(std::size_t tier, std::size_t first, const Rect& area, const Ends& ends) const {
        const std::vector<Rect>& boxes = tiers_[tier];
        const std::size_t end = std::min(first + fan_out, boxes.size());
        for (std::size_t at = first; at < end; ++at) {
            if (!overlaps(boxes[at], area)) continue;
            if (tier == 0 ? ends(std::size_t{original_index_[at]}, boxes[at])
                          : search(tier - 1, at * fan_out, area, ends))
                return true;
        }
        return false;
    }

    /// The sorted rectangles first; each later tier has one box around every `fan_out` of the tier before.
    std::vector<std::vector<Rect>> tiers_;
    std::vector<std::uint32_t> original_index_;
};

}  // namespace foothold
