#include "sim/phases.hpp"

namespace foothold {
namespace {

/// A timer of n + 1 lasts for this tick and the next n.
void remember_ground_and_jump(Tick& tick) {
    Player& player = tick.player;
    count_down(player.coyote_ticks);
    count_down(player.jump_buffer_ticks);
    if (player.grounded || player.climbing) player.coyote_ticks = tick.tuning.coyote_ticks + 1;
    if (tick.pressed(Key::jump)) player.jump_buffer_ticks = tick.tuning.jump_buffer_ticks + 1;
    if (player.coyote_ticks == 0) player.forget_ground();
}

void run(Tick& tick) {
    Player& player = tick.player;
    const Tuning& tuning = tick.tuning;
    if (player.grounded) player.wall_jump_ticks = 0;
    const int direction = player.wall_jump_ticks > 0 ? player.facing : tick.keys.horizontal();
    count_down(player.wall_jump_ticks);
    if (direction != 0) player.facing = direction;

    const Speed target = tuning.run_speed * direction;
    const bool overspeed = direction != 0 && player.velocity.x * direction > tuning.run_speed;
    const Acceleration rate = overspeed ? tuning.overspeed_drag : tuning.acceleration;
    player.velocity.x =
        tuning.acceleration == Acceleration{}
            ? target
            : approach(player.velocity.x, target, rate * (player.grounded ? tick.grip : tuning.air_control));
}

bool drops_instead_of_jumping(Tick& tick) {
    Player& player = tick.player;
    if (!player.grounded || !tick.held(Key::down) || !try_dropping(tick, player.ground_velocity.y)) return false;
    player.coyote_ticks = 0;
    player.jump_buffer_ticks = 0;
    return true;
}

/// The side of the nearest wall within `reach`, or 0.
int wall_side(const Tick& tick, Length reach) {
    const Rect box = tick.box();
    const Obstacles obstacles = tick.obstacles_in(padded(box, reach));
    int side = 0;
    Length nearest = reach + one_unit;
    for (const int direction : {tick.player.facing, -tick.player.facing}) {
        const Sweep towards = sweep<Axis::x>(box, nearest * direction, obstacles);
        if (towards.blocker != nullptr && abs(towards.distance) < nearest) {
            side = direction;
            nearest = abs(towards.distance);
        }
    }
    return side;
}

void leap(Tick& tick, Speed speed, Ticks hold_ticks) {
    launch(tick.player, speed, hold_ticks);
    tick.report(EventType::jump);
}

void jump_from_ground(Tick& tick) {
    Player& player = tick.player;
    const Tuning& tuning = tick.tuning;
    const Speed boost = std::max(-player.ground_velocity.y, Speed{}) * tuning.platform_boost;
    const Speed kept = tick.state.keep_ground_speed ? player.ground_velocity.x : Speed{};
    player.kept_speed = kept * tuning.platform_boost;
    player.velocity.x += (player.ground_velocity.x - kept + player.belt_speed) * tuning.platform_boost;
    leap(tick, tuning.jump_speed + boost, tuning.jump_hold_ticks);
}

void jump_from_wall(Tick& tick, int side) {
    Player& player = tick.player;
    launch(player, tick.tuning.jump_speed, tick.tuning.jump_hold_ticks);
    player.facing = -side;
    player.kept_speed = {};
    player.velocity.x = tick.tuning.wall_jump_speed * -side;
    player.wall_jump_ticks = tick.tuning.wall_jump_ticks;
    tick.report(EventType::jump);
    tick.report(EventType::wall_jump);
}

void jump(Tick& tick) {
    const Player& player = tick.player;
    if (drops_instead_of_jumping(tick)) return;
    if (tick.submerged) return leap(tick, tick.tuning.swim_speed, 0);
    if (player.coyote_ticks > 0 || player.swimming) return jump_from_ground(tick);
    if (const int side = tick.can(Ability::wall_jump) ? wall_side(tick, tick.tuning.wall_jump_reach) : 0; side != 0)
        return jump_from_wall(tick, side);
    if (!tick.can(Ability::air_jump)) return;
    tick.player.spent.set(Ability::air_jump, true);
    leap(tick, tick.tuning.jump_speed, tick.tuning.jump_hold_ticks);
}

bool slides_down_wall(const Tick& tick) {
    const Player& player = tick.player;
    const int direction = tick.keys.horizontal();
    return tick.can(Ability::wall_jump) && !player.grounded && !player.climbing && !player.dashing() &&
           direction != 0 && player.velocity.y >= Speed{} &&
           rests_against<Axis::x>(tick.box(), direction, tick.obstacles_in(tick.box()));
}

/// A player who leaps out of water is not yet swimming, so a jump from an awash raft keeps pace with it.
bool loses_kept_speed(const Tick& tick) {
    const Player& player = tick.player;
    const bool swims = player.swimming && (tick.submerged || player.velocity.y >= Speed{});
    return player.grounded || player.dashing() || player.climbing || swims;
}

}  // namespace

void launch(Player& player, Speed speed, Ticks hold_ticks) {
    player.velocity.y = -speed;
    player.jump_hold_ticks = hold_ticks;
    player.grounded = false;
    player.climbing = false;
    player.sprung = false;
    player.dash_ticks = 0;
    player.coyote_ticks = 0;
    player.jump_buffer_ticks = 0;
}

void obey_keys(Tick& tick) {
    Player& player = tick.player;
    count_down(player.shield_ticks);
    remember_ground_and_jump(tick);
    if (player.grounded || player.climbing) player.spent.set(Ability::air_jump, false);
    if (tick.abilities.has(Ability::dash)) dash(tick);
    if (player.climbing || tick.keys.vertical() != 0) climb(tick);
    if (!player.dashing() && !player.climbing) run(tick);
    if (player.jump_buffer_ticks > 0) jump(tick);
    player.wall_sliding = slides_down_wall(tick);
    if (loses_kept_speed(tick)) player.kept_speed = {};
    if (player.climbing) tick.wind = {};
}

}  // namespace foothold
