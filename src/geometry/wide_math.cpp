#include "geometry/wide_math.hpp"

#include <bit>
#include <cstdlib>
#include <numeric>

#ifndef __SIZEOF_INT128__
#include <intrin.h>
#endif

namespace foothold {
namespace {

/// Newton's method, rounding down.
std::uint64_t square_root(std::uint64_t value) {
    std::uint64_t root = value;
    for (std::uint64_t next = (root + 1) / 2; next < root; next = (root + value / root) / 2) root = next;
    return root;
}

}  // namespace

Division multiply_divide(std::int64_t a, std::int64_t b, std::int64_t divisor) {
    constexpr std::int64_t safe_factor = std::int64_t{1} << 31;
    if (std::abs(a) < safe_factor && b < safe_factor) return {a * b / divisor, a * b % divisor};
#ifdef __SIZEOF_INT128__
    __extension__ const auto product = static_cast<__int128>(a) * b;
    return {static_cast<std::int64_t>(product / divisor), static_cast<std::int64_t>(product % divisor)};
#else
    std::int64_t high = 0;
    std::int64_t remainder = 0;
    const std::int64_t low = _mul128(a, b, &high);
    const std::int64_t quotient = _div128(high, low, divisor, &remainder);
    return {quotient, remainder};
#endif
}

Point part_way(Point from, Point to, std::int64_t done, std::int64_t all) {
    const auto share = [&](Length whole) {
        // Most legs of a journey run along an axis, and need no division.
        if (whole == Length{} || abs(whole).units() == all) return Length::from_units(done * whole.sign());
        return Length::from_units(multiply_divide(whole.units(), done, all).quotient);
    };
    return from + Point{share(to.x - from.x), share(to.y - from.y)};
}

Length length_of(Point offset) {
    if (offset.x == Length{} || offset.y == Length{}) return abs(offset.x + offset.y);

    // Scale both sides to 31 bits, so that the squares fit. A common factor stays out of the rounding.
    const std::int64_t common = std::gcd(offset.x.units(), offset.y.units());
    const auto x = static_cast<std::uint64_t>(abs(offset.x).units() / common);
    const auto y = static_cast<std::uint64_t>(abs(offset.y).units() / common);
    const int spare_bits = std::countl_zero(x | y) - 33;
    const auto scaled = [&](std::uint64_t side) { return spare_bits > 0 ? side << spare_bits : side >> -spare_bits; };
    const auto root = static_cast<std::int64_t>(square_root(scaled(x) * scaled(x) + scaled(y) * scaled(y)));
    const std::int64_t scale = std::int64_t{1} << std::abs(spare_bits);
    return Length::from_units(spare_bits > 0 ? multiply_divide(root, common, scale).quotient : root * scale * common);
}

}  // namespace foothold
