#include <utility>

#include "geometry/move.hpp"
#include "sim/phases.hpp"

namespace foothold {
namespace {

/// On the ground, steps are walked up. In the air, a ledge that was nearly made is made.
Forgiveness ledge_forgiveness(const Tick& tick) {
    const bool walking = tick.player.grounded && !tick.player.dashing();
    const Length correction = walking ? Length{} : tick.tuning.corner_correction;
    const Length step = tick.player.grounded ? tick.tuning.step_height : Length{};
    return {.back = std::max({collision_offset, correction, step})};
}

/// A head that clips a corner slips round it, but never against the way that the player is going.
Forgiveness ceiling_forgiveness(const Tick& tick) {
    const Velocity velocity = tick.player.velocity;
    const Length reach =
        velocity.y < Speed{} ? std::max(tick.tuning.corner_correction, collision_offset) : collision_offset;
    return {.back = velocity.x > Speed{} ? collision_offset : reach,
            .forth = velocity.x < Speed{} ? collision_offset : reach,
            .preferred = tick.player.facing};
}

/// The fall that keeps a walking player on the ground down a step, or zero if there is no such step.
Length step_down(const Tick& tick) {
    const Length reach = tick.tuning.step_height + one_unit;
    // A step that holds no more of the feet than the offset has been left.
    const Rect box = tick.box();
    const Rect narrowed{box.x + collision_offset, box.y, box.width - collision_offset * 2, box.height};
    const Sweep drop = sweep<Axis::y>(narrowed, reach, tick.obstacles_in(padded(box, reach)));
    return drop.blocker != nullptr ? drop.distance + one_unit : Length{};
}

/// What the blocks have already moved the player by in this tick counts towards the kept speed.
Length kept_step(const Tick& tick) {
    const Length step = in_one_tick(tick.player.kept_speed);
    const Length carried = tick.player.position.x - tick.workspace.trail.front().x;
    return step - std::clamp(carried, std::min(step, Length{}), std::max(step, Length{}));
}

/// A wall that travels with the player is part of their vehicle, and so takes none of its speed from them.
bool is_at_travelling_wall(const Tick& tick, int direction) {
    const Obstacle* wall = sweep<Axis::x>(tick.box(), one_unit * direction, tick.obstacles_in(tick.box())).blocker;
    return wall != nullptr && wall->motion.x.sign() == tick.player.kept_speed.sign();
}

Speed fastest_fall(const Tick& tick) {
    const Tuning& tuning = tick.tuning;
    if (tick.player.swimming) return tuning.max_fall_speed * tuning.water_fall;
    return tick.held(Key::down) ? tuning.max_fall_speed * tuning.fast_fall : tuning.max_fall_speed;
}

/// An updraft that a fall would overcome could only make a standing player hop, so it leaves them alone.
bool stands_in_updraft(const Tick& tick) {
    return tick.wind.y < Length{} && tick.player.grounded && tick.player.velocity.y >= Speed{} &&
           -tick.wind.y <= in_one_tick(fastest_fall(tick)) && step_down(tick) > Length{};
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

Move move_player(Tick& tick, Point step, const Forgiveness& forgiveness) {
    const Rect box = tick.box();
    std::vector<Point>& trail = tick.workspace.trail;
    const std::size_t corners = trail.size();
    const Length slack = std::max(forgiveness.back, forgiveness.forth) + collision_offset;
    const Rect way{box.x + std::min(step.x, Length{}), box.y + std::min(step.y, Length{}), box.width + abs(step.x),
                   box.height + abs(step.y)};
    // Each sidestep can lead among further blocks, and then the move is made again with those.
    for (int sidesteps = 0;; trail.resize(corners)) {
        const Obstacles near = tick.obstacles_in(padded(way, slack * (sidesteps + 1)));
        const Move move = move_and_resolve(box, step, near.list, {forgiveness, forgiveness, near.dropping_to, &trail});
        if (std::exchange(sidesteps, move.sidesteps) < move.sidesteps) continue;
        tick.player.position = move.box.position();
        return move;
    }
}

void move_horizontally(Tick& tick) {
    Player& player = tick.player;
    const Rect box = tick.box();
    const Point step{in_one_tick(player.velocity.x) + kept_step(tick) + tick.wind.x + tick.belt, {}};
    const bool stopped = tick.world.has_slopes() && is_near_slope(tick, hull(box, moved(box, step)))
                             ? move_over_slopes(tick, step.x, ledge_forgiveness(tick))
                             : move_player(tick, step, ledge_forgiveness(tick)).stopped_x;
    // A player whom the wind holds to a wall can still gather speed away from it.
    if (stopped && player.velocity.x.sign() == step.x.sign()) player.velocity.x = {};
    if (stopped && player.kept_speed != Speed{} && !is_at_travelling_wall(tick, step.x.sign())) player.kept_speed = {};
    if (tick.world.has_slopes()) keep_dropping(tick, player.position.x - box.x);
    tick.workspace.horizontal = {box.position(), box.position() + step, player.position};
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
    const Length wind = stands_in_updraft(tick) ? Length{} : tick.wind.y;
    Length distance = std::max(in_one_tick(player.velocity.y) + wind, highest_position - player.position.y);
    if (player.grounded && !player.climbing && distance >= Length{} && tick.tuning.step_height > Length{}) {
        distance = std::max(distance, step_down(tick));
    }
    // However weak gravity is, a drop takes the feet past the one-way block's top.
    if (tick.dropping_to >= tick.box().bottom()) {
        distance = std::max(distance, tick.dropping_to - tick.box().bottom() + one_unit);
    }

    const Point from = player.position;
    bool stopped = move_player(tick, {{}, distance}, ceiling_forgiveness(tick)).stopped_y;
    if (stopped && distance > Length{} && tick.world.has_steep_slopes())
        stopped = !slide_off_steep_slope(tick, from.y + distance - player.position.y);
    tick.workspace.vertical = {from, {from.x, from.y + distance}, player.position};
    if (stopped && (distance > Length{} || player.velocity.y < Speed{})) {
        player.velocity.y = {};
        player.jump_hold_ticks = 0;
    }
    if (stopped && distance > Length{}) {
        player.grounded = true;
    } else {
        recheck_ground(tick);
    }
}

}  // namespace foothold
