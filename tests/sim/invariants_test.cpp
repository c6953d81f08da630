// What holds on every tick of every level. The oracles scan all blocks, and share no code with the sweep.

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "sim/random_levels.hpp"

namespace foothold::testing_support {
namespace {

/// One tick, as an oracle sees it.
struct Seen {
    const World& world;
    const State& before;
    const State& after;
    const Workspace& account;
    Keys keys;

    [[nodiscard]] Rect box_at(Point position) const { return world.player_box(position); }
    [[nodiscard]] Rect box() const { return box_at(after.player.position); }
};

void watch(const Level& level, const std::function<void(const Seen&)>& check) {
    const std::vector<Keys> script = random_keys();
    Simulation simulation(level);
    for (const Keys keys : script) {
        const State before = simulation.state();
        simulation.advance(keys);
        try {
            check({simulation.world(), before, simulation.state(), simulation.last_tick(), keys});
        } catch (...) {
            RC_LOG() << describe(level, script) << "tick " << simulation.state().tick << " from "
                     << before.player.position << " to " << simulation.state().player.position;
            throw;
        }
    }
}

/// Every block and crate that is there, with the sides of the level.
std::vector<Obstacle> all_blocks(const World& world, const Machinery& machinery, std::size_t but_entity = SIZE_MAX) {
    std::vector<Obstacle> blocks(world.side_walls().begin(), world.side_walls().end());
    for (const Block& block : world.level().blocks) {
        blocks.push_back({.box = block.box, .one_way = block.type == BlockType::one_way});
    }
    for (std::size_t at = 0; at < world.level().live_blocks.size(); ++at) {
        if (world.block_present(at, machinery)) blocks.push_back(world.live_block_at(at, machinery));
    }
    for (std::size_t at = 0; at < world.level().slopes.size(); ++at) blocks.push_back(world.slope(at));
    for (const std::uint32_t at : world.bodies()) {
        if (at != but_entity && world.level().entities[at].traits().pushable &&
            World::is_there(world.entity_part(at), machinery))
            blocks.push_back({.box = world.entity_box(at, machinery)});
    }
    return blocks;
}

/// The top of a block under `box`, to within a unit.
Length top_under(const Rect& box, const Obstacle& block) {
    if (block.rises == 0) return block.box.y;
    const Length run = block.rises > 0 ? box.right() - block.box.x : block.box.right() - box.x;
    const double share =
        std::clamp(static_cast<double>(run.units()) / static_cast<double>(block.box.width.units()), 0.0, 1.0);
    return block.box.bottom() -
           Length::from_units(static_cast<std::int64_t>(share * static_cast<double>(block.box.height.units())));
}

Length doubt_about_top(const Obstacle& block) { return block.rises == 0 ? Length{} : one_unit; }

bool hits_solid(const Rect& area, const std::vector<Obstacle>& blocks) {
    return std::ranges::any_of(blocks, [&](const Obstacle& block) {
        return !block.one_way && overlaps(area, block.box) &&
               area.bottom() > top_under(area, block) + doubt_about_top(block);
    });
}

bool is_between(Length value, Length one_end, Length other_end) {
    return std::min(one_end, other_end) <= value && value <= std::max(one_end, other_end);
}

void check_way_is_free(const Seen& tick) {
    const std::vector<Obstacle> blocks = all_blocks(tick.world, tick.after.machinery);
    const std::vector<Point>& trail = tick.account.trail;
    for (std::size_t at = 1; at < trail.size(); ++at) {
        const Rect from = tick.box_at(trail[at - 1]);
        const Rect to = tick.box_at(trail[at]);
        RC_ASSERT(from.x == to.x || from.y == to.y);
        RC_ASSERT(!hits_solid(hull(from, to), blocks));
        for (const Obstacle& block : blocks) {
            const bool fell_through = from.bottom() <= top_under(from, block) - doubt_about_top(block) &&
                                      to.bottom() > top_under(to, block) + doubt_about_top(block) &&
                                      to.x < block.box.right() && block.box.x < to.right() && from.x == to.x;
            const Length feet_at_start = tick.box_at(trail.front()).bottom();
            const bool is_near_slope = !tick.world.level().slopes.empty();
            RC_ASSERT(!fell_through || tick.after.player.dropping ||
                      (tick.keys.has(Key::down) && (is_near_slope || block.box.y <= feet_at_start + 0.01_px)));
        }
    }
}

TEST(Invariant, ThePlayerNeverTunnelsOrMovesBackwards) {
    check_property([] {
        watch(random_room(), [](const Seen& tick) {
            if (!tick.before.player.alive() || tick.keys.has(Key::give_up)) return;
            RC_ASSERT(tick.account.trail.front() == tick.before.player.position);
            RC_ASSERT(tick.account.trail.back() == tick.after.player.position);
            check_way_is_free(tick);
            const MoveRecord& sideways = tick.account.horizontal;
            const MoveRecord& upright = tick.account.vertical;
            RC_ASSERT(is_between(sideways.resolved.x, sideways.from.x, sideways.wanted.x));
            RC_ASSERT(is_between(upright.resolved.y, upright.from.y, upright.wanted.y));
        });
    });
}

TEST(Invariant, NorAmongSlopes) {
    check_property([] {
        Level level = random_room();
        add_slopes(level);
        watch(level, [](const Seen& tick) {
            if (!tick.before.player.alive()) return;
            RC_ASSERT(tick.account.trail.back() == tick.after.player.position);
            check_way_is_free(tick);
        });
    });
}

TEST(Invariant, ARunStopsOnlyAtAWallAndKeepsTheOffsetFromIt) {
    check_property([] {
        watch(random_room(), [](const Seen& tick) {
            const MoveRecord& move = tick.account.horizontal;
            if (!tick.before.player.alive() || tick.keys.has(Key::give_up) || move.wanted == move.from) return;
            const std::vector<Obstacle> blocks = all_blocks(tick.world, tick.after.machinery);
            const auto is_blocked_within = [&](Length distance, Length shift = {}) {
                const Rect end = tick.box_at(move.resolved + Point{{}, shift});
                return hits_solid(hull(end, moved(end, {distance * (move.wanted.x - move.from.x).sign(), {}})), blocks);
            };
            if (move.resolved.x != move.from.x) RC_ASSERT(!is_blocked_within(0.01_px));
            if (move.resolved.x == move.wanted.x) return;
            RC_ASSERT(tick.after.player.velocity.x == Speed{});
            RC_ASSERT(is_blocked_within(0.01_px + one_unit));
            // Nor was the offset the obstacle: no step up by it would have been free and opened the way.
            const Rect end = tick.box_at(move.resolved);
            const bool can_rise = !hits_solid(hull(end, moved(end, {{}, -0.01_px})), blocks);
            RC_ASSERT(!can_rise || is_blocked_within(0.01_px + one_unit, -0.01_px));
        });
    });
}

TEST(Invariant, ALivingPlayerIsNeverInsideASolid) {
    check_property([] {
        watch(random_level(), [](const Seen& tick) {
            RC_ASSERT(!tick.after.player.alive() ||
                      !hits_solid(tick.box(), all_blocks(tick.world, tick.after.machinery)));
        });
    });
}

TEST(Invariant, NorIsACrateOrAHunter) {
    check_property([] {
        watch(random_level(), [](const Seen& tick) {
            const Machinery& now = tick.after.machinery;
            for (const std::uint32_t at : tick.world.bodies()) {
                // A flyer's own way may lead through blocks.
                if (!tick.world.entity_present(at, tick.after) || tick.world.level().entities[at].traits().flies)
                    continue;
                RC_ASSERT(!hits_solid(tick.world.entity_box(at, now), all_blocks(tick.world, now, at)));
            }
        });
    });
}

TEST(Invariant, ABodyThatIsNotAstrayIsWhereTheIndexHasIt) {
    check_property([] {
        watch(random_level(), [](const Seen& tick) {
            for (const std::uint32_t at : tick.world.bodies()) {
                int found = 0;
                const Rect corner = rect_at(tick.world.entity_box(at, tick.after.machinery).position(), {1_px, 1_px});
                tick.world.for_each_entity_in(corner, tick.after.machinery,
                                              [&](std::size_t it) { found += it == at ? 1 : 0; });
                RC_ASSERT(found == 1);
            }
        });
    });
}

TEST(Invariant, GroundedMeansNotRisingWithSupportAtTheFeet) {
    check_property([] {
        watch(random_level(), [](const Seen& tick) {
            const Rect box = tick.box();
            // A slope's top is known to a unit, so there is a sure answer only outside that.
            const auto is_supported = [&](int doubt) {
                return std::ranges::any_of(all_blocks(tick.world, tick.after.machinery), [&](const Obstacle& it) {
                    const Length slack = doubt_about_top(it) * doubt;
                    return it.box.x < box.right() && box.x < it.box.right() &&
                           is_between(top_under(box, it), box.bottom() - slack, box.bottom() + 0.01_px + slack);
                });
            };
            const Player& player = tick.after.player;
            const bool may_stand = player.alive() && player.velocity.y >= Speed{};
            const bool agrees =
                player.grounded ? may_stand && is_supported(1) : !may_stand || player.dropping || !is_supported(-1);
            RC_ASSERT(agrees);
        });
    });
}

/// The axis on which `box`, gliding evenly by `move` while `block` glides by its motion, is first hit, if it is.
std::optional<Axis> hit_on_the_way(const Rect& box, Point move, const Obstacle& block) {
    const Rect start = moved(block.box, Point{} - block.motion);
    // The part of the tick, from 0 to 1, in which they overlap on one axis.
    const auto when = [](Length to_enter, Length to_leave, Length speed) -> std::pair<double, double> {
        if (speed == Length{}) return {-1, to_enter < Length{} && to_leave > Length{} ? 2 : -1};
        const auto part = [&](Length way) {
            return static_cast<double>(way.units()) / static_cast<double>(speed.units());
        };
        return std::minmax({part(to_enter), part(to_leave)});
    };
    const auto [x_begins, x_ends] = when(start.x - box.right(), start.right() - box.x, move.x - block.motion.x);
    const auto [y_begins, y_ends] = when(start.y - box.bottom(), start.bottom() - box.y, move.y - block.motion.y);
    if (std::max({0.0, x_begins, y_begins}) >= std::min({1.0, x_ends, y_ends})) return std::nullopt;
    // A one-way block cannot crush, but it is a floor: there is no room below it.
    if (block.one_way && box.bottom() > start.y) return std::nullopt;
    return x_begins > y_begins ? Axis::x : Axis::y;
}

/// Whether the player could have stayed, or gone along with what hit them, and have overlapped nothing meanwhile.
bool had_room(const Rect& box, const std::vector<Obstacle>& blocks) {
    std::vector<Length> sideways{{}};
    std::vector<Length> upright{{}};
    for (const Obstacle& block : blocks) {
        const std::optional<Axis> hit = block.one_way ? std::nullopt : hit_on_the_way(box, {}, block);
        const Rect& end = block.box;
        if (hit == Axis::x) sideways.push_back(block.motion.x > Length{} ? end.right() - box.x : end.x - box.right());
        if (hit == Axis::y) upright.push_back(block.motion.y > Length{} ? end.bottom() - box.y : end.y - box.bottom());
    }
    for (const Length x : sideways) {
        for (const Length y : upright) {
            const auto in_the_way = [&](const Obstacle& block) {
                return hit_on_the_way(box, {x, y}, block).has_value();
            };
            if (std::ranges::none_of(blocks, in_the_way)) return true;
        }
    }
    return false;
}

/// The oracle knows only straight glides. So blocks are either slow, or as fast as they like along one shared axis.
Level random_crushers() {
    Level level = random_room();
    add_moving_blocks(level);
    const int kind = pick(0, 2);
    for (LiveBlock& block : level.live_blocks) {
        if (kind == 0) block.travel.speed = std::min(block.travel.speed, Speed::whole(240));
        change_stops(block.travel, [&](Point& stop) {
            if (kind == 1) stop.x = block.box.x;
            if (kind == 2) stop.y = block.box.y;
        });
    }
    return level;
}

TEST(Invariant, NobodyIsCrushedWhereThereWasRoom) {
    check_property([] {
        watch(random_crushers(), [](const Seen& tick) {
            const bool fell_out = tick.after.player.position.y >= tick.world.level().bounds.bottom();
            if (tick.after.deaths == tick.before.deaths || fell_out || tick.keys.has(Key::give_up)) return;
            RC_ASSERT(
                !had_room(tick.box_at(tick.before.player.position), all_blocks(tick.world, tick.after.machinery)));
        });
    });
}

TEST(Invariant, EntersAndExitsAlternateAndTellWhereThePlayerIs) {
    check_property([] {
        const Level level = random_level();
        std::vector<bool> inside(level.triggers.size());
        watch(level, [&](const Seen& tick) {
            for (const Event event : tick.account.events) {
                if (event.type != EventType::trigger_enter && event.type != EventType::trigger_exit) continue;
                RC_ASSERT(inside[event.index] == (event.type == EventType::trigger_exit));
                inside[event.index].flip();
            }
            // What a player arrives in is entered on the next tick.
            const bool travelled = std::ranges::count(tick.account.events, EventType::travel, &Event::type) > 0;
            // So is what a stomp lifts the player into.
            const bool stomped = std::ranges::count(tick.account.events, EventType::stomp, &Event::type) > 0;
            if (!tick.before.player.alive() || !tick.after.player.alive() || travelled) return;
            for (std::size_t at = 0; at < inside.size(); ++at) {
                const bool overlapped = overlaps(tick.box(), tick.world.trigger_box(at, tick.after.machinery));
                if (level.triggers[at].link.id.empty() && !level.triggers[at].blink && !stomped)
                    RC_ASSERT(inside[at] == overlapped);
            }
        });
    });
}

}  // namespace
}  // namespace foothold::testing_support
