// Crates, hunters, health, and the signals between parts.

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/levels.hpp"

namespace foothold::testing_support {
namespace {

using testing::ElementsAre;

struct Yard {
    std::string blocks{};
    std::string triggers{};
    std::string entities{};
    std::string player{};
    std::string spawn = R"("x": 0, "y": 86)";
};

/// The floor's top is at y = 100. With `gate` among the blocks, that is the first live block.
Level level_of(const Yard& yard) {
    return level_from(fmt::format(
        R"({{"spawn": {{{}}}, "player": {{{}}}, "bounds": {{"x": -400, "y": -200, "width": 4400, "height": 400}},
             "blocks": [{{"x": -400, "y": 100, "width": 4400, "height": 16}}, {}], "triggers": [{}], "entities": [{}]}})",
        yard.spawn, yard.player, yard.blocks, yard.triggers, yard.entities));
}

std::string gate(int needs = 1) {
    return fmt::format(R"({{"id": "gate", "x": 600, "y": 0, "width": 8, "height": 100, "needs": {}}})", needs);
}
const std::string opens = R"("targets": ["gate"], "action": "off")";
bool is_open(const State& state) { return !state.machinery.parts.front().active; }
const BodyState& body(const Playthrough& run, std::size_t at = 0) { return run.states.back().machinery.bodies.at(at); }

std::string crate(int x, int y = 84) { return fmt::format(R"({{"type": "crate", "x": {}, "y": {}}},)", x, y); }
std::string plate(int x) {
    return fmt::format(R"({{"type": "plate", "x": {}, "y": 96, "width": 24, "height": 4, {}}},)", x, opens);
}

TEST(Crate, IsPushedAtHalfTheRunSpeedAsFarAsAWallOrAnotherCrate) {
    const auto run = play(
        level_of({.blocks = R"({"x": 200, "y": 0, "width": 8, "height": 100})", .entities = crate(40, 20)}), "30 160R");
    EXPECT_EQ(run.at(100).position.x - run.at(80).position.x, 30_px);
    EXPECT_EQ(body(run).position, (Point{183.99_px, 83.99_px}));
    const auto pair = play(level_of({.entities = crate(40) + crate(100)}), "200R");
    EXPECT_EQ(body(pair).position.x, 83.99_px);
    EXPECT_EQ(body(pair, 1).position.x, 100_px);
}

TEST(Crate, IsPushedOverHillsOfFortyFiveDegrees) {
    const auto run = play(level_of({.blocks = R"({"x": 80, "y": 52, "width": 48, "height": 48, "slope": "right"},
                                                  {"x": 128, "y": 52, "width": 48, "height": 48, "slope": "left"})",
                                    .entities = crate(40)}),
                          "240R");
    EXPECT_GT(body(run).position.x, 300_px);
    EXPECT_EQ(run.last().position.x, body(run).position.x - 12.01_px);
}

TEST(Crate, RidesWithAllThatStandsOnIt) {
    const auto run =
        play(level_of({.blocks = R"({"x": -8, "y": 60, "width": 48, "height": 8, "path": [{"x": 92, "y": -40}],
                                                   "speed": 60, "wait": 0.5, "repeat": false})",
                       .entities = crate(0, 44) + crate(0, 28),
                       .spawn = R"("x": 2, "y": 14)"}),
             "240");
    EXPECT_EQ(body(run).position, (Point{100_px, -56_px}));
    EXPECT_EQ(body(run, 1).position, (Point{100_px, -72_px}));
    EXPECT_EQ(run.last().position, (Point{102_px, -86_px}));
}

TEST(Crate, FallsWhenItsFloorGoesHoweverFarAwayThePlayerIs) {
    const auto run = play(level_of({.blocks = R"({"id": "gate", "x": 3000, "y": 20, "width": 32, "height": 8})",
                                    .triggers = plate(100),
                                    .entities = crate(3008, 4) + crate(3008, -12)}),
                          "36R 90");
    EXPECT_EQ(run.states[20].machinery.awake.count(), 0);
    EXPECT_EQ(body(run).position.y, 83.99_px);
    EXPECT_EQ(body(run, 1).position.y, 67.99_px);
    EXPECT_EQ(run.states.back().machinery.awake.count(), 0);
}

TEST(Crate, NeverCrushes) {
    const std::string wall = R"({"x": -8, "y": 0, "width": 8, "height": 100},)";
    for (const Yard& yard :
         {Yard{.entities = crate(0, -100)},
          Yard{.blocks = wall + R"({"x": 12, "y": 99.99, "width": 99, "height": 1, "belt": -90})",
               .entities = crate(60, 80)},
          Yard{.blocks =
                   wall + R"({"x": 60, "y": 60, "width": 8, "height": 40, "path": [{"x": 20, "y": 60}], "speed": 60})",
               .entities = crate(40)}}) {
        EXPECT_EQ(play(level_of(yard), "120").count(EventType::death), 0U) << yard.blocks;
    }
}

TEST(Crate, StopsShotsAndWalkers) {
    for (const std::string enemy :
         {R"({"type": "cannon", "x": 120, "y": 84, "period": 0.5})", R"({"type": "walker", "x": 120, "y": 88})",
          R"({"type": "walker", "x": 120, "y": 88, "chase": 300})"}) {
        EXPECT_GT(play(level_of({.entities = enemy}), "400").count(EventType::death), 0U) << enemy;
        EXPECT_EQ(play(level_of({.entities = crate(40) + enemy}), "400").count(EventType::death), 0U) << enemy;
    }
}

TEST(Crate, IsPutBackByADeath) {
    EXPECT_EQ(body(play(level_of({.entities = crate(40)}), "90R 1K 30")).position.x, 40_px);
}

TEST(Hunter, ThatWalksChasesOnlyInRangeAndStopsAtALedge) {
    const auto chaser = [](int range, int y) {
        return fmt::format(R"({{"type": "walker", "x": 200, "y": {}, "facing": "right", "speed": 60, "chase": {}}})", y,
                           range);
    };
    EXPECT_EQ(body(play(level_of({.entities = chaser(202, 88)}), "60")).position.x, 140_px);
    EXPECT_EQ(body(play(level_of({.entities = chaser(200, 88)}), "60")).position.x, 260_px);
    const auto run = play(
        level_of({.blocks = R"({"x": 100, "y": 60, "width": 200, "height": 8})", .entities = chaser(300, 48)}), "300");
    EXPECT_EQ(body(run).position, (Point{100_px, 48_px}));
    EXPECT_TRUE(body(run).chasing);
}

TEST(Hunter, ThatHopsKeepsToItsGround) {
    const auto run =
        play(level_of({.blocks = R"({"x": 100, "y": 60, "width": 60, "height": 8})",
                       .entities = R"({"type": "walker", "x": 120, "y": 48, "speed": 90, "hop": 300, "period": 0.5})"}),
             "600");
    Length highest = 48_px;
    for (const State& state : run.states) {
        const Point at = state.machinery.bodies.front().position;
        ASSERT_TRUE(at.x >= 100_px && at.x <= 146_px && at.y <= 48_px) << at;
        highest = std::min(highest, at.y);
    }
    EXPECT_NEAR(highest.to_double(), 48 - 22.5, 0.1);
    EXPECT_LT(run.states[30].machinery.bodies.front().motion.y, Length{});
}

TEST(Hunter, ThatFliesStopsAtWallsAndGoesBackToItsWay) {
    const Yard yard{.blocks = R"({"x": 40, "y": -200, "width": 8, "height": 300})",
                    .entities = R"({"type": "flyer", "x": 120, "y": 20, "facing": "right", "chase": 160})"};
    EXPECT_EQ(body(play(level_of(yard), "300")).position.x, 48.01_px);
    const BodyState back = body(play(level_of(yard), "300 100L 300"));
    EXPECT_EQ(back.position.y, 20_px);
    EXPECT_FALSE(back.off_way);
}

TEST(Hunter, SleepsWhileThePlayerIsFarAway) {
    const Level level = level_of({.entities = R"({"type": "walker", "x": 1500, "y": 88, "chase": 50})"});
    EXPECT_EQ(play(level, "60").states.back().machinery.awake.count(), 0);
    EXPECT_EQ(play(level, "300R").states.back().machinery.awake.count(), 1);
}

TEST(Hits, CountOnceASecondAndTheLastSendsTheSignal) {
    const auto run =
        play(level_of({.blocks = gate(),
                       .entities = R"({"type": "walker", "x": -40, "y": 88, "width": 90, "speed": 1, "hits": 3, )" +
                                   opens + "}",
                       .spawn = R"("x": 0, "y": 60)"}),
             "240");
    const std::vector<Ticks> stomps = run.ticks_of(EventType::stomp);
    EXPECT_GT(stomps.size(), 3U);
    EXPECT_GE(stomps.back() - stomps.front(), 120);
    EXPECT_FALSE(is_open(run.states[static_cast<std::size_t>(stomps.back() - 1)]));
    EXPECT_TRUE(is_open(run.states.back()));
    EXPECT_EQ(run.count(EventType::death), 0U);
}

TEST(Health, IsTakenOnceASecondAndRefilledByACheckpoint) {
    const std::string saw = R"({"type": "saw", "x": -20, "y": 0, "width": 120, "height": 100})";
    const auto run = play(level_of({.entities = saw, .player = R"("health": 3)"}), "130");
    EXPECT_THAT(run.ticks_of(EventType::hurt), ElementsAre(1, 61));
    EXPECT_THAT(run.ticks_of(EventType::death), ElementsAre(121));
    const auto rested =
        play(level_of({.triggers = R"({"type": "checkpoint", "x": 140, "y": 68, "width": 16, "height": 32},
                                                      {"type": "hazard", "x": 300, "y": 92, "width": 16, "height": 8})",
                       .entities = saw,
                       .player = R"("health": 3)"}),
             "110R");
    EXPECT_EQ(rested.at(30).hurts, 1);
    EXPECT_EQ(rested.at(70).hurts, 0);
    EXPECT_EQ(rested.count(EventType::death), 1U);
}

TEST(Plate, HoldsUntilAllHaveLeftItAndEveryOther) {
    const auto run = play(level_of({.blocks = gate(), .triggers = plate(60) + plate(90)}), "70R");
    for (const State& state : run.states)
        EXPECT_EQ(is_open(state), state.player.position.x > 48_px && state.player.position.x < 114_px) << state.tick;
    EXPECT_TRUE(is_open(
        play(level_of({.blocks = gate(), .triggers = plate(60), .entities = crate(30)}), "35R 60L").states.back()));
}

TEST(Plate, AgreesWithWhereThePlayerReturns) {
    const Yard yard{.blocks = gate(),
                    .triggers = plate(40) + R"({"type": "checkpoint", "x": 56, "y": 68, "width": 100, "height": 32})"};
    const auto run = play(level_of(yard), "20R 1K 30");
    EXPECT_TRUE(is_open(run.states[20]));
    EXPECT_FALSE(is_open(run.states.back()));
}

TEST(Needs, CountsDifferentPartsAndIsUndoneWhenFewerHold) {
    const std::string lever = R"({"type": "switch", "x": 30, "y": 84, "width": 8, "height": 16, )" + opens + "},";
    const Level level = level_of({.blocks = gate(2), .triggers = lever + plate(150)});
    EXPECT_FALSE(is_open(play(level, "25R 25L").states.back()));
    EXPECT_TRUE(is_open(play(level, "52R 10").states.back()));
    EXPECT_FALSE(is_open(play(level, "80R").states.back()));
}

TEST(Needs, StillCountsACoinAfterADeathButNotAKey) {
    for (const std::string type : {"coin", "key"}) {
        const auto pickup = [&](int x) {
            return fmt::format(R"({{"type": "{}", "x": {}, "y": 88, {}}},)", type, x, opens);
        };
        const Level level = level_of({.blocks = gate(2), .entities = pickup(-40) + pickup(40)});
        EXPECT_TRUE(is_open(play(level, "20L 50R").states.back()));
        EXPECT_EQ(is_open(play(level, "20L 1K 30 30R").states.back()), type == "coin");
    }
}

TEST(Breakable, GoesByAHeadOrADashAndSendsItsSignalAfterItsDelay) {
    const auto roof =
        play(level_of({.blocks = gate() +
                                 R"(, {"x": -20, "y": 50, "width": 52, "height": 16, "breakable": true, "delay": 1, )" +
                                 opens + "}"}),
             "20J 100");
    ASSERT_EQ(roof.count(EventType::broke), 1U);
    const auto broke = static_cast<std::size_t>(roof.ticks_of(EventType::broke).front());
    EXPECT_FALSE(is_open(roof.states[broke + 59]));
    EXPECT_TRUE(is_open(roof.states[broke + 60]));
    const Level wall = level_of({.blocks = R"({"x": 40, "y": 0, "width": 8, "height": 100, "breakable": true})",
                                 .player = R"("abilities": ["dash"])"});
    EXPECT_EQ(play(wall, "60R").count(EventType::broke), 0U);
    EXPECT_GT(play(wall, "1RX 12").last().position.x, 48_px);
}

TEST(Blink, IsThereForOnFromTickOneAndThenGoneForOff) {
    const auto first_death = [](const std::string& more, const std::string& keys) {
        const Yard yard{
            .triggers =
                R"({"type": "hazard", "x": 0, "y": 0, "width": 8, "height": 100, "blink": {"on": 0.5, "off": 1})" +
                more + "}"};
        return play(level_of(yard), keys).ticks_of(EventType::death).at(0);
    };
    EXPECT_EQ(first_death("", "5"), 1);
    EXPECT_EQ(first_death(R"(, "head_start": 0.5)", "70"), 61);
}

TEST(Blink, ABlockWaitsForWhoeverIsInItsPlace) {
    const Yard yard{
        .blocks = R"({"x": 30, "y": 60, "width": 40, "height": 40, "blink": {"on": 2, "off": 1}, "head_start": 2})"};
    const auto run = play(level_of(yard), "15R 60 15R 40L");
    EXPECT_TRUE(run.states[70].machinery.parts.front().waiting);
    EXPECT_EQ(run.last().position.x, 70.01_px);
}

}  // namespace
}  // namespace foothold::testing_support
