#pragma once

#include <vector>

#include "level/parts.hpp"

namespace foothold {

/// A journey there and back for ever, as a function of time, so that what travels needs no state of its own.
class Shuttle {
public:
    /// `lead` is how far along the journey it already is at time zero.
    Shuttle(Point home, const Travel& travel, Length lead = {});

    [[nodiscard]] Point position_at(Ticks time) const;
    [[nodiscard]] bool moves() const { return round_trip_ > Length{}; }
    /// How long one round trip takes, rounded up; zero for what stays still.
    [[nodiscard]] std::int64_t period_ticks() const;
    /// All that a box of `size` covers on the way.
    [[nodiscard]] Rect area(Size size) const;

private:
    struct Stop {
        Point position;
        Length distance;
    };

    std::vector<Stop> stops_;
    Length stride_;
    /// A wait is counted as the distance that it could have covered.
    Length pause_;
    Length round_trip_;
    Length lead_;
};

}  // namespace foothold
