#pragma once

#include <algorithm>
#include <chrono>

#include "geometry/length.hpp"

namespace foothold {

using Duration = std::chrono::nanoseconds;

constexpr double in_seconds(Duration time) { return std::chrono::duration<double>(time).count(); }

/// Turns the time between frames into whole ticks, so that the world steps 60 times a second at any frame rate.
class TickClock {
public:
    /// After a longer stall the game skips time, rather than racing through it.
    static constexpr Ticks most_catch_up = 8;

    /// How many ticks are due now.
    Ticks advance(Duration elapsed, int speed_percent = 100) {
        owed_ += std::min<Duration>(elapsed, std::chrono::seconds(10)).count() * ticks_per_second * speed_percent;
        const auto due = static_cast<Ticks>(owed_ / one_tick);
        owed_ %= one_tick;
        return std::min(due, most_catch_up);
    }

    /// How far the present is from the last tick to the next, from 0 to 1.
    [[nodiscard]] double blend() const { return static_cast<double>(owed_) / one_tick; }

private:
    /// Nanoseconds times ticks a second times percent: in this unit a tick is whole, so nothing drifts.
    static constexpr std::int64_t one_tick = std::int64_t{1'000'000'000} * 100;

    std::int64_t owed_ = 0;
};

/// How long to sleep after a frame that took `spent`. SDL may promise vsync and not give it, so the loop paces
/// itself, a little faster than the display: where vsync does work, it has used the time up already.
constexpr Duration time_to_sleep(Duration spent, Duration refresh_period) {
    return std::max(refresh_period * 9 / 10 - spent, Duration::zero());
}

}  // namespace foothold
