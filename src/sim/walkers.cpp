#include <algorithm>

#include "sim/phases.hpp"

// A walker is a function of the clock until a block near it comes or goes. From then on its `Walk` says how far it
// has strayed from that.

namespace foothold {
namespace {

/// Only a walker that crosses its whole patrol several times in a tick runs out of these.
constexpr int most_legs_in_a_tick = 8;

class Walker {
public:
    Walker(Tick& tick, std::uint32_t entity)
        : world_(tick.world),
          machinery_(tick.state.machinery),
          entity_(entity),
          patrol_(world_.patrol(entity)),
          shuttle_(patrol_.shuttle),
          walk_(machinery_.walks[static_cast<std::size_t>(patrol_.walk)]),
          phase_(shuttle_.wrapped(shuttle_.phase_at(machinery_.clock - 1) + walk_.lead)) {}

    void advance() {
        if (rides() && !world_.block_present(static_cast<std::size_t>(patrol_.carrier), machinery_)) {
            walk_.shift = world_.entity_stride(entity_, machinery_).offset;
            walk_.fallen = true;
        }
        walk_.held = {};
        walk_.fall_speed = stands() ? Speed{} : walk_.fall_speed;
        const Rect reach = padded(box(), std::min(shuttle_.stride(), shuttle_.round_trip()) + touching_distance);
        if (!walk_.fallen && !patrol_.on_belts && !has_changed(reach)) return;
        walk_.held = stands() ? walk() : fall();
        walk_.lead = shuttle_.wrapped(phase_ - shuttle_.phase_at(machinery_.clock));
    }

    [[nodiscard]] bool has_fallen_out() const { return walk_.fallen && box().y >= world_.level().bounds.bottom(); }

private:
    [[nodiscard]] bool rides() const { return patrol_.carrier >= 0 && !walk_.fallen; }

    [[nodiscard]] bool follows_hills() const { return !patrol_.hills.empty() && !walk_.fallen; }

    [[nodiscard]] Rect box() const {
        const Point offset = rides() ? world_.entity_stride(entity_, machinery_).offset : walk_.shift;
        Rect box = rect_at(shuttle_.position_in(phase_) + offset, world_.level().entities[entity_].box.size());
        if (follows_hills()) box.y = top_of_hills(patrol_.hills, box) - box.height;
        return box;
    }

    [[nodiscard]] bool has_changed(const Rect& area) const {
        bool meets_crate = false;
        world_.for_each_crate_in(area, machinery_, [&](const Obstacle& /*crate*/) { meets_crate = true; });
        return meets_crate || world_.live_block_index().any_overlapping(area, [&](std::size_t at) {
            const LiveBlock& block = world_.level().live_blocks[at];
            return !block.moves() && world_.block_present(at, machinery_) != block.link.active;
        });
    }

    /// Moving blocks pass through a walker, as they do through other blocks.
    template <typename Visit>
    void for_each_still_block(const Rect& area, const Visit& visit) const {
        const Level& level = world_.level();
        world_.block_index().for_each_overlapping(
            area, [&](std::size_t at, const Rect& block) { visit(block, level.blocks[at].type); });
        world_.live_block_index().for_each_overlapping(area, [&](std::size_t at, const Rect& block) {
            if (!level.live_blocks[at].moves() && world_.block_present(at, machinery_))
                visit(block, level.live_blocks[at].type);
        });
        world_.for_each_crate_in(area, machinery_, [&](const Obstacle& crate) {
            if (overlaps(crate.box, area)) visit(crate.box, BlockType::solid);
        });
    }

    [[nodiscard]] Length room_below(Length most) const {
        const Rect feet = box();
        for_each_still_block({feet.x, feet.bottom(), feet.width, most}, [&](const Rect& floor, BlockType /*type*/) {
            if (floor.y >= feet.bottom()) most = std::min(most, floor.y - feet.bottom());
        });
        world_.slope_index().for_each_overlapping(
            padded({feet.x, feet.bottom(), feet.width, most}, one_unit), [&](std::size_t at, const Rect& /*box*/) {
                const Length gap = world_.slope(at).met_by<Axis::y>(feet).y - feet.bottom();
                if (gap >= -collision_offset) most = std::clamp(gap, Length{}, most);
            });
        return most;
    }

    [[nodiscard]] bool stands() const { return rides() || room_below(touching_distance) < touching_distance; }

    [[nodiscard]] Length room_ahead(Length move) const {
        const Rect body = box();
        const int direction = move.sign();
        Length room = abs(move);
        // On a slope, its patrol is already known to fit the fixed ground.
        const bool on_slope =
            follows_hills() && world_.slope_index().any_overlapping(padded(body, room + touching_distance));
        if (!rides() && !on_slope) {
            room = floor_ahead(body, direction, room, [&](const Rect& area, const auto& visit) {
                for_each_still_block(area, [&](const Rect& floor, BlockType /*type*/) { visit(floor); });
            });
        }
        for_each_still_block(hull(body, moved_along<Axis::x>(body, move)), [&](const Rect& wall, BlockType type) {
            if (on_slope && wall.y >= body.bottom() - abs(move)) return;
            // One that a block has appeared on leaves it by the nearer side.
            if (type != BlockType::solid || (wall.centre().x - body.centre().x).sign() != direction) return;
            room = std::clamp(gap_ahead<Axis::x>(body, wall, direction), Length{}, room);
        });
        return room;
    }

    /// How far the belt under its middle takes it to the right in a tick.
    [[nodiscard]] Length carried() const {
        const Rect body = box();
        const Rect soles{body.centre().x, body.bottom(), one_unit, body.width};
        const Level& level = world_.level();
        Speed belt = rides() ? level.live_blocks[static_cast<std::size_t>(patrol_.carrier)].belt : Speed{};
        world_.live_block_index().for_each_overlapping(soles, [&](std::size_t at, const Rect& block) {
            const bool bears = !level.live_blocks[at].moves() && world_.block_present(at, machinery_) &&
                               abs(block.y - soles.y) <= collision_offset;
            if (bears) belt += level.live_blocks[at].belt;
        });
        world_.slope_index().for_each_overlapping(
            soles, [&](std::size_t at, const Rect& /*box*/) { belt += level.slopes[at].belt; });
        return in_one_tick(belt);
    }

    /// With a belt it goes faster, and against one slower. It gives up on one that is too fast for it, and turns.
    Length stride_on_belt() {
        const Length belt = patrol_.on_belts && shuttle_.moves() ? carried() : Length{};
        const Length help = belt * (shuttle_.position_in(phase_ + one_unit).x - shuttle_.position_in(phase_).x).sign();
        if (help > -shuttle_.stride()) return shuttle_.stride() + help;
        phase_ = shuttle_.reversed(phase_);
        return shuttle_.stride() - help;
    }

    // Each of these returns how much of the tick's stride was not walked.

    Length fall() {
        const Tuning& tuning = world_.tuning();
        const Speed speed = std::min(walk_.fall_speed + in_one_tick(tuning.gravity), tuning.max_fall_speed);
        const Length drop = room_below(std::min(in_one_tick(speed), world_.level().bounds.bottom() - box().y));
        walk_.fall_speed = per_tick(drop);
        walk_.shift.y = box().y + drop - shuttle_.position_in(phase_).y;
        walk_.fallen = true;
        return shuttle_.stride();
    }

    /// It stops at what is in its way, and turns as the next tick begins, so that each tick is one piece of its patrol.
    Length walk() {
        const Length stride = stride_on_belt();
        Length left = stride;
        for (int legs = 0; legs < most_legs_in_a_tick && left > Length{} && shuttle_.moves(); ++legs) {
            const Length leg = std::min(left, shuttle_.until_turn(phase_));
            const Length move = shuttle_.position_in(phase_ + leg).x - shuttle_.position_in(phase_).x;
            const Length walked = move == Length{} ? leg : room_ahead(move);
            const bool turns = legs == 0 && walked == Length{};
            phase_ = turns ? shuttle_.reversed(phase_) : shuttle_.wrapped(phase_ + walked);
            left -= walked;
            if (walked < leg && !turns) break;
        }
        return shuttle_.stride() - (stride - left);
    }

    const World& world_;
    Machinery& machinery_;
    std::uint32_t entity_;
    const Patrol& patrol_;
    const Shuttle& shuttle_;
    Walk& walk_;
    Length phase_;
};

}  // namespace

void steer_walkers(Tick& tick) {
    for (const std::uint32_t entity : tick.world.watchful_walkers()) {
        if (tick.part(tick.world.entity_part(entity)).used) continue;
        Walker walker(tick, entity);
        walker.advance();
        if (walker.has_fallen_out()) use_up(tick, tick.world.entity_part(entity));
    }
}

}  // namespace foothold
