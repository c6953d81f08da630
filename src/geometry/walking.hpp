#pragma once

#include "hills.hpp"
#include "one_way.hpp"

// The two halves of a character's move. Each is `move_along`, with what a platformer adds to it: corners, steps, slopes
// and drops.

namespace foothold {

/// For after a block has come, gone or moved. The face of a steep slope is no ground.
inline void recheck_ground(const Mover& mover) {
    const Rect box = mover.box();
    mover.grounded = mover.velocity.y >= Speed{} && rests_against<Axis::y>(box, 1, mover.obstacles_in(box)) &&
                     detail::shift_off_steep_slope(mover, one_unit) == Length{};
}

/// The fall that keeps a walking box on the ground down a step, or zero if there is no ground so near.
inline Length step_down(const Mover& mover) {
    const Length reach = mover.step_height + one_unit;
    // A step that holds no more of the feet than the offset has been left.
    const Rect box = mover.box();
    const Rect narrowed{box.x + collision_offset, box.y, box.width - collision_offset * 2, box.height};
    const Sweep drop = sweep<Axis::y>(narrowed, reach, mover.obstacles_in(padded(box, reach)));
    return drop.blocker != nullptr ? drop.distance + one_unit : Length{};
}

/// How a box moves, where that matters to ledges and steps.
enum class Gait { usual, dashing, climbing };

namespace detail {

/// On the ground, steps are walked up. In the air or in a dash, a ledge that was nearly reached is reached.
inline Forgiveness ledge_forgiveness(const Mover& mover, Gait gait) {
    const Length correction = mover.grounded && gait != Gait::dashing ? Length{} : mover.corner_correction;
    const Length step = mover.grounded ? mover.step_height : Length{};
    return {.back = std::max(std::max(correction, step), collision_offset)};
}

/// A head that clips a corner slips round it, but never against the way that the box is going.
inline Forgiveness ceiling_forgiveness(const Mover& mover) {
    const Velocity velocity = mover.velocity;
    const Length reach = velocity.y < Speed{} ? std::max(mover.corner_correction, collision_offset) : collision_offset;
    return {.back = velocity.x > Speed{} ? collision_offset : reach,
            .forth = velocity.x < Speed{} ? collision_offset : reach,
            .preferred = mover.facing};
}

}  // namespace detail

/// Moves by `distance`, up and down any slopes. Returns whether a wall stopped it, which also ends its speed that way.
inline bool move_sideways(Mover& mover, Length distance, Gait gait = Gait::usual) {
    const Length from = mover.position.x;
    const Forgiveness forgiveness = detail::ledge_forgiveness(mover, gait);
    if (gait != Gait::usual) mover.dropping = false;
    const bool stopped = mover.may_meet_slopes && detail::is_near_slope(mover, swept<Axis::x>(mover.box(), distance))
                             ? detail::move_over_slopes(mover, distance, forgiveness)
                             : move_along<Axis::x>(mover, distance, forgiveness);
    // A box that the wind holds to a wall can still gather speed away from it.
    if (stopped && mover.velocity.x.sign() == distance.sign()) mover.velocity.x = {};
    if (mover.dropping) detail::keep_dropping(mover, mover.position.x - from);
    return stopped;
}

struct VerticalMove {
    /// This is more than was asked for if the box had to go down a step, or through a one-way block.
    Length wanted;
    /// Whether a floor or a ceiling ended its vertical speed.
    bool stopped;
};

/// Moves by `distance`, and decides whether the box is grounded.
inline VerticalMove move_up_or_down(const Mover& mover, Length distance, Gait gait = Gait::usual) {
    if (mover.step_height > Length{} && mover.grounded && gait != Gait::climbing && distance >= Length{})
        distance = std::max(distance, step_down(mover));
    // However weak gravity is, a drop takes the feet past the one-way block's top.
    if (const Length feet = mover.box().bottom(); mover.dropping_to >= feet)
        distance = std::max(distance, mover.dropping_to - feet + one_unit);

    const Length target = mover.position.y + distance;
    const bool blocked = move_along<Axis::y>(mover, distance, detail::ceiling_forgiveness(mover));
    const bool lands = blocked && distance > Length{} &&
                       !(mover.may_meet_slopes && detail::slide_off_steep_slope(mover, target - mover.position.y));
    // A ceiling that only the wind presses the box against does not end a fall.
    const bool stopped = lands || (blocked && distance < Length{} && mover.velocity.y < Speed{});
    if (stopped) mover.velocity.y = {};
    if (lands) {
        mover.grounded = true;
    } else {
        recheck_ground(mover);
    }
    return {distance, stopped};
}

}  // namespace foothold
