#include <fmt/format.h>
#include <gtest/gtest.h>

#include "sim/sketch.hpp"

// What happens where two parts meet: a slope and a ladder, wind and the ground, a shot and a gate.

namespace foothold::testing_support {
namespace {

std::string girder(double x, double y, double width, double height, std::string_view side) {
    return box(x, y, width, height, fmt::format(R"("type": "one_way", "slope": "{}")", side));
}

TEST(OneWaySlope, IsDroppedThroughAtAnySpeedEitherWayAndAcrossItsSeams) {
    std::vector<std::string> hill{box(-1000, 900, 4000, 16)};
    for (int piece = 0; piece < 50; ++piece) hill.push_back(girder(piece * 16, 784 - piece * 16, 16, 16, "right"));
    for (const char* preset : {"modern", "classic"}) {
        for (const int speed : {60, 180, 300, 700}) {
            const Level level = modern({.x = 400,
                                        .y = 374,
                                        .blocks = hill,
                                        .player = fmt::format(R"("preset": "{}", "run_speed": {})", preset, speed)});
            for (const char side : {'L', 'R'}) {
                for (int run_up = 1; run_up < 16; ++run_up) {
                    const auto run = play(level, fmt::format("{0}{1} 1{1}DJ 12{1} 150", run_up, side));
                    ASSERT_EQ(run.last().position.y, 885.99_px) << preset << speed << side << run_up;
                }
            }
        }
    }
}

TEST(OneWaySlope, ADropStopsOnTheNextOne) {
    const Level level =
        modern({.x = 300, .y = 30, .blocks = {girder(0, 0, 400, 200, "right"), girder(0, 20, 400, 200, "right")}});
    const Player end = play(level, "10L 1LDJ 40L").last();
    EXPECT_TRUE(end.grounded);
    EXPECT_EQ(end.position.y + 14_px, 219.99_px - (end.position.x + 12_px) / 2);
}

TEST(OneWaySlope, LiftsAPlayerByTheMiddleOfTheFeet) {
    // Under the middle of a player at x = 44, the face is at y = 50, and under the uphill foot at 44.
    const auto spawned_at = [](double feet) {
        return play(modern({.x = 44, .y = feet - 14, .blocks = {girder(0, 0, 100, 100, "right")}}), "1").at(0);
    };
    EXPECT_EQ(spawned_at(56.9).position.y, 30_px);
    EXPECT_TRUE(spawned_at(56.9).grounded);
    EXPECT_EQ(spawned_at(57).position.y, 43_px);

    const Level level = modern({.y = 86,
                                .blocks = {ground(), girder(200, 0, 100, 100, "right")},
                                .triggers = {box(40, 80, 30, 20, R"("type": "door", "exit": "there")"),
                                             box(242, 22, 16, 32, R"("id": "there", "type": "checkpoint")")}});
    EXPECT_EQ(play(level, "1U 20").last().position, (Point{244_px, 30_px}));
    EXPECT_EQ(play(level, "1U 5 1K 60").last().position, (Point{244_px, 30_px}));
}

TEST(OneWaySlope, IsSteppedOntoFromALaddersTop) {
    const Level level = modern({.x = 44,
                                .y = 86,
                                .blocks = {ground(), girder(0, 0, 100, 50, "right")},
                                .triggers = {box(42, 26, 16, 74, R"("type": "ladder")")}});
    for (const char* keys : {"70U 6R 30", "70U 6L 30", "70U 6UR 30", "70U 1L 30"}) {
        const Player end = play(level, keys).last();
        EXPECT_TRUE(end.grounded) << keys;
        EXPECT_LT(end.position.y, 20_px) << keys;
    }
    EXPECT_EQ(play(level, "30U 20R 60").last().position.y, 85.99_px) << "half-way up, there is nothing to step onto";
}

Sketch under_stamper(std::vector<std::string> ground, double speed) {
    ground.push_back(mover({40_px, -100_px, 400_px, 16_px}, 40, 74, speed, R"("repeat": false)"));
    return {.x = 140, .y = 34, .blocks = std::move(ground)};
}

TEST(Crush, OnASlopePushesDownhillWhileThereIsRoom) {
    const std::string slope = box(0, 40, 160, 160, R"("slope": "right")");
    for (const double speed : {60, 900}) {
        const auto run = play(modern(under_stamper({slope}, speed)), "200");
        EXPECT_EQ(run.count(EventType::death), 0U);
        EXPECT_TRUE(run.last().grounded);
        EXPECT_NEAR(run.last().position.y.to_double(), 90, 0.05);
        EXPECT_GE(play(modern(under_stamper({slope, box(104, 0, 16, 200)}, speed)), "200").count(EventType::death), 1U);
    }
}

TEST(Crush, OnAHillOfManySlopesEndsAtTheBlocksEdge) {
    std::vector<std::string> hill;
    hill.reserve(12);
    for (int piece = 0; piece < 12; ++piece)
        hill.push_back(box(piece * 16, 66 - piece * 2, 16, 2, R"("slope": "right")"));
    Sketch sketch = under_stamper(hill, 300);
    sketch.y = 33;
    const auto run = play(modern(sketch), "100");
    EXPECT_EQ(run.count(EventType::death), 0U);
    EXPECT_NEAR(run.last().position.x.to_double(), 28, 0.05);
}

std::string timed(double x, std::string_view action, double seconds) {
    return box(
        x, 84, 8, 16,
        fmt::format(R"("type": "switch", "targets": ["gate"], "action": "{}", "duration": {})", action, seconds));
}

/// The ticks on which the gate comes or goes, as the player runs over two switches, on ticks 1 and 30.
std::vector<Ticks> comings_and_goings(const std::string& first, const std::string& second) {
    const auto run = play(
        classic({.y = 84, .blocks = {ground(), box(900, 0, 16, 100, R"("id": "gate")")}, .triggers = {first, second}}),
        "200R");
    std::vector<Ticks> changes;
    for (std::size_t tick = 1; tick < run.states.size(); ++tick) {
        if (run.states[tick].machinery.parts[0].active != run.states[tick - 1].machinery.parts[0].active)
            changes.push_back(static_cast<Ticks>(tick));
    }
    return changes;
}

TEST(TimedSwitches, WithOneActionHoldTogetherAndOthersActOneByOne) {
    EXPECT_EQ(comings_and_goings(timed(50, "off", 1), timed(125, "off", 1)), (std::vector{1, 90}));
    EXPECT_EQ(comings_and_goings(timed(50, "off", 2), timed(125, "off", 1)), (std::vector{1, 121}));
    EXPECT_EQ(comings_and_goings(timed(50, "off", 89.0 / 60), timed(125, "off", 1)), (std::vector{1, 90}));
    EXPECT_EQ(comings_and_goings(timed(50, "toggle", 1), timed(125, "toggle", 1)), (std::vector{1, 30, 61, 90}));
    EXPECT_EQ(comings_and_goings(timed(50, "off", 1), timed(125, "on", 1)), (std::vector{1, 30, 90}));
}

std::string gale(double x, double y) {
    return box(0, -500, 1000, 600, fmt::format(R"("type": "wind", "push": {{"x": {}, "y": {}}})", x, y));
}

TEST(Wind, LiftsAStandingPlayerOnlyIfItIsFasterThanTheirFall) {
    const auto stays = [](double speed, bool in_water) {
        Sketch sketch{.y = 86, .blocks = {ground()}, .triggers = {gale(0, -speed)}};
        if (in_water) sketch.triggers.push_back(box(0, 0, 1000, 100, R"("type": "water")"));
        return always_grounded(play(modern(sketch), "30 30R"));
    };
    EXPECT_TRUE(stays(60, false));
    EXPECT_TRUE(stays(320, false));
    EXPECT_FALSE(stays(321, false));
    EXPECT_TRUE(stays(96, true));
    EXPECT_FALSE(stays(97, true));
    EXPECT_GT(play(modern({.y = 86, .blocks = {ground()}, .triggers = {gale(0, -60)}}), "40J").rise(),
              play(modern({.y = 86, .blocks = {ground()}}), "40J").rise());
}

TEST(Wind, LeavesAPlayerStandingOnASlopeAndDownSteps) {
    const std::string slope = box(0, 0, 200, 100, R"("slope": "right")");
    EXPECT_TRUE(
        always_grounded(play(modern({.x = 88, .y = 36, .blocks = {slope}, .triggers = {gale(0, -90)}}), "30 20R 30L")));
    EXPECT_TRUE(always_grounded(play(modern({.y = 83,
                                             .blocks = {ground(), box(0, 97, 70, 3)},
                                             .triggers = {gale(0, -90)},
                                             .player = R"("step_height": 4)"}),
                                     "40R")));
}

TEST(Wind, DoesNotMoveAPlayerOnALadder) {
    Sketch sketch{.y = 86, .blocks = {ground()}, .triggers = {box(48, 0, 16, 100, R"("type": "ladder")")}};
    const Player calm = play(modern(sketch), "30U 60").last();
    sketch.triggers.push_back(gale(200, -400));
    EXPECT_EQ(play(modern(sketch), "30U 60").last().position, calm.position);
}

TEST(Spring, ThrowsNearlyAsHighInWaterAsInAirAndNeverHigher) {
    Sketch sketch{.y = 86, .blocks = {ground()}, .entities = {entity("spring", 48, 92)}};
    const Length in_air = play(modern(sketch), "400").rise();
    for (const auto& [top, depth] : {std::pair(-500, 600), {80, 20}, {-500, 560}}) {
        sketch.triggers = {box(0, top, 200, depth, R"("type": "water")")};
        const Length in_water = play(modern(sketch), "400").rise();
        EXPECT_LE(in_water, in_air) << top << " " << depth;
        EXPECT_GE(in_water, in_air - 10_px) << top << " " << depth;
    }
}

/// A shot leaves x = 304 on tick 60, is at the wall from x = 200 to 216 on about tick 104, and at the player on 181.
Sketch under_fire(std::string wall, std::string_view cannon = R"("period": 1)") {
    return {.y = 86, .blocks = {ground(), std::move(wall)}, .entities = {entity("cannon", 304, 84, cannon)}};
}

Ticks first_death(const Sketch& sketch) {
    const std::vector<Ticks> deaths = play(modern(sketch), "600").ticks_of(EventType::death);
    return deaths.empty() ? 0 : deaths.front();
}

TEST(Shot, EndsAtAnySolidBlockThatIsThere) {
    for (const char* cannon : {R"("period": 1)", R"("period": 0.017, "speed": 30)", R"("speed": 60000)"}) {
        for (const char* more : {R"("crumble": 1)", R"("path": [{"x": 200, "y": 44}], "speed": 20)",
                                 R"("path": [{"x": 280, "y": 40}], "speed": 3000)"}) {
            EXPECT_EQ(first_death(under_fire(box(200, 40, 16, 60, more), cannon)), 0) << cannon << more;
        }
    }
    EXPECT_GT(first_death(under_fire(box(200, 40, 16, 60, R"("crumble": 1, "type": "one_way")"))), 0);
    EXPECT_GT(first_death(under_fire(box(304, 84, 16, 16, R"("crumble": 1)"))), 0) << "a cannon may sit in a block";
}

TEST(Shot, StaysEndedWhenTheGateOpensAndFliesOnIfItShutsBehind) {
    const Ticks unhindered = first_death(under_fire(one_way(0, 0, 1, 1)));
    const auto with_gate_toggled = [](bool active) {
        Sketch sketch = under_fire(box(200, 40, 16, 60, fmt::format(R"("id": "gate", "active": {})", active)));
        sketch.triggers = {box(50, 84, 8, 16, R"("type": "switch", "targets": ["gate"], "delay": 2.2)")};
        return first_death(sketch);
    };
    EXPECT_EQ(with_gate_toggled(true), unhindered + 60);
    EXPECT_EQ(with_gate_toggled(false), unhindered);
}

}  // namespace
}  // namespace foothold::testing_support
