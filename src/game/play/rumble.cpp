#include "game/play/rumble.hpp"

#include <algorithm>
#include <array>

namespace foothold {
namespace {

struct RumbleRow {
    EventType event;
    double heavy;
    double light;
    int milliseconds;
};

/// The strongest comes first. Jumps and landings are too frequent to be felt with pleasure.
constexpr auto rumble_rows = std::to_array<RumbleRow>({
    {.event = EventType::death, .heavy = 0.9, .light = 0.7, .milliseconds = 260},
    {.event = EventType::hurt, .heavy = 0.7, .light = 0.5, .milliseconds = 160},
    {.event = EventType::power, .heavy = 0.3, .light = 0.7, .milliseconds = 350},
    {.event = EventType::goal, .heavy = 0.2, .light = 0.6, .milliseconds = 250},
    {.event = EventType::broke, .heavy = 0.6, .light = 0.3, .milliseconds = 100},
    {.event = EventType::stomp, .heavy = 0.5, .light = 0.4, .milliseconds = 90},
    {.event = EventType::dash, .heavy = 0.3, .light = 0.6, .milliseconds = 110},
    {.event = EventType::spring, .heavy = 0.35, .light = 0.3, .milliseconds = 90},
    {.event = EventType::crystal, .heavy = 0, .light = 0.6, .milliseconds = 70},
});

}  // namespace

void rumble_for(std::span<const Event> events, const Input& input) {
    for (const RumbleRow& row : rumble_rows) {
        if (std::ranges::find(events, row.event, &Event::type) != events.end())
            return input.rumble(row.heavy, row.light, std::chrono::milliseconds(row.milliseconds));
    }
}

}  // namespace foothold
