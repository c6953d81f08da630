#include "geometry/spatial_index.hpp"

#include <bit>
#include <utility>

namespace foothold {
namespace {

/// Puts a zero between each two bits.
std::uint64_t spread_bits(std::uint32_t value) {
    std::uint64_t bits = value;
    bits = (bits | bits << 16U) & 0x0000'FFFF'0000'FFFFU;
    bits = (bits | bits << 8U) & 0x00FF'00FF'00FF'00FFU;
    bits = (bits | bits << 4U) & 0x0F0F'0F0F'0F0F'0F0FU;
    bits = (bits | bits << 2U) & 0x3333'3333'3333'3333U;
    return (bits | bits << 1U) & 0x5555'5555'5555'5555U;
}

/// Sorts by rough size and then along the Z-order curve. A long floor among small tiles would otherwise
/// stretch the box around them, and be opened by every search.
std::uint64_t sort_key(const Rect& box) {
    const auto coordinate = [](Length centre) {
        constexpr std::int64_t half_range = std::int64_t{1} << 46;  // beyond the largest level
        const std::int64_t from_edge = std::clamp(centre.units(), -half_range, half_range - 1) + half_range;
        return static_cast<std::uint32_t>(from_edge / (half_range >> 29U));
    };
    const auto in_tiles = static_cast<std::uint64_t>(std::max(box.width, box.height).units() / (16_px).units());
    const auto size_class = static_cast<std::uint64_t>(std::bit_width(in_tiles)) / 4;
    return size_class << 60U | spread_bits(coordinate(box.centre().y)) << 1U | spread_bits(coordinate(box.centre().x));
}

}  // namespace

SpatialIndex::SpatialIndex(const std::vector<Rect>& boxes) {
    std::vector<std::pair<std::uint64_t, std::uint32_t>> order;
    order.reserve(boxes.size());
    for (const Rect& box : boxes) order.emplace_back(sort_key(box), static_cast<std::uint32_t>(order.size()));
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

}  // namespace foothold
