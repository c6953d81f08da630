#include <fmt/format.h>
#include <gtest/gtest.h>

#include "sim/replay.hpp"
#include "sim/sketch.hpp"

// A jump from a moving block.

namespace foothold::testing_support {
namespace {

std::string travelling(double x, double y, double width, double height, double speed, std::string_view more = {}) {
    return box(
        x, y, width, height,
        fmt::format(R"("path": [{{"x": {}, "y": {}}}], "speed": {}, {})", x + speed * 8, y, std::abs(speed), more));
}

Sketch on_raft(double speed, std::string player = {}) {
    return {.x = 500, .y = 86, .blocks = {travelling(0, 100, 1000, 16, speed)}, .player = std::move(player)};
}

/// How far the player went in the last tick.
Length last_step(const Playthrough& run) { return run.last().position.x - run.states.end()[-2].player.position.x; }

TEST(Vehicle, AJumpGoesAsOnFixedGroundTickForTick) {
    for (const int speed : {135, -90, 600}) {
        for (const char* keys : {"5 40J 20", "5 3J 30", "15R 45RJ 20", "15L 10LJ 30RJ 20", "10J 2 30J 40"}) {
            const auto riding = play(modern(on_raft(speed, R"("abilities": ["air_jump"])")), keys);
            const auto still =
                play(modern({.x = 500, .y = 86, .blocks = {ground()}, .player = R"("abilities": ["air_jump"])"}), keys);
            for (Ticks tick = 0; tick < std::ssize(still.states); ++tick) {
                const Point raft{in_one_tick(Speed::whole(speed)) * tick, {}};
                ASSERT_EQ(riding.at(tick).position - raft, still.at(tick).position) << speed << keys << tick;
            }
        }
    }
}

TEST(Vehicle, ItsOwnWallsTakeNoSpeedAway) {
    Sketch cabin = on_raft(120);
    cabin.blocks.push_back(travelling(480, 70, 20, 30, 120));
    cabin.blocks.push_back(travelling(512, 70, 20, 30, 120));
    EXPECT_EQ(play(modern(cabin), "5 40J 15").last().position.x, 620_px);
    EXPECT_EQ(play(modern(cabin), "5 4RJ 4LJ 32J 15").last().position.x, 620_px);
}

TEST(Vehicle, TheBoostScalesItAndTheSettingTurnsItOff) {
    EXPECT_EQ(last_step(play(modern(on_raft(120, R"("platform_boost": 0.5)")), "5 20J")), 1_px);
    EXPECT_EQ(last_step(play(modern(on_raft(120, R"("keep_ground_speed": false)")), "5 20J")), 0_px);
    EXPECT_EQ(last_step(play(modern(on_raft(120, R"("preset": "classic")")), "5 10J")), 0_px);
    EXPECT_EQ(fingerprint(modern(on_raft(120, R"("keep_ground_speed": true)"))), fingerprint(modern(on_raft(120))));
    EXPECT_NE(fingerprint(modern(on_raft(120, R"("keep_ground_speed": false)"))), fingerprint(modern(on_raft(120))));
}

TEST(Vehicle, ABeltsSpeedStillFades) {
    Sketch belted = on_raft(120);
    belted.blocks = {travelling(0, 100, 1000, 16, 120, R"("belt": 60)")};
    EXPECT_EQ(last_step(play(modern(belted), "5 20J")), 2_px);
}

TEST(Vehicle, ItsSpeedLastsUntilALandingADashALadderWaterOrAWall) {
    const auto kept_after = [](const char* keys, const std::string& block, const std::string& trigger) {
        Sketch sketch = on_raft(120, R"("abilities": ["dash"])");
        if (!block.empty()) sketch.blocks.push_back(block);
        if (!trigger.empty()) sketch.triggers.push_back(trigger);
        return play(modern(sketch), keys).last().kept_speed;
    };
    EXPECT_EQ(kept_after("34J", "", ""), Speed::whole(120));
    EXPECT_EQ(kept_after("34J", one_way(500, 50, 200, 4), ""), Speed{});
    EXPECT_EQ(kept_after("5J 1UX 22", "", ""), Speed{});
    EXPECT_EQ(kept_after("28UJ", "", box(530, 0, 60, 60, R"("type": "ladder")")), Speed{});
    EXPECT_EQ(kept_after("28J", "", box(530, 0, 60, 90, R"("type": "water")")), Speed{});
    EXPECT_EQ(kept_after("28J", box(530, 0, 16, 90), ""), Speed{});
}

}  // namespace
}  // namespace foothold::testing_support
