#include <algorithm>
#include <optional>
#include <utility>

#include "sim/phases.hpp"

// To the move, a slope is a solid triangle. What makes it ground is here: the horizontal move is cut into short
// pieces, and before each the player is lifted to where the slope will be, and after each set down on it.

namespace foothold {
namespace {

constexpr Length shortest_piece = 4_px;
constexpr int most_pieces = 256;

bool is_gentle(const Obstacle& slope) { return slope.box.height <= slope.box.width; }

/// Whether `box` is above the slope's face and going up it. `lip` is how high a low end it gets onto.
bool climbs(const Rect& box, const Obstacle& slope, int direction, Length lip) {
    if (!is_gentle(slope) || slope.rises != direction) return false;
    if (distance_past<Axis::x>(box, slope.box, direction) <= Length{}) return false;
    const bool is_over_it = gap_ahead<Axis::x>(box, slope.box, direction) < Length{};
    return box.bottom() <= slope.met_by<Axis::y>(box).y + (is_over_it ? Length{} : lip);
}

/// The next piece of a move. It ends where the uphill foot meets an end of a slope, so that none has a corner in it.
Length next_piece(const Tick& tick, Length most) {
    const Rect box = tick.box();
    const Rect area = padded(box, abs(most) + touching_distance);
    Length piece = abs(most);
    for (const Obstacle& slope : slopes_in(tick, area)) {
        if (slope.rises != most.sign() || !overlaps(slope.box, area)) continue;
        const Length to_foot = gap_ahead<Axis::x>(box, slope.box, slope.rises);
        const Length to_end = to_foot > Length{} ? to_foot : to_foot + slope.box.width;
        if (to_end > Length{}) piece = std::min(piece, to_end);
    }
    return piece * most.sign();
}

/// A one-way slope is no wall to the move, but a player who had no room to go up it must not go through it.
Length short_of_slopes(const Tick& tick, Length piece, Length lip) {
    const Rect box = tick.box();
    Length room = abs(piece);
    for (const Obstacle& slope : slopes_in(tick, padded(box, room))) {
        if (!slope.one_way || !climbs(box, slope, piece.sign(), lip) || box.bottom() <= slope.box.y) continue;
        const Length gap = gap_ahead<Axis::x>(box, slope.met_by<Axis::x>(box), piece.sign());
        if (gap >= Length{}) room = std::min(room, gap);
    }
    return room * piece.sign();
}

/// The lowest face under `box` of the one-way slopes that carry on downhill from `slope`, or its own.
Length foot_of_hill(const Obstacle& slope, const Rect& box, std::span<const Obstacle> slopes) {
    const auto next = std::ranges::find_if(slopes, [&](const Obstacle& it) {
        return it.one_way && it.rises == slope.rises && overlaps_along<Axis::x>(box, it.box) &&
               it.box.y == slope.box.bottom() && gap_ahead<Axis::x>(it.box, slope.box, it.rises) == Length{};
    });
    return next != slopes.end() ? foot_of_hill(*next, box, slopes) : slope.met_by<Axis::y>(box).y;
}

}  // namespace

std::span<const Obstacle> slopes_in(const Tick& tick, const Rect& area) {
    tick.workspace.surroundings.cover(area);
    return tick.workspace.surroundings.slopes();
}

bool is_near_slope(const Tick& tick, const Rect& area) {
    if (!tick.world.has_slopes()) return false;
    const Rect near = padded(area, shortest_piece);
    return std::ranges::any_of(slopes_in(tick, near), [&](const Obstacle& slope) { return overlaps(slope.box, near); });
}

bool stands_on_slope(const Tick& tick) { return is_supported(tick.box(), slopes_in(tick, tick.box())); }

Length rise_along(const Tick& tick, Length move, Length lip) {
    const Rect box = tick.box();
    const Rect after = moved_along<Axis::x>(box, move);
    Length rise;
    for (const Obstacle& slope : slopes_in(tick, padded(box, abs(move) + lip + collision_offset))) {
        if (slope.one_way && tick.player.dropping) continue;
        // The move keeps the offset from a low end too.
        if (!overlaps_along<Axis::x>(padded(after, collision_offset), slope.box) ||
            !climbs(box, slope, move.sign(), lip))
            continue;
        rise = std::max(rise, box.bottom() + collision_offset - slope.met_by<Axis::y>(after).y);
    }
    return rise;
}

bool keep_to_slope(Tick& tick, Length reach, bool was_on_slope) {
    const Rect box = tick.box();
    const Sweep drop = sweep<Axis::y>(box, reach + touching_distance,
                                      {tick.obstacles_in(padded(box, reach + touching_distance)).list});
    if (drop.blocker == nullptr) return false;
    if (drop.distance == Length{}) return true;
    const Rect below = moved_along<Axis::y>(box, drop.distance);
    // A ledge that has nothing to do with a slope is still fallen off.
    if (!was_on_slope && !is_supported(below, tick.workspace.surroundings.slopes())) return false;
    tick.travel_to(below.position());
    return true;
}

bool move_over_slopes(Tick& tick, Length distance, const Forgiveness& forgiveness) {
    constexpr std::size_t most_corners_of_a_piece = 4 * max_sidesteps + 16;
    const Length longest = std::max(shortest_piece, abs(distance) / most_pieces);
    const bool drops_through = tick.dropping_to >= tick.box().bottom();
    bool walks = tick.player.grounded || drops_through;
    bool stopped = false;
    while (distance != Length{} && !stopped &&
           tick.workspace.trail.size() + most_corners_of_a_piece * 2 < most_corners) {
        const Point from = tick.player.position;
        const std::size_t corners = tick.workspace.trail.size();
        const Length piece = next_piece(tick, std::clamp(distance, -longest, longest));
        const Length rise = rise_along(tick, piece, forgiveness.back);
        const bool was_on_slope = walks && (rise > Length{} || stands_on_slope(tick));
        const bool had_room = rise == Length{} || !move_player(tick, {{}, -rise}, {}).stopped_y;
        move_player(tick, {had_room ? piece : short_of_slopes(tick, piece, forgiveness.back), {}}, forgiveness);
        const Length gone = tick.player.position.x - from.x;
        stopped = gone.sign() != piece.sign();
        if (stopped) tick.take_back(corners);
        if (!stopped && walks) walks = keep_to_slope(tick, abs(piece), was_on_slope);
        distance -= gone;
    }
    // The drop is through what is at the feet now.
    if (drops_through && walks) tick.dropping_to = tick.box().bottom() + collision_offset;
    return stopped;
}

void keep_dropping(Tick& tick, Length move) {
    Player& player = tick.player;
    const Rect box = tick.box();
    const bool was_dropping = std::exchange(player.dropping, false) || tick.dropping_to >= box.bottom();
    if (!was_dropping || player.grounded || player.climbing || player.dashing() || player.velocity.y < Speed{}) return;

    const Length depth = std::max(box.width, box.height);
    const std::span<const Obstacle> slopes = slopes_in(tick, padded(box, depth + abs(move) + touching_distance));
    const auto face_of = [&](const Obstacle& slope) { return slope.met_by<Axis::y>(box).y; };
    const auto is_under_feet = [&](const Obstacle& it) { return it.one_way && overlaps_along<Axis::x>(box, it.box); };
    std::optional<Length> highest_face;
    for (const Obstacle& slope : slopes) {
        const Length fallen_away = move.sign() == -slope.rises ? abs(move) : Length{};
        const Length face = face_of(slope);
        if (!is_under_feet(slope) || face <= box.bottom() - depth ||
            face > box.bottom() + fallen_away + collision_offset)
            continue;
        highest_face = std::min(face, highest_face.value_or(face));
        tick.passing_to = std::max(tick.passing_to, foot_of_hill(slope, box, slopes));
    }
    player.dropping = highest_face.has_value();
    if (highest_face >= box.bottom()) tick.dropping_to = std::max(tick.dropping_to, *highest_face);
}

Length shift_clear_of_slopes(const Tick& tick, Length fall) {
    Rect below = moved_along<Axis::y>(tick.box(), fall);
    int downhill = 0;
    // Leaving one slope may lead onto the next of the same hill.
    for (int piece = 0; piece < most_pieces; ++piece) {
        const std::span<const Obstacle> slopes = slopes_in(tick, below);
        const auto slope = std::ranges::find_if(
            slopes, [&](const Obstacle& it) { return !it.one_way && it.rises != downhill && it.holds(below); });
        if (slope == slopes.end()) break;
        downhill = -slope->rises;
        below.x += distance_past<Axis::x>(below, slope->met_by<Axis::x>(below), downhill) * downhill;
    }
    return below.x - tick.box().x;
}

Length shift_off_steep_slope(const Tick& tick, Length fall) {
    const Rect box = tick.box();
    const Rect below = moved_along<Axis::y>(box, fall);
    const Obstacles near = tick.obstacles_in(box);
    Length shift;
    for (const Obstacle& block : near.list) {
        if (!rests_against<Axis::y>(box, 1, {{&block, 1}, tick.dropping_to})) continue;
        const bool is_steep_face = block.rises != 0 && !is_gentle(block) && block.met_by<Axis::y>(box).y > block.box.y;
        // Anything else bears the player, and so do two faces that meet.
        if (!is_steep_face || shift.sign() == block.rises) return {};
        const Length clear = collision_offset - gap_ahead<Axis::x>(below, block.met_by<Axis::x>(below), block.rises);
        shift = std::max({abs(shift), clear, one_unit}) * -block.rises;
    }
    return rests_against<Axis::x>(box, shift.sign(), near) ? Length{} : shift;
}

bool slide_off_steep_slope(Tick& tick, Length fall) {
    const Length shift = shift_off_steep_slope(tick, fall);
    if (shift == Length{}) return false;
    move_player(tick, {shift, {}}, {});
    // Rounding may leave the player on the same face again, which is still no footing.
    return !move_player(tick, {{}, fall}, {}).stopped_y || shift_off_steep_slope(tick, fall).sign() == shift.sign();
}

}  // namespace foothold
