#include "geometry/sidestep.hpp"
#include "sim/phases.hpp"

namespace foothold {
namespace {

/// Moves the player by `distance`, shifting round what `forgiveness` allows. Returns whether it was stopped.
template <Axis A>
bool move_and_resolve(Tick& tick, Length distance, const Forgiveness& forgiveness, MoveRecord& record) {
    Rect box = tick.box();
    record.from = box.position();
    record.wanted = moved_along<A>(box, distance).position();
    const Length slack = std::max(forgiveness.back, forgiveness.forth) + collision_offset;

    bool stopped = false;
    for (int sidesteps = 0; distance != Length{}; ++sidesteps) {
        const Obstacles obstacles = tick.obstacles_in(padded(hull(box, moved_along<A>(box, distance)), slack));
        const Sweep move = sweep<A>(box, distance, obstacles);
        box = moved_along<A>(box, move.distance);
        tick.travel_to(box.position());
        if (move.blocker == nullptr) break;

        const Length shift = sidestep<A>(box, distance.sign(), *move.blocker, forgiveness, obstacles);
        stopped = shift == Length{} || sidesteps == max_sidesteps;
        if (stopped) break;
        box = moved_along<across(A)>(box, shift);
        tick.travel_to(box.position());
        distance -= move.distance;
    }
    record.resolved = box.position();
    return stopped;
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
    if (move_and_resolve<Axis::x>(tick, in_one_tick(speed), ledge_forgiveness(tick), tick.workspace.horizontal)) {
        speed = {};
    }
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

    const bool stopped = move_and_resolve<Axis::y>(tick, distance, ceiling_forgiveness(tick), tick.workspace.vertical);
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
