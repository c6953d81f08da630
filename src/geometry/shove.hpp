#pragma once

#include <optional>
#include <tuple>

#include "sweep.hpp"

// Moving blocks move all at once, along one axis and then the other. On each axis, those behind a box and those
// ahead leave it a range of places to be, and it goes to the one nearest to where the ground would carry it.
// So neither the order of the blocks nor their speed matters, and a crush is simply an empty range.

namespace foothold::detail {

/// Whether the block touches `area` at any time in this tick.
constexpr bool comes_near(const Obstacle& block, const Rect& area) {
    return overlaps(way_of(block), padded(area, touching_distance));
}

/// A part of a tick in which the blocks move along one axis.
struct Turn {
    int slice = 0;
    int slices = 1;
    /// Whether the blocks have already moved along the other axis in this slice.
    bool second = false;

    /// How much of a tick's `motion` is left when `done` slices are over.
    [[nodiscard]] constexpr Length left_after(int done, Length motion) const {
        return done == 0 ? motion : done == slices ? Length{} : motion * (slices - done) / slices;
    }
    [[nodiscard]] constexpr Length share_of(Length motion) const {
        return left_after(slice, motion) - left_after(slice + 1, motion);
    }
};

/// A shift across the axis, and then a move along it.
struct Shove {
    Length shift;
    Length move;
};

/// What the obstacles that come near an area do to a box in it, in one turn along axis `A`.
template <Axis A>
class Squeeze {
public:
    constexpr Squeeze(const Obstacles& obstacles, const Rect& area, Turn turn)
        : obstacles_(obstacles), area_(area), turn_(turn) {}

    /// The way nearest to `carry`, or nothing if there is no room. The box may shift past a corner: by the offset to
    /// be disturbed less, or by `escape` to avoid being crushed.
    [[nodiscard]] constexpr std::optional<Shove> best_shove(const Rect& box, Length carry, Length escape,
                                                            int preferred_side) const {
        const std::optional<Length> straight = allowed_move(box, carry);
        if (straight == carry) return Shove{{}, carry};

        const auto cost = [&](const Shove& shove) {
            const Length disturbance = straight ? abs(shove.move - carry) : Length{};
            return std::tuple(disturbance, abs(shove.shift), shove.shift.sign() != preferred_side);
        };
        const Length reach = straight ? collision_offset : escape;
        std::optional<Shove> best;
        if (straight) best = Shove{{}, *straight};
        for (const Obstacle& obstacle : obstacles_.list) {
            if (!comes_near(obstacle, area_)) continue;
            for (const int side : {-1, 1}) {
                const Length past = distance_past<across(A)>(box, before_turn(obstacle), side);
                if (past <= Length{} || past > reach || !can_shift(box, past * side)) continue;
                const auto move = allowed_move(moved_along<across(A)>(box, past * side), carry);
                if (move && (!best || cost({past * side, *move}) < cost(*best))) best = Shove{past * side, *move};
            }
        }
        return best;
    }

    [[nodiscard]] constexpr bool can_shift(const Rect& box, Length shift) const {
        return std::ranges::none_of(obstacles_.list, [&](const Obstacle& obstacle) {
            const Obstacle before{.box = before_turn(obstacle), .one_way = obstacle.one_way, .rises = obstacle.rises};
            return sweep<across(A)>(box, shift, {{&before, 1}}, Length{}).blocker != nullptr;
        });
    }

private:
    struct Range {
        static constexpr Length unbounded = Length::from_units(std::int64_t{1} << 60);
        Length least = -unbounded;
        Length most = unbounded;

        constexpr void limit(int direction, Length distance) {
            if (direction > 0) most = std::min(most, distance);
            if (direction < 0) least = std::max(least, -distance);
        }
        [[nodiscard]] constexpr bool empty() const { return least > most; }
    };

    [[nodiscard]] constexpr Rect before_turn(const Obstacle& obstacle) const {
        const Length to_go = turn_.left_after(turn_.slice, along<A>(obstacle.motion));
        const Length to_go_across =
            turn_.left_after(turn_.second ? turn_.slice + 1 : turn_.slice, along<across(A)>(obstacle.motion));
        return moved_along<across(A)>(moved_along<A>(obstacle.box, -to_go), -to_go_across);
    }

    /// The move nearest to `carry` that the blocks allow, or nothing if they leave no room.
    [[nodiscard]] constexpr std::optional<Length> allowed_move(const Rect& box, Length carry) const {
        Range clear;
        Range with_offset;
        for (const Obstacle& obstacle : obstacles_.list) {
            if (!overlaps_along<across(A)>(box, before_turn(obstacle))) continue;
            const Rect before = obstacle.rises == 0 ? before_turn(obstacle) : obstacle.met_by<A>(box);
            for (const int direction : {-1, 1}) {
                const Length gap = gap_ahead<A>(box, before, direction);
                if (gap < Length{} || !obstacles_.can_stop<A>(obstacle, before.y, direction)) continue;
                const Length room = gap + turn_.share_of(along<A>(obstacle.motion)) * direction;
                const Length room_with_offset = room - std::min(gap, collision_offset);
                if (obstacle.one_way) {
                    // It lifts the box, but gives way to anything solid: it never crushes.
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

    Obstacles obstacles_;
    Rect area_;
    Turn turn_;
};

}  // namespace foothold::detail
