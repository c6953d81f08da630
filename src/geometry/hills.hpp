#pragma once

#include <algorithm>

#include "mover.hpp"

// Walking on slopes. To a move, a slope is a solid triangle. What makes one of up to 45 degrees into ground is here:
// the sideways move is cut into short pieces. Before each piece the box is lifted to where the slope will be, and after
// each it is set down on the slope. A steeper one is a wall, and a fall slides down it.

namespace foothold::detail {

inline constexpr Length shortest_piece = 4_px;
inline constexpr int most_pieces = 256;

constexpr bool is_gentle(const Obstacle& slope) { return slope.box.height <= slope.box.width; }

inline bool is_near_slope(const Mover& mover, const Rect& area) {
    if (!mover.may_meet_slopes) return false;
    const Rect reach = padded(area, shortest_piece);
    return std::ranges::any_of(mover.slopes_in(reach), [&](const Obstacle& it) { return overlaps(it.box, reach); });
}

inline bool stands_on_slope(const Mover& mover) { return is_supported(mover.box(), mover.slopes_in(mover.box())); }

/// Whether `box` is above the slope's face and going up it. `lip` is how high a low end it gets onto.
constexpr bool climbs(const Rect& box, const Obstacle& slope, int direction, Length lip) {
    if (!is_gentle(slope) || slope.rises != direction) return false;
    if (distance_past<Axis::x>(box, slope.box, direction) <= Length{}) return false;
    const bool is_over_it = gap_ahead<Axis::x>(box, slope.box, direction) < Length{};
    return box.bottom() <= slope.met_by<Axis::y>(box).y + (is_over_it ? Length{} : lip);
}

/// How far the box must rise to be on the slopes after a short `move`.
inline Length rise_along(const Mover& mover, Length move, Length lip) {
    const Rect box = mover.box();
    const Rect after = moved_along<Axis::x>(box, move);
    // On the first tick of a drop, the feet are still on the face.
    const bool is_under_one_way = mover.dropping && mover.dropping_to == not_dropping;
    Length rise;
    for (const Obstacle& slope : mover.slopes_in(padded(box, abs(move) + lip + collision_offset))) {
        // The move keeps the offset from a low end too.
        const bool reaches_it = overlaps_along<Axis::x>(padded(after, collision_offset), slope.box);
        if (!reaches_it || !climbs(box, slope, move.sign(), lip) || (slope.one_way && is_under_one_way)) continue;
        rise = std::max(rise, box.bottom() + collision_offset - slope.met_by<Axis::y>(after).y);
    }
    return rise;
}

/// Sets the box down on a slope within `reach`, or on the ground at its foot. Returns whether it now stands.
inline bool keep_to_slope(const Mover& mover, Length reach, bool was_on_slope) {
    const Rect box = mover.box();
    const Sweep drop = sweep<Axis::y>(box, reach + touching_distance,
                                      {mover.obstacles_in(padded(box, reach + touching_distance)).list});
    if (drop.blocker == nullptr) return false;
    if (drop.distance == Length{}) return true;
    const Rect below = moved_along<Axis::y>(box, drop.distance);
    // A ledge that has nothing to do with a slope is still fallen off.
    if (!was_on_slope && !is_supported(below, mover.blocks.slopes())) return false;
    mover.travel_to(below.position());
    return true;
}

/// The next piece of a move. It ends where the uphill foot meets an end of a slope, so that none has a corner in it.
inline Length next_piece(const Mover& mover, Length most) {
    const Rect box = mover.box();
    const Rect area = padded(box, abs(most) + touching_distance);
    Length piece = abs(most);
    for (const Obstacle& slope : mover.slopes_in(area)) {
        if (slope.rises != most.sign() || !overlaps(slope.box, area)) continue;
        const Length to_foot = gap_ahead<Axis::x>(box, slope.box, slope.rises);
        const Length to_end = to_foot > Length{} ? to_foot : to_foot + slope.box.width;
        if (to_end > Length{}) piece = std::min(piece, to_end);
    }
    return piece * most.sign();
}

/// A one-way slope is no wall to the move, but a box that had no room to go up it must not go through it.
inline Length short_of_slopes(const Mover& mover, Length piece, Length lip) {
    const Rect box = mover.box();
    Length room = abs(piece);
    for (const Obstacle& slope : mover.slopes_in(padded(box, room))) {
        if (!slope.one_way || !climbs(box, slope, piece.sign(), lip) || box.bottom() <= slope.box.y) continue;
        const Length gap = gap_ahead<Axis::x>(box, slope.met_by<Axis::x>(box), piece.sign());
        if (gap >= Length{}) room = std::min(room, gap);
    }
    return room * piece.sign();
}

/// The sideways move near a slope. Returns whether it was stopped.
inline bool move_over_slopes(Mover& mover, Length distance, const Forgiveness& forgiveness) {
    constexpr std::size_t most_corners_of_a_piece = 4 * max_sidesteps + 16;
    const Length longest = std::max(shortest_piece, abs(distance) / most_pieces);
    const bool drops_through = mover.dropping_to >= mover.box().bottom();
    bool walks = mover.grounded || drops_through;
    bool stopped = false;
    while (distance != Length{} && !stopped && mover.trail.size() + most_corners_of_a_piece * 2 < most_corners) {
        const Point from = mover.position;
        const std::size_t corners = mover.trail.size();
        const Length piece = next_piece(mover, std::clamp(distance, -longest, longest));
        const Length rise = rise_along(mover, piece, forgiveness.back);
        const bool was_on_slope = walks && (rise > Length{} || stands_on_slope(mover));
        const bool had_room = !move_along<Axis::y>(mover, -rise);
        move_along<Axis::x>(mover, had_room ? piece : short_of_slopes(mover, piece, forgiveness.back), forgiveness);
        const Length gone = mover.position.x - from.x;
        stopped = gone.sign() != piece.sign();
        if (stopped) mover.take_back(corners);
        if (!stopped && walks) walks = keep_to_slope(mover, abs(piece), was_on_slope);
        distance -= gone;
    }
    // The drop is through what is at the feet now.
    if (drops_through && walks) mover.dropping_to = mover.box().bottom() + collision_offset;
    return stopped;
}

/// How far outwards a box that rests only on a steep face must go to fall by `fall`; zero if anything bears it.
inline Length shift_off_steep_slope(const Mover& mover, Length fall) {
    const Rect box = mover.box();
    if (!mover.may_meet_slopes || std::ranges::all_of(mover.slopes_in(box), is_gentle)) return {};
    const Rect below = moved_along<Axis::y>(box, fall);
    const Obstacles nearby = mover.obstacles_in(box);
    Length shift;
    for (const Obstacle& block : nearby.list) {
        if (!rests_against<Axis::y>(box, 1, {{&block, 1}, nearby.dropping_to})) continue;
        const bool is_steep_face = block.rises != 0 && !is_gentle(block) && block.met_by<Axis::y>(box).y > block.box.y;
        // Anything else bears the box, and so do two faces that meet.
        if (!is_steep_face || shift.sign() == block.rises) return {};
        const Length clear = collision_offset - gap_ahead<Axis::x>(below, block.met_by<Axis::x>(below), block.rises);
        shift = std::max({abs(shift), clear, one_unit}) * -block.rises;
    }
    return rests_against<Axis::x>(box, shift.sign(), nearby) ? Length{} : shift;
}

/// Goes on with the rest of a `fall` that the face of a steep slope has stopped. Returns whether it still falls.
inline bool slide_off_steep_slope(const Mover& mover, Length fall) {
    const Length shift = shift_off_steep_slope(mover, fall);
    if (shift == Length{}) return false;
    move_along<Axis::x>(mover, shift);
    // Rounding may leave the box on the same face again, which is still no footing.
    return !move_along<Axis::y>(mover, fall) || shift_off_steep_slope(mover, fall).sign() == shift.sign();
}

}  // namespace foothold::detail
