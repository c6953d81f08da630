#pragma once

#include <cstdint>

#include "geometry/rect.hpp"

// Exact arithmetic whose intermediate results need more than 64 bits.

namespace foothold {

struct Division {
    std::int64_t quotient;
    std::int64_t remainder;
};

/// Divides `a * b` by `divisor`, towards zero. `b` and `divisor` are not negative; the quotient must fit.
Division multiply_divide(std::int64_t a, std::int64_t b, std::int64_t divisor);

/// The point that is `done` out of `all` of the way. It is exact along an axis.
Point part_way(Point from, Point to, std::int64_t done, std::int64_t all);

}  // namespace foothold
