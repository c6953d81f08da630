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
                   if (overlaps(block.box, area) && (block.live_block < 0 || !tick.world.block_shuttle(live).moves()))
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
        const Rect before = moved(block.box, Point{} - block.motion);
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

template <Axis A>
bool shove_player(Tick& tick, Point carry, Turn turn) {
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

/// Takes back the way travelled since the trail had this many corners.
void take_back(Tick& tick, std::size_t corners) {
    tick.workspace.trail.resize(corners);
    tick.player.position = tick.workspace.trail.back();
}

template <Axis First>
bool try_slice(Tick& tick, Point carry, int slice, int slices) {
    const std::size_t corners = tick.workspace.trail.size();
    const bool had_room = shove_player<First>(tick, carry, {slice, slices, false}) &&
                          shove_player<across(First)>(tick, carry, {slice, slices, true});
    if (!had_room) take_back(tick, corners);
    return had_room;
}

bool try_tick(Tick& tick, Point carry, int slices) {
    for (int slice = 0; slice < slices; ++slice) {
        // A block that moves diagonally can seem to crush in one order and not in the other.
        if (try_slice<Axis::x>(tick, carry, slice, slices) || try_slice<Axis::y>(tick, carry, slice, slices)) continue;
        take_back(tick, 1);
        return false;
    }
    return true;
}

}  // namespace

bool ride_moving_blocks(Tick& tick) {
    Player& player = tick.player;
    if (player.grounded) player.ground_velocity = {};
    tick.workspace.surroundings.cover(tick.box());
    if (tick.workspace.surroundings.live_obstacles().empty()) return true;
    const Point greatest = greatest_motion(tick, tick.box());
    if (greatest == Point{}) return true;

    const Point carry = player.grounded ? ground_motion(tick) : Point{};
    if (player.grounded) player.ground_velocity = {per_tick(carry.x), per_tick(carry.y)};
    const Length on_both_axes = std::min({greatest.x, greatest.y, longest_slice * (max_slices - 1)});
    const int slices = 1 + static_cast<int>(on_both_axes.units() / longest_slice.units());
    // A rider slips rather than be carried under something and crushed.
    if (!try_tick(tick, carry, slices) && !try_tick(tick, {}, slices)) return false;
    recheck_ground(tick);
    return true;
}

}  // namespace foothold
