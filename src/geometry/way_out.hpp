#pragma once

#include <optional>
#include <tuple>

#include "distance.hpp"
#include "nearby_blocks.hpp"

// Depenetration: the nearest place at which a box overlaps no solid block. That place is flush with some blocks, so
// only their edges need to be tried.

namespace foothold {

namespace detail {

/// The first free place straight above or below `box`, within `reach`.
inline std::optional<Rect> climb_out(NearbyBlocks& blocks, Rect box, int direction, Length reach) {
    for (;;) {
        Length depth;
        blocks.cover(box);
        for (const Obstacle& other : blocks.obstacles()) {
            if (other.one_way || !other.holds(box)) continue;
            depth = std::max(depth, distance_past<Axis::y>(box, other.met_by<Axis::y>(box), direction));
        }
        if (depth == Length{}) return box;
        if (depth > reach) return std::nullopt;
        reach -= depth;
        box.y += depth * direction;
    }
}

/// The least shift to `side`, beyond `shift` and within `reach`, that takes `box` just past a solid block.
inline std::optional<Length> next_edge(NearbyBlocks& blocks, const Rect& box, int side, Length shift, Length reach) {
    std::optional<Length> next;
    blocks.cover(padded(box, reach));
    for (const Obstacle& other : blocks.obstacles()) {
        const Length past = distance_past<Axis::x>(box, other.box, side);
        if (!other.one_way && past > shift && past <= next.value_or(reach)) next = past;
    }
    return next;
}

}  // namespace detail

struct WayOutLimits {
    /// How far to look on each axis.
    Length reach;
    /// The feet never end below this.
    Length floor;
    /// Of two places that are equally near and high, the one nearer to this x wins.
    Length preferred_x;
};

/// The nearest free top-left for `box`, and of equally near ones the highest. Returns nothing if none is in reach.
inline std::optional<Point> way_out(NearbyBlocks& blocks, const Rect& box, const WayOutLimits& limits) {
    const auto rank = [&](Point place) {
        return std::tuple(length_of(place - box.position()), place.y, abs(place.x - limits.preferred_x), place.x);
    };
    std::optional<Point> best;
    const auto reach = [&] { return best ? length_of(*best - box.position()) : limits.reach; };
    for (const int side : {-1, 1}) {
        for (std::optional shift = Length{}; shift; shift = detail::next_edge(blocks, box, side, *shift, reach())) {
            for (const int direction : {-1, 1}) {
                const auto place = detail::climb_out(blocks, moved(box, {*shift * side, {}}), direction, reach());
                if (place && place->bottom() <= limits.floor && (!best || rank(place->position()) < rank(*best)))
                    best = place->position();
            }
        }
    }
    return best;
}

}  // namespace foothold
