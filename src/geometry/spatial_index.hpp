#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include "rect.hpp"

namespace foothold {

namespace detail {

/// Puts a zero between each two bits.
constexpr std::uint64_t spread_bits(std::uint32_t value) {
    std::uint64_t bits = value;
    bits = (bits | bits << 16U) & 0x0000'FFFF'0000'FFFFU;
    bits = (bits | bits << 8U) & 0x00FF'00FF'00FF'00FFU;
    bits = (bits | bits << 4U) & 0x0F0F'0F0F'0F0F'0F0FU;
    bits = (bits | bits << 2U) & 0x3333'3333'3333'3333U;
    return (bits | bits << 1U) & 0x5555'5555'5555'5555U;
}

/// Sorts by rough size and then along the Z-order curve. A long floor among small tiles would otherwise
/// stretch the box around them, and be opened by every search.
constexpr std::uint64_t z_order_key(const Rect& box) {
    const auto coordinate = [](Length centre) {
        constexpr std::int64_t half_range = std::int64_t{1} << 46;  // beyond the largest level
        const std::int64_t from_edge = std::clamp(centre.units(), -half_range, half_range - 1) + half_range;
        return static_cast<std::uint32_t>(from_edge / (half_range >> 29U));
    };
    const auto in_tiles = static_cast<std::uint64_t>(std::max(box.width, box.height).units() / (16_px).units());
    const auto size_class = static_cast<std::uint64_t>(std::bit_width(in_tiles)) / 4;
    return size_class << 60U | spread_bits(coordinate(box.centre().y)) << 1U | spread_bits(coordinate(box.centre().x));
}

}  // namespace detail

/// Finds which of many rectangles overlap an area.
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

    /// Calls `visit(index, box)` for every rectangle.
    template <typename Visit>
    void for_each(const Visit& visit) const {
        for (std::size_t at = 0; at < original_index_.size(); ++at)
            visit(std::size_t{original_index_[at]}, tiers_.front()[at]);
    }

    /// Replaces a rectangle. The boxes around it only ever grow, so searches slow down after many long moves.
    void move(std::size_t index, const Rect& box);

private:
    static constexpr std::size_t fan_out = 8;

    template <typename Ends>
    [[nodiscard]] bool search(const Rect& area, const Ends& ends) const {
        return !original_index_.empty() && search(tiers_.size() - 1, 0, area, ends);
    }

    template <typename Ends>
    [[nodiscard]] bool search(std::size_t tier, std::size_t first, const Rect& area, const Ends& ends) const {
        const std::span<const Rect> all = tiers_[tier];
        for (const Rect& box : all.subspan(first, std::min(fan_out, all.size() - first))) {
            if (!overlaps(box, area)) continue;
            const auto at = static_cast<std::size_t>(&box - all.data());
            if (tier == 0 ? ends(std::size_t{original_index_[at]}, box) : search(tier - 1, at * fan_out, area, ends))
                return true;
        }
        return false;
    }

    /// The sorted rectangles first; each later tier has one box around every `fan_out` of the tier before.
    std::vector<std::vector<Rect>> tiers_;
    std::vector<std::uint32_t> original_index_;
    /// The reverse of that. It is empty until a rectangle is moved.
    std::vector<std::uint32_t> sorted_index_;
};

inline SpatialIndex::SpatialIndex(const std::vector<Rect>& boxes) {
    std::vector<std::pair<std::uint64_t, std::uint32_t>> order;
    order.reserve(boxes.size());
    for (const Rect& box : boxes)
        order.emplace_back(detail::z_order_key(box), static_cast<std::uint32_t>(order.size()));
    std::ranges::sort(order, {}, [](const auto& entry) { return entry.first; });

    std::vector<Rect>& leaves = tiers_.emplace_back();
    leaves.reserve(boxes.size());
    original_index_.reserve(boxes.size());
    for (const auto& [key, index] : order) {
        leaves.push_back(boxes[index]);
        original_index_.push_back(index);
    }

    while (tiers_.back().size() > fan_out) {
        const std::vector<Rect>& below = tiers_.back();
        std::vector<Rect> above;
        above.reserve(below.size() / fan_out + 1);
        for (std::size_t at = 0; at < below.size(); ++at) {
            if (at % fan_out == 0) above.push_back(below[at]);
            above.back() = hull(above.back(), below[at]);
        }
        tiers_.push_back(std::move(above));
    }
}

inline void SpatialIndex::move(std::size_t index, const Rect& box) {
    if (sorted_index_.empty()) {
        sorted_index_.resize(original_index_.size());
        for (std::uint32_t at = 0; at < original_index_.size(); ++at) sorted_index_[original_index_[at]] = at;
    }
    std::size_t at = sorted_index_[index];
    tiers_.front()[at] = box;
    for (std::size_t tier = 1; tier < tiers_.size(); ++tier) {
        Rect& around = tiers_[tier][at /= fan_out];
        if (contains(around, box)) break;
        around = hull(around, box);
    }
}

}  // namespace foothold
