#include <fmt/format.h>

#include <array>

#include "cli/commands.hpp"
#include "geometry/crossings.hpp"

namespace foothold {
namespace {

constexpr Rect player_at_start{0_px, 0_px, 32_px, 32_px};

/// Looks only at where each step ends, so a long stride can miss. That is why the game sweeps.
void overlap_lesson(Length step, const Rect& enemy) {
    fmt::print("Moving player toward enemy...\n");
    Rect player = player_at_start;
    do {
        player.x += step;
        if (overlaps(player, enemy)) return fmt::print("Collision detected at x = {}!\n", to_string(player.x));
        fmt::print("No collision at x = {}\n", to_string(player.x));
    } while (player.x < enemy.right());
}

/// Looks along each whole step, as the game does, so no stride can miss.
void trigger_zone_lesson(Length step, const Rect& zone) {
    Rect player = player_at_start;
    bool inside = false;
    do {
        const std::array trail{player.position(), player.position() + Point{step, {}}};
        bool reported = false;
        for_each_passage(trail, player.size(), zone, inside, [&](Passage passage, Moment /*moment*/) {
            inside = passage == Passage::enter;
            reported = true;
            fmt::print("{}\n", inside ? "Trigger Activated!" : "Zone Cleared");
        });
        if (!inside && !reported) fmt::print("Safe\n");
        player.x += step;
    } while (player.x < zone.right());
}

}  // namespace

ExitStatus run(const LessonArguments& arguments) {
    const Rect target{Length::rounded(arguments.target_x), player_at_start.y, Length::rounded(arguments.target_width),
                      player_at_start.height};
    (arguments.name == "overlap" ? overlap_lesson : trigger_zone_lesson)(Length::rounded(arguments.step), target);
    return ExitStatus::done;
}

}  // namespace foothold
