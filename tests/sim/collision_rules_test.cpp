// Examples of each rule in docs/collision.md but the ninth, which has moving_blocks_test.cpp.

#include <gtest/gtest.h>

#include "sim/sketch.hpp"

namespace foothold::testing_support {
namespace {

using enum EventType;

constexpr std::string_view checkpoint_type = R"("type": "checkpoint")";
constexpr std::string_view hazard_type = R"("type": "hazard")";

TEST(StrictOverlap, AFlushSpawnWithDecimalsWalksFreely) {
    const auto run =
        play(classic({.y = 89.9, .blocks = {box(0, 100.1, 500, 16)}, .player = R"("height": 10.2)"}), "30R");
    EXPECT_EQ(run.last().position, (Point{110_px, 89.9_px}));
    EXPECT_TRUE(always_grounded(run));
}

TEST(StrictOverlap, ATriggerIsNotEnteredByTouchingIt) {
    const auto run =
        play(classic({.x = 0, .y = 84, .blocks = {ground()}, .triggers = {box(36, 0, 20, 100)}}), "10R 5 30R");
    EXPECT_EQ(story(run, {trigger_enter, trigger_exit}), "16:trigger_enter 33:trigger_exit");
}

TEST(TickOrder, TheHorizontalMoveComesFirst) {
    const auto run = play(classic({.x = 83, .y = 83.75, .blocks = {box(100, 100, 50, 50)}}), "1R");
    EXPECT_EQ(run.last().position, (Point{85_px, 83.99_px}));
}

TEST(TickOrder, ClassicIsTheBareAlgorithm) {
    const auto run = play(classic({.y = 84, .blocks = {ground()}}), "1RJ 1L 1LR");
    EXPECT_EQ(run.at(1).position, (Point{52_px, 76.5_px}));
    EXPECT_EQ(run.at(1).velocity, (Velocity{Speed::whole(120), Speed::whole(-450)}));
    EXPECT_EQ(run.at(2).position, (Point{50_px, 69.5_px}));
    EXPECT_EQ(run.at(3).position, (Point{50_px, 63_px}));
}

TEST(StoppingShort, LeavesTheOffsetOnEverySideAndEndsTheVelocity) {
    const Level room =
        classic({.y = 80, .blocks = {ground(), box(0, 0, 10, 100), box(101, 0, 10, 100), box(0, 40, 111, 10)}});
    EXPECT_EQ(play(room, "60R").last().position, (Point{84.99_px, 83.99_px}));
    EXPECT_EQ(play(room, "60L").last().position.x, 10.01_px);
    EXPECT_EQ(play(room, "60L").last().velocity, Velocity{});
    EXPECT_EQ(play(room, "20 30J").rise(), 80_px - 50.01_px);
}

TEST(StoppingShort, AlsoStopsAMoveThatWouldEndFlushOrNearly) {
    for (const double wall : {68.0, 68.005}) {
        const auto run = play(classic({.y = 84, .blocks = {ground(), box(wall, 0, 8, 100)}}), "1R");
        EXPECT_EQ(run.last().position.x, Length::rounded(wall) - 16.01_px);
        EXPECT_EQ(run.last().velocity.x, Speed{});
    }
}

TEST(StoppingShort, NeverMovesThePlayerBackwards) {
    const auto run = play(classic({.y = 83.996, .blocks = {ground(), box(66.004, 0, 8, 100)}}), "5R");
    EXPECT_EQ(run.last().position, (Point{50_px, 83.996_px}));
}

TEST(StoppingShort, HoldsAtAnySpeedAndFarFromTheOrigin) {
    const auto run = play(classic({.x = 0,
                                   .blocks = {box(9e6, -50, 0.001, 100), box(0, 9e6, 9.5e6, 0.001)},
                                   .player = R"("run_speed": 1e9, "gravity": 1e9, "max_fall_speed": 1e9)",
                                   .bounds = box(0, 0, 1e7, 1e7)}),
                          "1R 20");
    EXPECT_EQ(run.last().position, (Point{8'999'983.99_px, 8'999'983.99_px}));
}

TEST(TheOffset, DoesNotKeepThePlayerOutOfAnExactTunnel) {
    const auto through = [](double roof_height) {
        const Sketch sketch{.x = 0,
                            .y = 40,
                            .blocks = {ground(), box(100, 0, 100, roof_height)},
                            .player = R"("width": 32, "height": 32)"};
        return play(classic(sketch), "30 150R").last().position.x;
    };
    EXPECT_EQ(through(68), 300_px);
    EXPECT_EQ(through(68.001), 67.99_px);
}

TEST(TheOffset, DoesNotKeepThePlayerOutOfAnExactShaft) {
    const Level level = classic({.x = 1, .y = 84, .blocks = {box(0, 100, 84, 50), box(100, 0, 16, 300)}});
    EXPECT_EQ(play(level, "60R").last().position.x, 84_px);
    EXPECT_GT(play(level, "60R").last().position.y, 150_px);
}

TEST(TheOffset, IsAllThatClassicForgives) {
    const auto reached = [](double step) {
        return play(classic({.y = 84, .blocks = {ground(), box(80, 100 - step, 99, 5)}}), "20R").last().position;
    };
    EXPECT_EQ(reached(0.01), (Point{90_px, 83.99_px}));
    EXPECT_EQ(reached(0.011), (Point{63.99_px, 84_px}));
}

TEST(Grounded, NeedsSupportWithinTheOffset) {
    const auto grounded_at = [](double y) {
        return play(classic({.y = y, .blocks = {ground()}, .player = R"("gravity": 0)"}), "1").last().grounded;
    };
    EXPECT_TRUE(grounded_at(84));
    EXPECT_TRUE(grounded_at(83.99));
    EXPECT_FALSE(grounded_at(83.989));
}

TEST(Grounded, IsNotTheTopOfAJumpOrACeiling) {
    const auto open = play(classic({.y = 84, .blocks = {ground()}}), "1J 15 1J 40");
    EXPECT_EQ(open.at(16).velocity.y, Speed{});
    EXPECT_EQ(story(open, {jump, land}), "1:jump 31:land");
    EXPECT_EQ(play(classic({.y = 84, .blocks = {ground(), box(0, 60, 99, 10)}}), "1J 1 1J 1 1J").count(jump), 1);
}

TEST(OneWayBlock, StopsOnlyAFallFromAbove) {
    const auto ends = [](double top, std::string_view keys) {
        return play(classic({.y = 84, .blocks = {ground(), one_way(60, top, 200, 8)}}), keys).last().position;
    };
    EXPECT_EQ(ends(60, "1J 60").y, 43.99_px);
    EXPECT_EQ(ends(39.999, "1J 60").y, 83.99_px) << "the feet never got above it";
    EXPECT_EQ(ends(90, "20L 40R"), (Point{90_px, 84_px}));
}

TEST(OneWayBlock, DownWithJumpDropsThroughThoseAtTheFeetOnly) {
    const std::vector blocks{ground(), one_way(0, 60, 55, 8), one_way(55, 60, 55, 8), one_way(0, 60.25, 99, 8)};
    for (const Level& level : {classic({.y = 44, .blocks = blocks}), modern({.y = 46, .blocks = blocks})}) {
        const auto run = play(level, "40DJ");
        EXPECT_EQ(run.last().position.y + level.tuning.height, 60.24_px);
        EXPECT_EQ(run.count(jump), 0);
        EXPECT_EQ(play(level, "9DJ 1 40DJ").last().position.y + level.tuning.height, 99.99_px);
        EXPECT_EQ(play(level, "40D").last().position, level.spawn);
    }
}

TEST(OneWayBlock, DownWithJumpIsAJumpOnSolidGround) {
    EXPECT_EQ(play(classic({.y = 84, .blocks = {box(0, 100, 55, 8), one_way(55, 100, 50, 8)}}), "1DJ").count(jump), 1);
}

TEST(Triggers, FireInTheOrderOfTravelAlongBothLegs) {
    const Sketch sketch{.x = 0,
                        .triggers = {box(300, 99, 16, 1), box(200, 0, 1, 9), box(100, 0, 1, 9), box(150, 99, 9, 9)},
                        .player = R"("run_speed": 18000, "gravity": 1e6, "max_fall_speed": 1e6)"};
    EXPECT_EQ(story(play(classic(sketch), "1R"), {trigger_enter, trigger_exit}),
              "1:trigger_enter#2 1:trigger_exit#2 1:trigger_enter#1 1:trigger_exit#1 1:trigger_enter 1:trigger_exit");
}

TEST(Triggers, OneThatHoldsTheSpawnIsEnteredOnTheFirstTick) {
    const auto run = play(classic({.y = 84, .blocks = {ground()}, .triggers = {box(0, 0, 51, 100)}}), "3R");
    EXPECT_EQ(story(run, {trigger_enter, trigger_exit}), "1:trigger_enter 1:trigger_exit");
}

TEST(Triggers, WhatLiesBeyondADeathOrTheGoalIsNotReached) {
    const auto told = [](double goal_x) {
        const Sketch sketch{.y = 84,
                            .blocks = {ground()},
                            .triggers = {box(200, 0, 1, 100, hazard_type), box(goal_x, 0, 1, 100, R"("type": "goal")")},
                            .entities = {entity("coin", 280, 90)},
                            .player = R"("run_speed": 18000)"};
        return story(play(classic(sketch), "1R"), {death, goal, coin});
    };
    EXPECT_EQ(told(150), "1:goal#1");
    EXPECT_EQ(told(250), "1:death");
}

TEST(Bounds, AreWallsAtTheSidesAndOpenAtTheTop) {
    const Level level = classic({.y = 84, .blocks = {ground()}, .bounds = box(0, 80, 100, 40)});
    EXPECT_EQ(play(level, "60L").last().position.x, 0.01_px);
    EXPECT_EQ(play(level, "30R 1RJ 15R").last().position, (Point{83.99_px, 24_px}));
}

TEST(Bounds, KillOnlyWhollyBelowTheBottom) {
    const auto deaths = [](double bottom) {
        return play(classic({.blocks = {ground()}, .bounds = box(0, 0, 100, bottom)}), "30").count(death);
    };
    EXPECT_EQ(deaths(83.991), 0);
    EXPECT_EQ(deaths(83.99), 1);
}

TEST(Death, ReturnsToTheSpawnWithinHalfASecond) {
    const auto run =
        play(modern({.y = 86, .blocks = {ground()}, .triggers = {box(70, 0, 5, 100, hazard_type)}}), "9R 40");
    const Ticks returned = run.ticks_of(respawn).at(0);
    EXPECT_LE(returned - run.ticks_of(death).at(0), 30);
    EXPECT_EQ(run.at(returned), run.at(0));
}

TEST(Death, ReturnsToTheLastCheckpointWhichReportsOnlyOnBecomingActive) {
    const Level level = classic({.x = 0,
                                 .y = 84,
                                 .blocks = {ground()},
                                 .triggers = {box(20, 60, 5, 40, checkpoint_type), box(70, 60, 30, 40, checkpoint_type),
                                              box(150, 0, 5, 100, hazard_type)}});
    const auto run = play(level, "55R 10L 30R 30");
    EXPECT_EQ(story(run, {checkpoint, death}), "3:checkpoint 28:checkpoint#1 88:death");
    EXPECT_EQ(run.last().position, (Point{77_px, 84_px}));
    EXPECT_EQ(story(play(level, "40R 30L"), {checkpoint}), "3:checkpoint 28:checkpoint#1 68:checkpoint");
}

TEST(Death, NeverReturnsThePlayerInsideABlock) {
    const Sketch sketch{.y = 84,
                        .blocks = {ground()},
                        .triggers = {box(70, 60, 16, 50, checkpoint_type), box(150, 0, 5, 100, hazard_type)}};
    EXPECT_EQ(play(classic(sketch), "50R 30").last().position, (Point{70_px, 84_px}));
}

TEST(Death, RestoresAllButCoinsToHowTheCheckpointFoundThem) {
    const Sketch sketch{
        .x = 0,
        .y = 84,
        .blocks = {ground(), mover({0_px, 0_px, 9_px, 9_px}, 500, 0, 60), box(0, 20, 9, 9, R"("id": "gate")")},
        .triggers = {box(60, 60, 16, 40, checkpoint_type), box(200, 0, 5, 100, hazard_type),
                     box(140, 0, 5, 100, R"("type": "switch", "targets": ["gate"], "once": true)")},
        .entities = {entity("key", 20, 88), entity("key", 100, 88), entity("coin", 120, 88)}};
    const auto run = play(classic(sketch), "93R 30 70R");
    const auto after = [&](EventType type) {
        return run.states.at(static_cast<std::size_t>(run.ticks_of(type).at(0)));
    };
    EXPECT_EQ(after(respawn).machinery, after(checkpoint).machinery);
    EXPECT_EQ(story(run, {key, coin, lever}), "3:key 43:key#1 53:coin#2 63:switch#2 136:key#1 156:switch#2");
}

TEST(Death, DoesNotRedoWhatTheCheckpointRemembers) {
    const Sketch sketch{.x = 0,
                        .y = 84,
                        .blocks = {ground(), box(0, 20, 9, 9, R"("id": "gate")")},
                        .triggers = {box(50, 0, 20, 100, R"("type": "switch", "targets": ["gate"])"),
                                     box(54, 60, 16, 40, checkpoint_type), box(60, 60, 16, 40, checkpoint_type),
                                     box(120, 0, 5, 100, hazard_type)}};
    EXPECT_EQ(story(play(classic(sketch), "53R 40"), {lever, checkpoint, respawn}),
              "18:switch 20:checkpoint#1 23:checkpoint#2 77:respawn");
}

TEST(Death, LetsASwitchAtTheCheckpointFireAgainIfItCameLater) {
    const Sketch sketch{.x = 0,
                        .y = 84,
                        .blocks = {ground()},
                        .triggers = {box(70, 0, 99, 100, R"("type": "switch", "targets": ["trap"])"),
                                     box(60, 60, 16, 40, checkpoint_type),
                                     box(120, 0, 5, 100, R"("type": "hazard", "id": "trap", "active": false)")}};
    EXPECT_EQ(story(play(classic(sketch), "53R 40"), {lever, respawn}), "28:switch 77:respawn 78:switch");
}

}  // namespace
}  // namespace foothold::testing_support
