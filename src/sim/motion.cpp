#include <utility>

#include "geometry/move.hpp"
#include "sim/phases.hpp"

namespace foothold {
namespace {

/// Moves the player by `step` among the blocks that are near. Gravity comes between the axes, so a tick does so twice.
Move move_player(Tick& tick, Point step, const Forgiveness& forgiveness, MoveRecord& record) {
    const Rect box = tick.box();
    std::vector<Point>& trail = tick.workspace.trail;
    const std::size_t corners = trail.size();
    const Length slack = std::max(forgiveness.back, forgiveness.forth) + collision_offset;
    // Each sidestep can lead among further blocks, and then the move is made again with those.
    for (int sidesteps = 0;; trail.resize(corners)) {
        const Obstacles near = tick.obstacles_in(padded(hull(box, moved(box, step)), slack * (sidesteps + 1)));
        const Move move = move_and_resolve(box, step, near.list, {forgiveness, forgiveness, near.dropping_to, &trail});
        if (std::exchange(sidesteps, move.sidesteps) < move.sidesteps) continue;
        record = {box.position(), box.position() + step, move.box.position()};
        tick.player.position = record.resolved;
        return move;
    }
}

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

}  // namespace

void move_horizontally(Tick& tick) {
    Speed& speed = tick.player.velocity.x;
    if (move_player(tick, {in_one_tick(speed), {}}, ledge_forgiveness(tick), tick.workspace.horizontal).stopped_x)
        speed = {};
}

void apply_gravity(Tick& tick) {
    Player& player = tick.player;
    const Tuning& tuning = tick.tuning;
    if (player.dashing() || player.climbing) return;

    if (!tick.held(Key::jump)) player.jump_hold_ticks = 0;
    if (player.jump_hold_ticks > 0) return count_down(player.jump_hold_ticks);

    const bool near_apex = tick.held(Key::jump) && abs(player.velocity.y) < tuning.apex_speed;
    const Acceleration gravity = near_apex ? tuning.gravity * tuning.apex_gravity : tuning.gravity;
    const Speed fastest =
        player.wall_sliding ? std::min(tuning.wall_slide_speed, tuning.max_fall_speed) : tuning.max_fall_speed;
    player.velocity.y = std::min(player.velocity.y + in_one_tick(gravity), fastest);
}

void move_vertically(Tick& tick) {
    Player& player = tick.player;
    Length distance = std::max(in_one_tick(player.velocity.y), highest_position - player.position.y);
    if (player.grounded && !player.climbing && distance >= Length{} && tick.tuning.step_height > Length{}) {
        distance = std::max(distance, step_down(tick));
    }
    // However weak gravity is, a drop takes the feet past the one-way block's top.
    if (tick.dropping_to >= tick.box().bottom()) {
        distance = std::max(distance, tick.dropping_to - tick.box().bottom() + one_unit);
    }

    const bool stopped =
        move_player(tick, {{}, distance}, ceiling_forgiveness(tick), tick.workspace.vertical).stopped_y;
    if (stopped) {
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
