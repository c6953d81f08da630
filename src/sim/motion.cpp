#include "geometry/riding.hpp"
#include "sim/phases.hpp"

// How far the player wants to go on each axis. The collision library in `geometry` says how far they can.

namespace foothold {
namespace {

Gait gait_of(const Player& player) {
    return player.dashing() ? Gait::dashing : player.climbing ? Gait::climbing : Gait::usual;
}

/// What the blocks have already moved the player by in this tick counts towards the kept speed.
Length kept_step(const Tick& tick) {
    const Length step = in_one_tick(tick.player.kept_speed);
    if (step == Length{}) return {};
    const Length carried = tick.player.position.x - tick.workspace.trail.front().x;
    return step - std::clamp(carried, std::min(step, Length{}), std::max(step, Length{}));
}

/// A wall that travels with the player is part of their vehicle, and so takes none of its speed from them.
bool is_at_travelling_wall(const Tick& tick, int direction) {
    const Obstacle* wall = block_against<Axis::x>(tick.box(), direction, tick.obstacles_in(tick.box()));
    return wall != nullptr && wall->motion.x.sign() == tick.player.kept_speed.sign();
}

/// This leaves out `fast_fall`, which only a falling player has.
Speed fastest_fall(const Tick& tick) {
    const Speed in_air = tick.tuning.max_fall_speed;
    return tick.player.swimming ? in_air * tick.tuning.water_fall : in_air;
}

/// The sideways move may have taken the player over a step, or off a ledge.
bool has_ground_below(const Tick& tick) {
    return rests_against<Axis::y>(tick.box(), 1, tick.obstacles_in(tick.box())) || step_down(tick) > Length{};
}

/// An updraft that a fall would overcome could only make a standing player hop, so it leaves them alone.
bool stands_in_updraft(const Tick& tick) {
    return tick.wind.y < Length{} && tick.player.grounded && !tick.player.dashing() &&
           tick.player.velocity.y >= Speed{} && -tick.wind.y <= in_one_tick(fastest_fall(tick)) &&
           has_ground_below(tick);
}

/// A head bounces off what it breaks, and a dash goes on through.
void hit_floor_or_ceiling(Tick& tick, Speed speed) {
    Player& player = tick.player;
    player.jump_hold_ticks = 0;
    if (speed >= Speed{} && !player.dashing()) return;
    if (break_blocks<Axis::y>(tick, speed.sign()) && player.dashing()) player.velocity.y = speed;
}

void sink(Tick& tick) {
    const Tuning& tuning = tick.tuning;
    // Water's lighter gravity would let a spring throw higher than it does in air.
    const Ratio share = tick.player.sprung ? std::max(tuning.water_gravity, Ratio{1000}) : tuning.water_gravity;
    const bool swims_up = tick.submerged && tick.held(Key::jump);
    Speed& speed = tick.player.velocity.y;
    speed =
        std::min(speed + in_one_tick(tuning.gravity * share), swims_up ? -tuning.swim_speed / 2 : fastest_fall(tick));
}

}  // namespace

bool ride_blocks(Tick& tick) {
    Player& player = tick.player;
    const bool was_grounded = player.grounded;
    if (was_grounded) player.forget_ground();
    if (tick.live_obstacles_in(tick.box()).empty()) return true;
    const Ride ride = ride_moving_blocks(tick);
    if (was_grounded) player.ground_velocity = {per_tick(ride.ground_motion.x), per_tick(ride.ground_motion.y)};
    return !ride.crushed || (tick.world.has_crates() && ride_clear_of_crates(tick));
}

void move_horizontally(Tick& tick) {
    Player& player = tick.player;
    const Point from = player.position;
    const Length distance = in_one_tick(player.velocity.x) + kept_step(tick) + tick.wind.x + tick.belt;
    const Speed speed = player.velocity.x;
    const bool stopped = move_sideways(tick, distance, gait_of(player));
    if (stopped && player.dashing() && break_blocks<Axis::x>(tick, speed.sign())) player.velocity.x = speed;
    if (stopped && player.kept_speed != Speed{} && !is_at_travelling_wall(tick, distance.sign()))
        player.kept_speed = {};
    tick.workspace.horizontal = {from, {from.x + distance, from.y}, player.position};
}

void apply_gravity(Tick& tick) {
    Player& player = tick.player;
    const Tuning& tuning = tick.tuning;
    if (player.dashing() || player.climbing || player.velocity.y >= Speed{}) player.sprung = false;
    if (player.dashing() || player.climbing) return;

    if (!tick.held(Key::jump)) player.jump_hold_ticks = 0;
    if (player.jump_hold_ticks > 0) return count_down(player.jump_hold_ticks);
    if (player.swimming) return sink(tick);

    const bool near_apex = tick.held(Key::jump) && abs(player.velocity.y) < tuning.apex_speed;
    Acceleration gravity = near_apex ? tuning.gravity * tuning.apex_gravity : tuning.gravity;
    Speed fastest = tuning.max_fall_speed;
    if (tick.held(Key::down) && player.velocity.y > Speed{}) {
        gravity = gravity * tuning.fast_fall;
        fastest = fastest * tuning.fast_fall;
    }
    if (player.wall_sliding) fastest = std::min(tuning.wall_slide_speed, fastest);
    player.velocity.y = std::min(player.velocity.y + in_one_tick(gravity), fastest);
}

void move_vertically(Tick& tick) {
    Player& player = tick.player;
    const Point from = player.position;
    const Length wind = stands_in_updraft(tick) ? Length{} : tick.wind.y;
    const Length distance = std::max(in_one_tick(player.velocity.y) + wind, highest_position - from.y);
    const Speed speed = player.velocity.y;
    const VerticalMove move = move_up_or_down(tick, distance, gait_of(player));
    if (move.stopped) hit_floor_or_ceiling(tick, speed);
    tick.workspace.vertical = {from, {from.x, from.y + move.wanted}, player.position};
}

}  // namespace foothold
