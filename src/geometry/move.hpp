#pragma once

#include <span>
#include <vector>

#include "sidestep.hpp"

// The heart of the game, for any program to use: X, and then Y. docs/collision.md explains it.
// `space.hpp` adds slopes to walk on, moving blocks, bodies and zones.

namespace foothold {

/// How often a move may shift round a corner, or up a step, on each axis.
inline constexpr int max_sidesteps = 64;

/// What a game may add to the plain move.
struct MoveOptions {
    /// For the horizontal move: how high a ledge is got onto.
    Forgiveness horizontal{};
    /// For the vertical move: how far the box slips round a corner.
    Forgiveness vertical{};
    /// One-way blocks whose top is no lower than this are being dropped through.
    Length dropping_to = not_dropping;
    /// If given, each corner of the way that the box's top-left takes is added to it.
    std::vector<Point>* trail = nullptr;
    /// Whether to drop through the one-way blocks that the box stands on.
    bool drop = false;
};

struct Move {
    Rect box;
    /// Whether a block cut the move short on that axis, whose velocity is then to become zero.
    bool stopped_x = false;
    bool stopped_y = false;
    int sidesteps = 0;
    /// The block that did so, or null. It points into the list that the move was given.
    const Obstacle* hit_x = nullptr;
    const Obstacle* hit_y = nullptr;
};

namespace detail {

template <Axis A>
constexpr void go(Rect& box, Length distance, std::vector<Point>* trail) {
    box = moved_along<A>(box, distance);
    if (trail != nullptr && distance != Length{}) trail->emplace_back() = box.position();
}

/// Goes as far as the blocks allow, and on again after each corner that is forgiven. Returns whether it was stopped.
template <Axis A>
constexpr bool sweep_and_go(Move& move, Length distance, const Obstacles& blocks, const Forgiveness& forgiveness,
                            std::vector<Point>* trail) {
    for (int sidesteps = 0; distance != Length{}; ++sidesteps, ++move.sidesteps) {
        const Sweep allowed = sweep<A>(move.box, distance, blocks);
        go<A>(move.box, allowed.distance, trail);
        if (allowed.blocker == nullptr) break;
        const Length shift = sidestep<A>(move.box, distance.sign(), *allowed.blocker, forgiveness, blocks);
        if (shift == Length{} || sidesteps == max_sidesteps) return true;
        go<across(A)>(move.box, shift, trail);
        distance -= allowed.distance;
    }
    return false;
}

}  // namespace detail

/// Moves `box` by `step`: horizontally and then vertically, each time stopping 0.01 short of the nearest block.
constexpr Move move_and_resolve(const Rect& box, Point step, std::span<const Obstacle> blocks,
                                const MoveOptions& options = {}) {
    Obstacles obstacles{blocks, options.dropping_to};
    Move move{box};
    move.stopped_x = detail::sweep_and_go<Axis::x>(move, step.x, obstacles, options.horizontal, options.trail);
    if (move.stopped_x) move.hit_x = block_against<Axis::x>(move.box, step.x.sign(), obstacles);

    if (options.drop && step.y >= Length{} && rests_against<Axis::y>(move.box, 1, obstacles)) {
        obstacles.dropping_to = std::max(obstacles.dropping_to, move.box.bottom() + collision_offset);
        step.y = std::max(step.y, touching_distance);
    }
    move.stopped_y = detail::sweep_and_go<Axis::y>(move, step.y, obstacles, options.vertical, options.trail);
    if (move.stopped_y) move.hit_y = block_against<Axis::y>(move.box, step.y.sign(), obstacles);
    return move;
}

/// Whether there is something to stand on at most 0.01 below `box`.
constexpr bool is_supported(const Rect& box, std::span<const Obstacle> blocks) {
    return rests_against<Axis::y>(box, 1, {blocks});
}

}  // namespace foothold
