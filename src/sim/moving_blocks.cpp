#include "sim/moving_blocks.hpp"

#include <optional>
#include <tuple>

#include "sim/motion.hpp"

// The blocks move along one axis and then the other, all at once. On each axis, those behind the player and those
// ahead leave a range of places to be; the player goes to the one nearest to where the ground would carry them.
// So neither the order of the blocks nor their speed matters, and a crush is simply an empty range.

namespace foothold {
namespace {

constexpr Length unbounded = -highest_position;

/// Whether the blocks have yet to move along the other axis too.
enum class Turn { first, second };

template <Axis A>
Rect before_turn(const Obstacle& obstacle, Turn turn) {
    return turn == Turn::first ? moved(obstacle.box, Point{} - obstacle.motion)
                               : moved_along<A>(obstacle.box, -along<A>(obstacle.motion));
}

struct Range {
    Length least = -unbounded;
    Length most = unbounded;

    void limit(int direction, Length distance) {
        if (direction > 0) most = std::min(most, distance);
        if (direction < 0) least = std::max(least, -distance);
    }
    [[nodiscard]] bool empty() const { return least > most; }
};

/// The move nearest to `carry` that the blocks allow, or nothing if they leave no room.
template <Axis A>
std::optional<Length> allowed_move(const Rect& box, Length carry, Turn turn, const Obstacles& obstacles) {
    Range clear;
    Range with_offset;
    for (const Obstacle& obstacle : obstacles.list) {
        const Rect before = before_turn<A>(obstacle, turn);
        if (!overlaps_along<across(A)>(box, before)) continue;
        for (const int direction : {-1, 1}) {
            const Length gap = gap_ahead<A>(box, before, direction);
            if (gap < Length{} || !obstacles.can_stop<A>(obstacle, direction)) continue;
            const Length room = gap + along<A>(obstacle.motion) * direction;
            const Length room_with_offset = room - std::min(gap, collision_offset);
            if (obstacle.one_way) {
                // It lifts the player, but gives way to anything solid: it never crushes.
                carry = std::min(carry, room_with_offset);
            } else {
                clear.limit(direction, room);
                with_offset.limit(direction, room_with_offset);
            }
        }
    }
    if (clear.empty()) return std::nullopt;
    if (with_offset.empty()) return std::clamp((with_offset.least + with_offset.most) / 2, clear.least, clear.most);
    return std::clamp(carry, with_offset.least, with_offset.most);
}

/// A shift across the axis, and then a move along it.
struct Shove {
    Length shift;
    Length move;
};

template <Axis A>
bool can_shift(const Rect& box, Length shift, Turn turn, const Obstacles& obstacles) {
    return std::ranges::none_of(obstacles.list, [&](const Obstacle& obstacle) {
        const Obstacle before{.box = before_turn<A>(obstacle, turn), .one_way = obstacle.one_way};
        return sweep<across(A)>(box, shift, {{&before, 1}}, Length{}).blocker != nullptr;
    });
}

/// Tries shifting past each block's corner: by the offset to be disturbed less, or by `escape` to stay alive.
template <Axis A>
std::optional<Shove> best_shove(const Rect& box, Length carry, Length escape, Turn turn, const Obstacles& obstacles) {
    const std::optional<Length> straight = allowed_move<A>(box, carry, turn, obstacles);
    if (straight == carry) return Shove{{}, carry};

    const auto cost = [&](const Shove& shove) {
        const Length disturbance = straight ? abs(shove.move - carry) : Length{};
        return std::tuple(disturbance, abs(shove.shift), shove.shift);
    };
    std::optional<Shove> best;
    if (straight) best = Shove{{}, *straight};
    for (const Obstacle& obstacle : obstacles.list) {
        for (const int side : {-1, 1}) {
            const Length past = distance_past<across(A)>(box, before_turn<A>(obstacle, turn), side);
            if (past <= Length{} || past > (straight ? collision_offset : escape)) continue;
            if (!can_shift<A>(box, past * side, turn, obstacles)) continue;
            const auto move = allowed_move<A>(moved_along<across(A)>(box, past * side), carry, turn, obstacles);
            if (move && (!best || cost({past * side, *move}) < cost(*best))) best = Shove{past * side, *move};
        }
    }
    return best;
}

template <Axis A>
bool shove_player(Tick& tick, Point carry, Turn turn) {
    const Rect box = tick.box();
    const Length escape = std::max({collision_offset, tick.tuning.corner_correction, tick.tuning.step_height});
    Length furthest = abs(along<A>(carry));
    for (const Obstacle& obstacle : tick.obstacles_in(padded(box, escape + furthest)).list) {
        furthest = std::max(furthest, abs(along<A>(obstacle.motion)));
    }
    const Obstacles obstacles = tick.obstacles_in(padded(box, escape + furthest + collision_offset));
    const std::optional<Shove> shove = best_shove<A>(box, along<A>(carry), escape, turn, obstacles);
    if (!shove) return false;
    tick.travel_to(moved_along<across(A)>(box, shove->shift).position());
    tick.travel_to(moved_along<A>(tick.box(), shove->move).position());
    return true;
}

template <Axis First>
bool try_both_turns(Tick& tick, Point carry) {
    if (shove_player<First>(tick, carry, Turn::first) && shove_player<across(First)>(tick, carry, Turn::second)) {
        return true;
    }
    tick.workspace.trail.resize(1);
    tick.player.position = tick.workspace.trail.front();
    return false;
}

/// The motion of what bears most of the feet. A moving block wins a tie with ground that stands still.
Point ground_motion(const Tick& tick) {
    const Rect box = tick.box();
    Length on_still_ground;
    std::pair<Length, Point> carrier;
    for (const Obstacle& obstacle : tick.obstacles_in(box).list) {
        const Rect before = before_turn<Axis::y>(obstacle, Turn::first);
        const Length gap = gap_ahead<Axis::y>(box, before, 1);
        const Length width = std::min(box.right(), before.right()) - std::max(box.x, before.x);
        if (gap < Length{} || gap > collision_offset || width <= Length{}) continue;
        if (obstacle.motion == Point{}) {
            on_still_ground += width;
        } else {
            carrier = std::max(carrier, {width, obstacle.motion});
        }
    }
    return carrier.first >= std::min(on_still_ground, box.width) ? carrier.second : Point{};
}

}  // namespace

bool ride_moving_blocks(Tick& tick) {
    Player& player = tick.player;
    if (player.grounded) player.ground_velocity = {};
    tick.workspace.surroundings.cover(tick.box());
    if (std::ranges::all_of(tick.workspace.surroundings.live_obstacles(),
                            [](const Obstacle& block) { return block.motion == Point{}; })) {
        return true;
    }

    const Point carry = player.grounded ? ground_motion(tick) : Point{};
    if (player.grounded) player.ground_velocity = {per_tick(carry.x), per_tick(carry.y)};
    // A block that moves diagonally can seem to crush in one order and not in the other.
    if (!try_both_turns<Axis::x>(tick, carry) && !try_both_turns<Axis::y>(tick, carry)) return false;
    recheck_ground(tick);
    return true;
}

}  // namespace foothold
