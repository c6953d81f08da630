#pragma once

#include <array>
#include <optional>

#include "level/shuttle.hpp"
#include "text/names.hpp"

namespace foothold {

enum class Medal : std::uint8_t { bronze, silver, gold };
template <>
inline constexpr auto names_of<Medal> = name_list("Bronze", "Silver", "Gold");
inline constexpr std::array all_medals{Medal::bronze, Medal::silver, Medal::gold};

/// The time to beat, in whole seconds: the solver's `record`, with room for human hands.
constexpr Ticks time_for(Medal medal, Ticks record) {
    struct Allowance {
        std::int64_t percent;
        Ticks seconds;
    };
    constexpr std::array allowances{Allowance{250, 10}, Allowance{170, 5}, Allowance{125, 2}};
    const Allowance allowance = allowances.at(static_cast<std::size_t>(medal));
    const auto seconds = static_cast<Ticks>(record * allowance.percent / 100 / ticks_per_second);
    return (seconds + 1 + allowance.seconds) * ticks_per_second;
}

constexpr std::optional<Medal> medal_for(std::optional<Ticks> time, std::optional<Ticks> record) {
    std::optional<Medal> best;
    for (const Medal medal : all_medals) {
        if (time && record && *time <= time_for(medal, *record)) best = medal;
    }
    return best;
}

}  // namespace foothold
