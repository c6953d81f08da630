// Slopes are ground: no sinking, hopping or catching.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <random>

#include "sim/sketch.hpp"

namespace foothold::testing_support {
namespace {

std::string ramp(double x, double y, double width, double height, const char* side, const char* type = "solid") {
    return box(x, y, width, height, fmt::format(R"("slope": "{}", "type": "{}")", side, type));
}

/// Up in two gradients to y = 40, over a crest and a peak, and down at 45 degrees to the floor at y = 100.
std::vector<std::string> hill(const char* type) {
    return {box(-1000, 100, 3000, 16),
            ramp(100, 70, 30, 30, "right", type),
            ramp(130, 40, 97, 30, "right", type),
            box(227, 40, 33, 60, fmt::format(R"("type": "{}")", type)),
            ramp(260, 33, 21, 7, "right", type),
            ramp(281, 33, 67, 67, "left", type)};
}

double top_of_hill(double x) {
    const std::array<std::pair<double, double>, 6> corners{
        {{100, 100}, {130, 70}, {227, 40}, {260, 40}, {281, 33}, {348, 100}}};
    for (std::size_t at = 1; at < corners.size(); ++at) {
        const auto [x0, y0] = corners.at(at - 1);
        const auto [x1, y1] = corners.at(at);
        if (x0 <= x && x <= x1) return y0 + (y1 - y0) * (x - x0) / (x1 - x0);
    }
    return 100;
}

void expect_runs_over_the_hill(const char* type, int speed, int direction) {
    SCOPED_TRACE(fmt::format("{} at {} px/s", type, speed * direction));
    const std::string player = fmt::format(R"("run_speed": {}, "acceleration": 0)", speed);
    const Level level = modern({.x = direction > 0 ? 50.0 : 400.0, .y = 86, .blocks = hill(type), .player = player});
    const auto run = play(level, fmt::format("{}{}", 350 * 60 / speed + 1, direction > 0 ? "R" : "L"));
    EXPECT_TRUE(always_grounded(run));
    EXPECT_EQ(run.count(EventType::land), 0U);
    for (const State& state : run.states) {
        const double x = state.player.position.x.to_double();
        const double ground = x < 281 && x + 12 > 281 ? 33 : std::min(top_of_hill(x), top_of_hill(x + 12));
        ASSERT_EQ(state.player.position.x, level.spawn.x + in_one_tick(Speed::whole(speed)) * state.tick * direction);
        ASSERT_NEAR(state.player.position.y.to_double() + 14, ground, 0.0101) << "at x = " << x;
    }
}

TEST(Slope, IsRunOverGroundedAtAnySpeed) {
    for (const char* type : {"solid", "one_way"}) {
        for (const int speed : {17, 180, 481, 6000, 20000}) {
            for (const int direction : {-1, 1}) expect_runs_over_the_hill(type, speed, direction);
        }
    }
}

TEST(Slope, HoldsAPlayerWhoStandsOrLandsOnIt) {
    const auto run = play(modern({.x = 150, .y = -300, .blocks = hill("solid")}), "200");
    EXPECT_EQ(run.last().position.x, 150_px);
    EXPECT_NEAR(run.last().position.y.to_double(), top_of_hill(162) - 14.01, 1e-6);
    EXPECT_EQ(run.count(EventType::land), 1U);
}

TEST(Slope, StopsAtAWallOnItAndUnderACeilingWithoutTrembling) {
    for (const char* type : {"solid", "one_way"}) {
        const auto at_wall = play(
            modern({.y = 86, .blocks = {ground(), ramp(100, 50, 100, 50, "right", type), box(150, 0, 8, 80)}}), "90R");
        EXPECT_EQ(at_wall.last().position, (Point{137.99_px, 60.995_px})) << type;
        EXPECT_EQ(at_wall.at(80), at_wall.last());
        const auto wedged = play(
            modern({.y = 86, .blocks = {ground(), ramp(100, 50, 100, 50, "right", type), box(0, 0, 300, 66)}}), "90R");
        EXPECT_NEAR(wedged.last().position.x.to_double(), 128, 0.1) << type;
        EXPECT_EQ(wedged.at(80), wedged.last());
        EXPECT_TRUE(always_grounded(wedged));
    }
}

TEST(Slope, SteeperThan45DegreesIsAWallThatIsSlidDown) {
    const std::vector<std::string> blocks{ground(), ramp(100, -100, 190, 200, "right")};
    EXPECT_EQ(play(modern({.y = 86, .blocks = blocks}), "90R").last().position, (Point{87.99_px, 86_px}));
    std::string hops;
    for (int hop = 0; hop < 20; ++hop) hops += "14RJ 6R ";
    EXPECT_LT(play(modern({.y = 86, .blocks = blocks}), hops).rise(), 60_px);
    const auto dropped = play(modern({.x = 220, .y = -120, .blocks = blocks}), "120");
    EXPECT_EQ(dropped.last().position.y, 85.99_px);
    EXPECT_EQ(dropped.count(EventType::land), 1U);
    const auto wedged = play(
        modern({.x = 90, .y = -120, .blocks = {ramp(0, -100, 100, 200, "left"), ramp(100, -100, 100, 200, "right")}}),
        "120");
    EXPECT_TRUE(wedged.last().grounded) << "or there would be no way out";
}

TEST(Slope, ASteepFaceIsNeverGroundHoweverItIsMet) {
    for (const int width : {100, 128, 190, 199}) {
        const std::vector<std::string> blocks{ground(), ramp(100, -100, width, 200, "right")};
        std::minstd_rand random(1);
        std::string keys;
        for (int run = 0; run < 600; ++run)
            keys += std::to_string(1 + random() % 12) + std::array{"R ", "RJ ", "J ", " ", "RJ "}.at(random() % 5);
        for (const State& state : play(modern({.y = 86, .blocks = blocks}), keys).states)
            ASSERT_FALSE(state.player.grounded && state.player.position.y < 85_px) << width << " " << state.tick;
    }
}

TEST(Slope, OneWayIsJumpedAndDroppedThrough) {
    const Level level = modern({.x = 150, .y = 86, .blocks = {ground(), ramp(100, 50, 100, 50, "right", "one_way")}});
    EXPECT_EQ(play(level, "30J 60").last().position.y, 54.99_px);
    EXPECT_EQ(play(level, "30J 60 1DJ 60").last().position.y, 85.99_px);
    EXPECT_EQ(play(level, "60R").rise(), 0_px) << "from underneath it is no floor";
}

TEST(Slope, APlayerIsPushedUpItAndDownIt) {
    const std::vector<std::string> up{ground(), ramp(100, 50, 100, 50, "right"), box(200, 50, 200, 50),
                                      mover({0_px, 0_px, 20_px, 100_px}, 250, 0, 300)};
    const auto uphill = play(classic({.y = 84, .blocks = up}), "50");
    EXPECT_EQ(uphill.count(EventType::death), 0U);
    EXPECT_EQ(uphill.last().position, (Point{270.01_px, 33.99_px}));
    const auto downhill = play(
        classic({.x = 190, .y = 34, .blocks = {up[0], up[1], up[2], mover({230_px, 0_px, 20_px, 100_px}, 50, 0, 120)}}),
        "90");
    EXPECT_TRUE(always_grounded(downhill));
    EXPECT_EQ(downhill.last().position, (Point{33.99_px, 83.99_px}));
}

TEST(Slope, LiftsASpawnAndAReturnThatAreSunkInIt) {
    const auto run = play(modern({.x = 110,
                                  .y = 86,
                                  .blocks = {ground(), ramp(100, 50, 100, 50, "right")},
                                  .triggers = {box(144, 60, 12, 30, R"("type": "checkpoint")")}}),
                          "20R");
    EXPECT_EQ(run.at(0).position, (Point{110_px, 75_px}));
    EXPECT_EQ(run.states.back().checkpoint.position, (Point{144_px, 58_px}));
}

TEST(Slope, InAGridRisesOneCellTowardsItsSolidNeighbour) {
    const Level level = level_of_rows({"P.//##/..", "#########"});
    ASSERT_EQ(level.slopes.size(), 2U);
    EXPECT_EQ(std::pair(level.slopes[0].box, level.slopes[0].slope),
              std::pair(Rect{32_px, 0_px, 32_px, 16_px}, std::optional(Side::right)));
    EXPECT_EQ(level.slopes[1].slope, Side::left);
}

TEST(Slope, IsWalkedOverByAWalkerAtFullSpeed) {
    for (const double start : {20.0, 150.0, 300.0}) {
        std::vector<std::string> blocks = hill("solid");
        blocks[0] = box(0, 100, 400, 16);
        const Level level =
            modern({.x = -100, .blocks = blocks, .entities = {entity("walker", start, 0, R"("speed": 60)")}});
        const World world(level);
        Machinery machinery = world.initial_machinery();
        EXPECT_EQ(world.patrol(0).area, (Rect{0_px, 21_px, 400_px, 79_px})) << start;
        for (machinery.clock = 1; machinery.clock < 800; ++machinery.clock) {
            const Rect walker = world.entity_box(0, machinery);
            const double x = walker.x.to_double();
            ASSERT_EQ(abs(walker.x - world.entity_before(0, machinery).x), 1_px);
            ASSERT_NEAR(walker.bottom().to_double(),
                        x < 281 && x + 14 > 281 ? 33 : std::min(top_of_hill(x), top_of_hill(x + 14)), 0.001)
                << x;
        }
    }
}

TEST(Slope, TurnsAWalkerAtAWallOnItOrWhereItIsSteep) {
    const auto reach = [](const std::vector<std::string>& blocks) {
        return World(modern({.x = -100, .blocks = blocks, .entities = {entity("walker", 20, 88)}}))
            .patrol(0)
            .area.right();
    };
    EXPECT_EQ(reach({ground(), ramp(100, 50, 100, 50, "right"), box(150, 0, 8, 80)}), 150_px);
    EXPECT_EQ(reach({ground(), ramp(100, 50, 100, 50, "right")}), 200_px);
    EXPECT_EQ(reach({ground(), ramp(100, 50, 100, 50, "left")}), 100_px);
    EXPECT_EQ(reach({ground(), ramp(100, 0, 50, 100, "right")}), 100_px);
}

}  // namespace
}  // namespace foothold::testing_support
