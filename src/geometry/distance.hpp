#pragma once

#include <bit>
#include <cstdint>
#include <numeric>

#include "rect.hpp"

namespace foothold {

namespace detail {

/// Newton's method, rounding down. It starts at a power of two just above the root, and so takes only a few rounds.
constexpr std::uint64_t square_root(std::uint64_t value) {
    std::uint64_t root = std::uint64_t{1} << ((std::bit_width(value) + 1) / 2);
    while (root > 0 && value / root < root) root = (root + value / root) / 2;
    return root;
}

}  // namespace detail

/// The straight-line length of `offset`: exact along an axis, and otherwise good to nine digits or one unit.
constexpr Length length_of(Point offset) {
    if (offset.x == Length{} || offset.y == Length{}) return abs(offset.x + offset.y);

    // Both sides are scaled to 31 bits, so that the squares fit. A common factor stays out of the rounding.
    const std::int64_t common = std::gcd(offset.x.units(), offset.y.units());
    const auto x = static_cast<std::uint64_t>(abs(offset.x).units() / common);
    const auto y = static_cast<std::uint64_t>(abs(offset.y).units() / common);
    const int spare_bits = std::countl_zero(x | y) - 33;
    const auto scaled = [&](std::uint64_t side) { return spare_bits > 0 ? side << spare_bits : side >> -spare_bits; };
    const auto root = static_cast<std::int64_t>(detail::square_root(scaled(x) * scaled(x) + scaled(y) * scaled(y)));
    const std::int64_t scale = std::int64_t{1} << std::max(spare_bits, -spare_bits);
    // The whole product `root * common` might not fit, so it is divided in two parts.
    return Length::from_units(spare_bits > 0 ? root * (common / scale) + root * (common % scale) / scale
                                             : root * scale * common);
}

}  // namespace foothold
