#include "sim/replay.hpp"

#include <gtest/gtest.h>

#include <set>

#include "sim/sketch.hpp"
#include "support/state_hash.hpp"

namespace foothold::testing_support {
namespace {

Level tour() { return level_from(project_file("tests/sim/every_part.json")); }

constexpr std::string_view tour_keys =
    "66R 1U 30R 20 5R 14RJ 29R 110 20RJ 8R 22 33R 70U 30R 30 1RX 70R 1RJ 12J 1UX 30L";

Replay tour_run() { return {.keys = script_from(tour_keys), .keep_ground_speed = false}; }

// The pinned numbers are the same under every compiler. If one changes, replays that players have saved go stale.

LABELLED_TEST(pinned, Tour, TouchesEveryPartAndEndsInThePinnedState) {
    Level level = tour();
    level.tuning.keep_ground_speed = false;
    const auto run = play(level, tour_keys);
    std::set<EventType> seen;
    for (const auto& [tick, event] : run.events) seen.insert(event.type);
    EXPECT_EQ(seen.size(), static_cast<std::size_t>(EventType::travel)) << "the events of release 1";
    using enum EventType;
    EXPECT_EQ(story(run, {coin, key, unlock, lever, crumble, spring, stomp, checkpoint, death, respawn, dash, crystal,
                          wall_jump, door, goal}),
              "16:coin 23:key#1 29:unlock 38:switch#1 67:door#2 72:checkpoint#3 85:death 109:respawn 169:crumble#2 "
              "318:stomp#2 489:dash 490:crystal#5 506:spring#6 560:wall_jump 573:dash 597:goal#6");
    const auto at_some_time = [&](auto holds) {
        return std::ranges::any_of(run.states, [&](const State& state) { return holds(state.player); });
    };
    EXPECT_TRUE(at_some_time([](const Player& player) { return player.climbing; }));
    EXPECT_TRUE(at_some_time([](const Player& player) { return player.wall_sliding; }));
    EXPECT_TRUE(at_some_time(
        [](const Player& player) { return player.ground_velocity.x > Speed{} && player.ground_velocity.y < Speed{}; }));
    EXPECT_EQ(state_hash(run.states.back()), 2'489'927'847'345'396'405U);
}

LABELLED_TEST(pinned, Tour, HasThePinnedLevelFingerprint) {
    EXPECT_EQ(fingerprint(tour()), 8'656'448'956'489'878'768U);
}

using Change = void (*)(Level&);

std::optional<std::string> stale_after(Change change) {
    const Replay replay = record_replay(World(tour()), tour_run());
    Level level = tour();
    change(level);
    return why_stale(replay, World(std::move(level)));
}

TEST(Replay, StaysValidWhenOnlyLooksNamesOrOrderChange) {
    const std::initializer_list<Change> changes{
        [](Level& level) { level.name = "Another"; },
        [](Level& level) { level.tuning.keep_ground_speed = false; },
        [](Level& level) { level.theme = {"summit"}; },
        [](Level& level) { level.view = Size{99_px, 99_px}; },
        [](Level& level) { level.triggers.front().text = "Hello"; },
        [](Level& level) { level.entities.front().link.id = "unused"; },
        [](Level& level) { level.triggers.push_back({.box = level.bounds}); },
        [](Level& level) { std::ranges::reverse(level.blocks); },
        [](Level& level) { std::ranges::reverse(level.triggers); },
        [](Level& level) { std::ranges::reverse(level.entities); },
    };
    for (const Change& change : changes) EXPECT_EQ(stale_after(change), std::nullopt) << &change - changes.begin();
}

TEST(Replay, GoesStaleWithAnyChangeToTheGameplay) {
    const std::initializer_list<Change> changes{
        [](Level& level) { level.spawn.x += 0.001_px; },
        [](Level& level) { level.bounds.height += 1_px; },
        [](Level& level) { level.tuning.coyote_ticks += 1; },
        [](Level& level) { level.tuning.abilities.set(Ability::dash, false); },
        [](Level& level) { level.blocks.back().box.height += 0.001_px; },
        [](Level& level) { level.live_blocks.front().travel.wait_ticks += 1; },
        [](Level& level) { level.triggers.back().link.active = false; },
        [](Level& level) { level.entities.pop_back(); },
    };
    for (const Change& change : changes) {
        EXPECT_NE(stale_after(change).value_or("").find("gameplay has changed"), std::string::npos)
            << &change - changes.begin();
    }
}

TEST(Replay, GoesStaleIfItsKeysOrAssistsLeadElsewhere) {
    const World world(tour());
    const Replay recorded = record_replay(world, tour_run());
    EXPECT_TRUE(recorded.outcome->goal);

    Replay other_keys = recorded;
    other_keys.keys = script_from("20R");
    EXPECT_NE(why_stale(other_keys, world).value_or("").find("now ends short of the goal on tick 20"),
              std::string::npos);
    Replay assisted = recorded;
    assisted.assists.no_damage = true;
    EXPECT_NE(why_stale(assisted, world), std::nullopt);
    EXPECT_EQ(why_stale({script_from("20R")}, world), std::nullopt) << "keys alone promise nothing";
}

}  // namespace
}  // namespace foothold::testing_support
