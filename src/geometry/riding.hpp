#pragma once

#include <optional>
#include <tuple>

#include "ledges.hpp"
#include "shove.hpp"
#include "walking.hpp"

// What moving blocks do to a box in one tick: they carry it, push it, or crush it. The blocks are already at their new
// places, and each `Obstacle::motion` says how far it came. `shove.hpp` resolves one axis; this file takes the axes in
// turn, and looks for a way out before it calls a squeeze a crush.

namespace foothold {

namespace detail {

/// Blocks that move on both axes do so in turns of about this length, or they would go round the box.
inline constexpr Length longest_slice = 2_px;
inline constexpr int most_slices = 64;

/// The most that any block which comes near `area` moves on each axis.
inline Point greatest_motion(const Mover& mover, const Rect& area) {
    Point greatest;
    for (const Obstacle& block : mover.live_obstacles_in(area)) {
        if (!comes_near(block, area)) continue;
        greatest = {std::max(greatest.x, abs(block.motion.x)), std::max(greatest.y, abs(block.motion.y))};
    }
    return greatest;
}

/// Whether blocks that never move bear the whole width of the feet.
inline bool is_wholly_on_fixed_ground(const Mover& mover) {
    const Rect box = mover.box();
    const auto for_each_fixed_block = [&](const Rect& area, const auto& visit) {
        for (const Obstacle& block : mover.obstacles_in(box).list) {
            if (overlaps(block.box, area) && block.rises == 0 && !block.travels) visit(block.box);
        }
    };
    return floor_ahead(moved_along<Axis::x>(box, -box.width), 1, box.width, for_each_fixed_block) == box.width;
}

/// The motion of the block that is most nearly under the middle of the feet.
inline Point ground_motion(const Mover& mover) {
    const Rect box = mover.box();
    const Length middle = box.centre().x;
    std::optional<std::tuple<Length, bool, Length, Length>> best;
    Point motion;
    for (const Obstacle& block : mover.obstacles_in(box).list) {
        const Rect before = moved(block.met_by<Axis::y>(box), Point{} - block.motion);
        const Length gap = gap_ahead<Axis::y>(box, before, 1);
        if (gap < Length{} || gap > collision_offset || !overlaps_along<Axis::x>(box, before)) continue;
        // A tie goes to what moves, then to what rises, then to what goes the way that the box faces.
        const std::tuple rank(std::max({before.x - middle, middle - before.right(), Length{}}), block.motion == Point{},
                              block.motion.y, block.motion.x * -mover.facing);
        if (best && rank >= *best) continue;
        best = rank;
        motion = block.motion;
    }
    return motion == Point{} || is_wholly_on_fixed_ground(mover) ? Point{} : motion;
}

/// A box that the blocks take towards a slope goes up it.
inline void make_way_up_slope(const Mover& mover, Point carry, Turn turn) {
    const Rect box = mover.box();
    const Rect area = padded(box, std::max(abs(carry.x), greatest_motion(mover, box).x) * 2 + touching_distance * 4);
    const std::optional<Shove> wanted =
        Squeeze<Axis::x>({mover.live_obstacles_in(area)}, area, turn).best_shove(box, turn.share_of(carry.x), {}, -1);
    const Length rise = wanted ? rise_along(mover, wanted->move, abs(wanted->move) + collision_offset) : Length{};
    if (rise > Length{} && Squeeze<Axis::x>(mover.obstacles_in(padded(box, rise)), area, turn).can_shift(box, -rise))
        mover.travel_to(moved_along<Axis::y>(box, -rise).position());
}

/// How far downhill the box must go for a `fall` to end clear of the solid slopes.
inline Length shift_clear_of_slopes(const Mover& mover, Length fall) {
    Rect below = moved_along<Axis::y>(mover.box(), fall);
    int downhill = 0;
    // Leaving one slope may lead onto the next of the same hill.
    for (int piece = 0; piece < most_pieces; ++piece) {
        std::optional<Length> shift;
        for (const Obstacle& slope : mover.slopes_in(below)) {
            if (slope.one_way || !slope.holds(below)) continue;
            // In a valley, either way leads uphill.
            if (slope.rises == downhill) return {};
            downhill = -slope.rises;
            shift = std::max(shift.value_or(Length{}),
                             distance_past<Axis::x>(below, slope.met_by<Axis::x>(below), downhill));
        }
        if (!shift) break;
        below.x += *shift * downhill;
    }
    return below.x - mover.position.x;
}

/// A box that the blocks press onto a slope goes down it, but no further than out from under them.
/// Returns whether it moved.
inline bool make_way_down_slope(const Mover& mover, Turn turn) {
    const Rect box = mover.box();
    const Rect area = padded(box, greatest_motion(mover, box).y + touching_distance);
    const std::span<const Obstacle> live = mover.live_obstacles_in(area);
    const std::optional<Shove> pressed = Squeeze<Axis::y>({live}, area, turn).best_shove(box, {}, {}, -1);
    if (!pressed || pressed->move <= Length{}) return false;
    Rect presses = box;
    for (const Obstacle& block : live) {
        if (block.motion.y > Length{} && comes_near(block, box)) presses = hull(presses, block.box);
    }

    const Length downhill = shift_clear_of_slopes(mover, pressed->move + collision_offset);
    const Length shift = std::min(abs(downhill), distance_past<Axis::x>(box, presses, downhill.sign()));
    move_along<Axis::x>(mover, shift * downhill.sign());
    return mover.position != box.position();
}

template <Axis A>
bool try_shoving(const Mover& mover, Point carry, Turn turn) {
    const Rect box = mover.box();
    // The box may be squeezed out past a corner by this much, instead of being crushed.
    const Length escape = std::max({collision_offset, mover.corner_correction, mover.step_height});
    const Length furthest = std::max(abs(along<A>(carry)), along<A>(greatest_motion(mover, padded(box, escape))));
    const Rect area = padded(box, escape + furthest + collision_offset);
    const Squeeze<A> squeeze(mover.obstacles_in(area), area, turn);
    const int preferred_side = A == Axis::x ? -1 : mover.facing;
    const std::optional<Shove> shove = squeeze.best_shove(box, turn.share_of(along<A>(carry)), escape, preferred_side);
    if (!shove) return false;
    mover.travel_to(moved_along<across(A)>(box, shove->shift).position());
    mover.travel_to(moved_along<A>(mover.box(), shove->move).position());
    return true;
}

template <Axis A>
bool try_turn(const Mover& mover, Point carry, Turn turn) {
    const bool near_slope = is_near_slope(mover, mover.box());
    if (A == Axis::x && near_slope) make_way_up_slope(mover, carry, turn);
    if (try_shoving<A>(mover, carry, turn)) return true;
    return A == Axis::y && near_slope && make_way_down_slope(mover, turn) && try_shoving<A>(mover, carry, turn);
}

template <Axis First>
bool try_slice(const Mover& mover, Point carry, int slice, int slices) {
    const std::size_t corners = mover.trail.size();
    const bool had_room = try_turn<First>(mover, carry, {.slice = slice, .slices = slices, .second = false}) &&
                          try_turn<across(First)>(mover, carry, {.slice = slice, .slices = slices, .second = true});
    if (!had_room) mover.take_back(corners);
    return had_room;
}

inline bool try_tick(const Mover& mover, Point carry, int slices) {
    for (int slice = 0; slice < slices; ++slice) {
        // A block that moves diagonally can seem to crush in one order and not in the other.
        if (try_slice<Axis::x>(mover, carry, slice, slices) || try_slice<Axis::y>(mover, carry, slice, slices))
            continue;
        mover.take_back(1);
        return false;
    }
    return true;
}

}  // namespace detail

struct Ride {
    /// The blocks left no room. The box is then where it was.
    bool crushed = false;
    /// How far the ground under the box moved.
    Point ground_motion{};
};

/// Lets this tick's motion of the blocks carry and push the box. It must be the first move of the tick.
inline Ride ride_moving_blocks(const Mover& mover) {
    using namespace detail;
    const Point greatest = greatest_motion(mover, mover.box());
    if (greatest == Point{}) return {};

    const Point carry = mover.grounded ? ground_motion(mover) : Point{};
    // A slope turns a push on one axis into a move on both.
    const bool near_slope = is_near_slope(mover, padded(mover.box(), greatest.x));
    const bool was_on_slope = near_slope && mover.grounded && stands_on_slope(mover);
    const Length on_both_axes =
        std::min({greatest.x, near_slope ? greatest.x : greatest.y, longest_slice * (most_slices - 1)});
    const int slices = 1 + static_cast<int>(on_both_axes.units() / longest_slice.units());
    // A rider slips rather than be carried under something and crushed.
    if (!try_tick(mover, carry, slices) && !try_tick(mover, {}, slices)) return {.crushed = true};
    if (near_slope && mover.grounded) keep_to_slope(mover, abs(mover.position.x - mover.trail.front().x), was_on_slope);
    recheck_ground(mover);
    return {.ground_motion = carry};
}

}  // namespace foothold
