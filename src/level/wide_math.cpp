#include "level/wide_math.hpp"

#include <cstdlib>

#ifndef __SIZEOF_INT128__
#include <intrin.h>
#endif

namespace foothold {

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

}  // namespace foothold
