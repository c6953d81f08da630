#include <algorithm>

#include "level/wide_math.hpp"
#include "sim/phases.hpp"

// An enemy, a shot or a trigger that goes further than its own size in a tick could skip over the player, so both are
// followed through the tick, each at an even pace along its own way.

namespace foothold {
namespace {

/// Times within a tick run from 0 to this.
constexpr std::int64_t whole_tick = std::int64_t{1} << 30;
/// An enemy that makes more round trips than this in a tick is as good as everywhere on its path.
constexpr int most_laps = 16;

std::int64_t time_to_cover(Length part, Length all) {
    return multiply_divide(std::clamp(part, Length{}, all).units(), whole_tick, all.units()).quotient;
}

/// A straight piece of a way.
struct Leg {
    Point from;
    Point to;
    std::int64_t begins = 0;
    std::int64_t ends = whole_tick;

    [[nodiscard]] Point at(std::int64_t time) const { return part_way(from, to, time - begins, ends - begins); }
};

/// Narrows the times, out of `whole_tick`, at which `box` overlaps `other` as it makes `move`.
template <Axis A>
void narrow(const Rect& box, Point move, const Rect& other, std::int64_t& first, std::int64_t& last) {
    const Length distance = along<A>(move);
    if (distance == Length{}) {
        if (!overlaps_along<A>(box, other)) last = 0;
        return;
    }
    first = std::max(first, time_to_cover(gap_ahead<A>(box, other, distance.sign()), abs(distance)));
    last = std::min(last, time_to_cover(distance_past<A>(box, other, distance.sign()), abs(distance)));
}

std::optional<std::int64_t> first_overlap(const Leg& one, Size one_size, const Leg& other, Size other_size) {
    const std::int64_t begins = std::max(one.begins, other.begins);
    const std::int64_t ends = std::min(one.ends, other.ends);
    if (begins >= ends) return std::nullopt;
    const Point move = one.at(ends) - one.at(begins) - (other.at(ends) - other.at(begins));
    std::int64_t first = 0;
    std::int64_t last = whole_tick;
    narrow<Axis::x>(rect_at(one.at(begins), one_size), move, rect_at(other.at(begins), other_size), first, last);
    narrow<Axis::y>(rect_at(one.at(begins), one_size), move, rect_at(other.at(begins), other_size), first, last);
    return first < last ? std::optional(begins + (ends - begins) * first / whole_tick) : std::nullopt;
}

Length steps_between(Point from, Point to) { return abs(to.x - from.x) + abs(to.y - from.y); }

std::optional<Touch> touch_on_leg(const Tick& tick, const Leg& enemy, Size size) {
    const std::vector<Point>& trail = tick.workspace.trail;
    // Most that travel are far off on most ticks, and this finds that out with no division.
    if (!overlaps(hull(rect_at(enemy.from, size), rect_at(enemy.to, size)), area_along(trail, tick.size)))
        return std::nullopt;
    Length all;
    for (std::size_t at = 1; at < trail.size(); ++at) all += steps_between(trail[at - 1], trail[at]);
    Length covered;
    for (std::uint32_t corner = trail.size() > 1 ? 1 : 0; corner < trail.size(); ++corner) {
        Leg player{trail[std::max(corner, 1U) - 1], trail[corner]};
        if (corner > 0) {
            player.begins = time_to_cover(covered, all);
            player.ends = time_to_cover(covered += steps_between(player.from, player.to), all);
        }
        if (const auto time = first_overlap(player, tick.tuning.size(), enemy, size)) {
            const std::uint32_t leg = corner * 2 - (player.from.x != player.to.x ? 1 : 0);
            return Touch{{leg, steps_between(player.from, player.at(*time))}, rect_at(enemy.at(*time), size)};
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Touch> touch_by_shot(const Tick& tick, std::size_t cannon) {
    const Rect way = area_along(tick.trail, tick.size);
    std::optional<Touch> touch;
    tick.world.any_shot_in(way, cannon, tick.state.machinery, [&](const Shot& shot) {
        touch = touch_on_leg(tick, {shot.before, shot.box.position()}, shot.box.size());
        return touch.has_value();
    });
    return touch;
}

std::optional<Touch> touch_in_passing(const Tick& tick, const Shuttle& shuttle, const Stride& stride, Size size) {
    const Leg drift{stride.offset - stride.drift, stride.offset};
    const Length all =
        shuttle.round_trip() > stride.distance / most_laps ? stride.distance : shuttle.round_trip() * most_laps;
    Length phase = stride.from_phase;
    if (all == Length{} || !shuttle.moves()) {
        return touch_on_leg(tick, {shuttle.position_in(phase) + drift.from, shuttle.position_in(phase) + drift.to},
                            size);
    }
    for (Length covered; covered < all;) {
        const Length length = std::min(all - covered, shuttle.until_turn(phase));
        const std::int64_t begins = time_to_cover(covered, all);
        const std::int64_t ends = time_to_cover(covered += length, all);
        const Leg leg{shuttle.position_in(phase) + drift.at(begins),
                      shuttle.position_in(phase + length) + drift.at(ends), begins, ends};
        if (const std::optional<Touch> touch = touch_on_leg(tick, leg, size)) return touch;
        phase = shuttle.wrapped(phase + length);
    }
    return std::nullopt;
}

}  // namespace foothold
