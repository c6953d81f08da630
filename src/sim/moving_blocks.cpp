#include <tuple>

#include "geometry/shove.hpp"
#include "sim/phases.hpp"

namespace foothold {
namespace {

/// Blocks that move on both axes do so in turns of about this length, or they would go round the player.
constexpr Length longest_slice = 2_px;

/// How far the player may be squeezed out past a corner instead of being crushed.
Length escape_reach(const Tuning& tuning) {
    return std::max({collision_offset, tuning.corner_correction, tuning.step_height});
}

/// The most that any block which comes near `area` moves on each axis.
Point greatest_motion(const Tick& tick, const Rect& area) {
    tick.workspace.surroundings.cover(area);
    Point greatest;
    for (const Obstacle& block : tick.workspace.surroundings.live_obstacles()) {
        if (!comes_near(block, area)) continue;
        greatest = {std::max(greatest.x, abs(block.motion.x)), std::max(greatest.y, abs(block.motion.y))};
    }
    return greatest;
}

/// Whether blocks that never move bear the whole width of the feet.
bool is_wholly_on_fixed_ground(const Tick& tick) {
    const Rect box = tick.box();
    const Rect behind = moved_along<Axis::x>(box, -box.width);
    return floor_ahead(behind, 1, box.width, [&](const Rect& area, const auto& visit) {
               for (const Obstacle& block : tick.obstacles_in(box).list) {
                   const auto live = static_cast<std::size_t>(block.live_block);
                   if (overlaps(block.box, area) && block.rises == 0 &&
                       (block.live_block < 0 || !tick.world.block_shuttle(live).moves()))
                       visit(block.box);
               }
           }) == box.width;
}

/// The motion of the block that is most nearly under the middle of the feet.
Point ground_motion(const Tick& tick) {
    const Rect box = tick.box();
    const Length middle = box.centre().x;
    std::optional<std::tuple<Length, bool, Length, Length>> best;
    Point motion;
    for (const Obstacle& block : tick.obstacles_in(box).list) {
        const Rect before = moved(block.met_by<Axis::y>(box), Point{} - block.motion);
        const Length gap = gap_ahead<Axis::y>(box, before, 1);
        if (gap < Length{} || gap > collision_offset || !overlaps_along<Axis::x>(box, before)) continue;
        // A tie goes to what moves, then to what rises, then to what goes the way that the player faces.
        const std::tuple rank(std::max({before.x - middle, middle - before.right(), Length{}}), block.motion == Point{},
                              block.motion.y, block.motion.x * -tick.player.facing);
        if (best && rank >= *best) continue;
        best = rank;
        motion = block.motion;
    }
    return motion == Point{} || is_wholly_on_fixed_ground(tick) ? Point{} : motion;
}

/// A player whom the blocks take towards a slope goes up it.
void make_way_up_slope(Tick& tick, Point carry, Turn turn) {
    const Rect box = tick.box();
    const Rect area = padded(box, std::max(abs(carry.x), greatest_motion(tick, box).x) * 2 + touching_distance * 4);
    tick.workspace.surroundings.cover(area);
    const std::optional<Shove> wanted = Squeeze<Axis::x>({tick.workspace.surroundings.live_obstacles()}, area, turn)
                                            .best_shove(box, turn.share_of(carry.x), {}, -1);
    const Length rise = wanted ? rise_along(tick, wanted->move, abs(wanted->move) + collision_offset) : Length{};
    if (rise > Length{} && Squeeze<Axis::x>(tick.obstacles_in(padded(box, rise)), area, turn).can_shift(box, -rise)) {
        tick.travel_to(moved_along<Axis::y>(box, -rise).position());
    }
}

/// A player whom the blocks press onto a slope goes down it, but no further than out from under them.
/// Returns whether the player moved.
bool make_way_down_slope(Tick& tick, Turn turn) {
    const Rect box = tick.box();
    const Rect area = padded(box, greatest_motion(tick, box).y + touching_distance);
    tick.workspace.surroundings.cover(area);
    const std::span<const Obstacle> movers = tick.workspace.surroundings.live_obstacles();
    const std::optional<Shove> pressed = Squeeze<Axis::y>({movers}, area, turn).best_shove(box, {}, {}, -1);
    if (!pressed || pressed->move <= Length{}) return false;
    Rect presses = box;
    for (const Obstacle& block : movers) {
        if (block.motion.y > Length{} && comes_near(block, box)) presses = hull(presses, block.box);
    }

    const Length downhill = shift_clear_of_slopes(tick, pressed->move + collision_offset);
    const Length shift = std::min(abs(downhill), distance_past<Axis::x>(box, presses, downhill.sign()));
    move_player(tick, {shift * downhill.sign(), {}}, {});
    return tick.player.position != box.position();
}

template <Axis A>
bool try_shoving(Tick& tick, Point carry, Turn turn) {
    const Rect box = tick.box();
    const Length escape = escape_reach(tick.tuning);
    const Length furthest = std::max(abs(along<A>(carry)), along<A>(greatest_motion(tick, padded(box, escape))));
    const Rect area = padded(box, escape + furthest + collision_offset);
    const Squeeze<A> squeeze(tick.obstacles_in(area), area, turn);
    const int preferred_side = A == Axis::x ? -1 : tick.player.facing;
    const std::optional<Shove> shove = squeeze.best_shove(box, turn.share_of(along<A>(carry)), escape, preferred_side);
    if (!shove) return false;
    tick.travel_to(moved_along<across(A)>(box, shove->shift).position());
    tick.travel_to(moved_along<A>(tick.box(), shove->move).position());
    return true;
}

template <Axis A>
bool shove_player(Tick& tick, Point carry, Turn turn) {
    const bool near_slope = is_near_slope(tick, tick.box());
    if (A == Axis::x && near_slope) make_way_up_slope(tick, carry, turn);
    if (try_shoving<A>(tick, carry, turn)) return true;
    return A == Axis::y && near_slope && make_way_down_slope(tick, turn) && try_shoving<A>(tick, carry, turn);
}

template <Axis First>
bool try_slice(Tick& tick, Point carry, int slice, int slices) {
    const std::size_t corners = tick.workspace.trail.size();
    const bool had_room = shove_player<First>(tick, carry, {slice, slices, false}) &&
                          shove_player<across(First)>(tick, carry, {slice, slices, true});
    if (!had_room) tick.take_back(corners);
    return had_room;
}

bool try_tick(Tick& tick, Point carry, int slices) {
    for (int slice = 0; slice < slices; ++slice) {
        // A block that moves diagonally can seem to crush in one order and not in the other.
        if (try_slice<Axis::x>(tick, carry, slice, slices) || try_slice<Axis::y>(tick, carry, slice, slices)) continue;
        tick.take_back(1);
        return false;
    }
    return true;
}

}  // namespace

bool ride_moving_blocks(Tick& tick) {
    Player& player = tick.player;
    if (player.grounded) player.forget_ground();
    tick.workspace.surroundings.cover(tick.box());
    if (tick.workspace.surroundings.live_obstacles().empty()) return true;
    const Point greatest = greatest_motion(tick, tick.box());
    if (greatest == Point{}) return true;

    const Point carry = player.grounded ? ground_motion(tick) : Point{};
    if (player.grounded) player.ground_velocity = {per_tick(carry.x), per_tick(carry.y)};
    // A slope turns a push on one axis into a move on both.
    const bool near_slope = is_near_slope(tick, padded(tick.box(), greatest.x));
    const bool was_on_slope = near_slope && player.grounded && stands_on_slope(tick);
    const Length on_both_axes =
        std::min({greatest.x, near_slope ? greatest.x : greatest.y, longest_slice * (max_slices - 1)});
    const int slices = 1 + static_cast<int>(on_both_axes.units() / longest_slice.units());
    // A rider slips rather than be carried under something and crushed.
    if (!try_tick(tick, carry, slices) && !try_tick(tick, {}, slices)) return false;
    if (near_slope && player.grounded)
        keep_to_slope(tick, abs(player.position.x - tick.workspace.trail.front().x), was_on_slope);
    recheck_ground(tick);
    return true;
}

}  // namespace foothold
