#pragma once

#include <compare>

namespace foothold {

/// A number of things, such as hits or lives. A bare `int` in a level is a time in ticks.
struct Count {
    int value = 1;

    auto operator<=>(const Count&) const = default;
};

}  // namespace foothold
