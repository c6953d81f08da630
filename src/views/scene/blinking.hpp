#pragma once

#include "level/parts.hpp"

namespace foothold {

/// Returns how opaque a part that may blink is drawn. It flickers before it goes and before it comes, and is only a
/// trace in between. Whatever is there is always more opaque than whatever is not.
template <typename Part>
double blink_opacity(const Part& part, Ticks clock) {
    constexpr Ticks longest_warning_ticks = ticks_per_second * 3 / 5;
    constexpr Ticks flicker_ticks = 6;
    const Blink blink = part.blink;
    if (!blink) return 1;
    const Ticks phase = blink.phase_at(clock, part.travel.head_start_ticks);
    const bool is_on = phase < blink.on_ticks;
    const Ticks left = (is_on ? blink.on_ticks : blink.period()) - phase;
    const Ticks warning = std::min(longest_warning_ticks, (is_on ? blink.on_ticks : blink.off_ticks) / 2);
    const bool flickers = left <= warning && (left - 1) / flicker_ticks % 2 == 1;
    if (is_on) return flickers ? 0.6 : 1;
    return flickers ? 0.45 : 0.15;
}

}  // namespace foothold
