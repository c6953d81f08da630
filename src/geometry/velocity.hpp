#pragma once

#include "rect.hpp"

namespace foothold {

struct Velocity {
    Speed x;
    Speed y;

    constexpr bool operator==(const Velocity&) const = default;
};

}  // namespace foothold
