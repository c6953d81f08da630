#include <optional>

#include "sim/phases.hpp"
#include "sim/step.hpp"

namespace foothold {
namespace {

/// The box around the ladders that the player overlaps or stands on top of.
std::optional<Rect> ladder_at(const Tick& tick) {
    Rect reach = tick.box();
    reach.height += touching_distance;
    tick.workspace.surroundings.cover(reach);
    std::optional<Rect> found;
    for (const std::uint32_t at : tick.workspace.surroundings.triggers()) {
        const Trigger& trigger = tick.world.level().triggers[at];
        if (!trigger.traits().climbable || !tick.world.trigger_present(at, tick.state.machinery)) continue;
        const Rect ladder = tick.world.trigger_box(at, tick.state.machinery);
        if (overlaps(reach, ladder)) found = hull(found.value_or(ladder), ladder);
    }
    return found;
}

bool wants_to_hold(const Tick& tick, const Rect& ladder) {
    const Player& player = tick.player;
    const Length feet = tick.box().bottom();
    const int direction = tick.keys.vertical();
    const bool leads_on = direction < 0 ? feet > ladder.y : direction > 0 && ladder.bottom() > feet + touching_distance;
    if (player.grounded) return leads_on;
    if (player.climbing) return true;
    // Not while a jump is still fast, or holding Up would undo every jump off a ladder.
    return leads_on && !player.dashing() && player.velocity.y >= -tick.tuning.climb_speed;
}

/// A ladder's top is level, so a sloping girder that it leads to is above one of the feet.
void step_onto_slope(Tick& tick) {
    const Point position = tick.player.position;
    tick.travel_to(lifted_onto_one_way(tick.world, tick.workspace.surroundings, position, OneWays::slopes));
    if (tick.player.position != position) recheck_ground(tick);
}

}  // namespace

void climb(Tick& tick) {
    Player& player = tick.player;
    const std::optional<Rect> ladder = ladder_at(tick);
    player.climbing = ladder && !player.dashing() && wants_to_hold(tick, *ladder);
    if (!ladder || !player.climbing) return;

    const int sideways = tick.keys.horizontal();
    if (sideways != 0 && tick.keys.vertical() <= 0 && tick.box().bottom() <= ladder->y) step_onto_slope(tick);

    const Rect box = tick.box();
    const Speed speed = tick.tuning.climb_speed;
    if (sideways != 0) player.facing = sideways;
    // Drifting to the middle of a narrow ladder lines the player up with the hole that it leads through.
    const bool centring = sideways == 0 && tick.keys.vertical() != 0 && ladder->width < box.width * 2;
    const Speed to_middle = std::clamp(per_tick(ladder->centre().x - box.centre().x), -speed, speed);
    // The feet stop level with the top, from where the player can step off.
    const Speed to_top = std::min(per_tick(ladder->y - collision_offset - box.bottom()), Speed{});

    player.velocity = {centring ? to_middle : speed * sideways, std::max(speed * tick.keys.vertical(), to_top)};
    player.jump_hold_ticks = 0;
    player.wall_jump_ticks = 0;
    if (!player.grounded) player.forget_ground();
    if (player.velocity.y > Speed{} && player.jump_buffer_ticks == 0)
        tick.dropping_to = box.bottom() + collision_offset;
}

}  // namespace foothold
