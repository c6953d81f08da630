#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "move.hpp"
#include "nearby_blocks.hpp"
#include "velocity.hpp"

namespace foothold {

/// A trail never needs more corners than this in one tick. A run over very many slopes is cut short instead.
inline constexpr std::size_t most_corners = 4096;

/// One box during one tick: a character controller's working state. The game's player and a `Space`'s bodies are both
/// moved through it, by `ride_moving_blocks`, `move_sideways` and `move_up_or_down`, in that order.
struct Mover {
    NearbyBlocks& blocks;
    /// The corners of the way that the top-left has taken in this tick. The first is where it began.
    std::vector<Point>& trail;

    // These belong to the owner, and last from tick to tick.
    Point& position;
    Velocity& velocity;
    /// -1 or +1. It settles ties, so that left and right behave alike.
    const int& facing;
    bool& grounded;
    /// Whether it has begun to drop through a one-way block, and is not yet clear of it.
    bool& dropping;

    Size size;
    /// How far it slips round a ceiling's corner, or onto a ledge that it nearly reaches in the air.
    Length corner_correction;
    /// Ledges up to this height are walked up and down.
    Length step_height;
    /// If false, no time is spent on looking for slopes.
    bool may_meet_slopes;

    /// The feet must get past this height in this tick, and one-way blocks above it stop nothing.
    Length dropping_to = not_dropping;
    /// One-way blocks above this stop nothing either, but the feet may take their time.
    Length passing_to = not_dropping;

    [[nodiscard]] Rect box() const { return rect_at(position, size); }

    // Each gives all that touches `area`, and perhaps more. The result is valid until the next call of any of them.
    [[nodiscard]] Obstacles obstacles_in(const Rect& area) const {
        blocks.cover(area);
        return {blocks.obstacles(), std::max(dropping_to, passing_to)};
    }
    [[nodiscard]] std::span<const Obstacle> slopes_in(const Rect& area) const {
        blocks.cover(area);
        return blocks.slopes();
    }
    [[nodiscard]] std::span<const Obstacle> live_obstacles_in(const Rect& area) const {
        blocks.cover(area);
        return blocks.live_obstacles();
    }

    /// Goes straight to a place that is known to be free.
    void travel_to(Point place) const {
        if (place == position) return;
        position = place;
        trail.push_back(place);
    }
    /// Takes back the way travelled since the trail had this many corners.
    void take_back(std::size_t corners) const {
        trail.resize(corners);
        position = trail.back();
    }
};

namespace detail {

template <Axis A>
bool move_round_corners(const Mover& mover, Length distance, const Forgiveness& forgiveness) {
    const Rect box = mover.box();
    const std::size_t corners = mover.trail.size();
    const Length slack = std::max(forgiveness.back, forgiveness.forth) + collision_offset;
    const Rect way = swept<A>(box, distance);
    // Each sidestep can lead among further blocks, and then the move is made again with those.
    for (int sidesteps = 0;; mover.trail.resize(corners)) {
        const Obstacles nearby = mover.obstacles_in(padded(way, slack * (sidesteps + 1)));
        Move move{box};
        const bool stopped = sweep_and_go<A>(move, distance, nearby, forgiveness, &mover.trail);
        if (std::exchange(sidesteps, move.sidesteps) < move.sidesteps) continue;
        mover.position = move.box.position();
        return stopped;
    }
}

}  // namespace detail

/// One half of the move, among the blocks that are near. Returns whether it was stopped.
template <Axis A>
inline bool move_along(const Mover& mover, Length distance, const Forgiveness& forgiveness = {}) {
    if (distance == Length{}) return false;
    const Rect box = mover.box();
    const auto [allowed, blocker] = sweep<A>(box, distance, mover.obstacles_in(swept<A>(box, distance)));
    if (blocker != nullptr &&
        (is_at_corner<A>(box, *blocker, -1, forgiveness) || is_at_corner<A>(box, *blocker, 1, forgiveness)))
        return detail::move_round_corners<A>(mover, distance, forgiveness);
    mover.travel_to(moved_along<A>(box, allowed).position());
    return blocker != nullptr;
}

/// A box is grounded when it is not rising, and has support at most the offset below its feet.
constexpr bool is_grounded(const Rect& box, Velocity velocity, const Obstacles& obstacles) {
    return velocity.y >= Speed{} && rests_against<Axis::y>(box, 1, obstacles);
}

}  // namespace foothold
