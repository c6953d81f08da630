#include <gtest/gtest.h>

#include "sim/sketch.hpp"

namespace foothold::testing_support {
namespace {

using enum EventType;

/// Under a modern player at y = 86.
constexpr Rect platform{30_px, 100_px, 60_px, 8_px};
/// On the ground, to the player's left.
constexpr Rect pusher{0_px, 60_px, 20_px, 40_px};
constexpr std::string_view one_way_type = R"("type": "one_way")";

TEST(MovingBlock, CarriesARiderWithoutSlipInAnyDirectionAtAnySpeed) {
    for (const std::string_view type : {std::string_view(), one_way_type}) {
        for (const auto& [x, y] : {std::pair{330, 100}, {30, -200}, {-77, 433}, {301, 7}}) {
            for (const double speed : {7.0, 420.0, 9001.0}) {
                Simulation simulation(modern({.y = 86, .blocks = {mover(platform, x, y, speed, type)}}));
                for (Ticks tick = 1; tick <= 200; ++tick) {
                    ASSERT_TRUE(simulation.advance({}).empty());
                    const Point block = simulation.world().block_shuttle(0).position_at(tick);
                    ASSERT_EQ(simulation.state().player.position - block, (Point{20_px, -14_px}));
                    ASSERT_TRUE(simulation.state().player.grounded);
                }
            }
        }
    }
}

TEST(MovingBlock, StartsAtOnceAndWaitsAtEachEnd) {
    const auto run = play(modern({.y = 86, .blocks = {mover(platform, 40, 100, 60, R"("wait": 0.5)")}}), "90");
    for (const auto& [tick, x] : {std::pair{1, 51}, {10, 60}, {40, 60}, {41, 59}, {50, 50}, {80, 50}, {81, 51}}) {
        EXPECT_EQ(run.at(tick).position.x, Length::whole(x)) << tick;
    }
}

TEST(MovingBlock, FollowsEachLegOfItsPathAtOneSpeed) {
    const std::string path = R"("speed": 60, "path": [{"x": 60, "y": 140}, {"x": 60, "y": 100}])";
    const auto run = play(modern({.y = 86, .blocks = {box(30, 100, 60, 8, path)}}), "180");
    EXPECT_EQ(run.at(25).position, (Point{65_px, 106_px}));
    EXPECT_EQ(run.at(90).position, (Point{80_px, 86_px}));
    EXPECT_EQ(run.at(180).position, run.at(0).position);
}

TEST(MovingBlock, WaitsForARiderIfToldTo) {
    const auto run = play(modern({.blocks = {mover(platform, 300, 100, 60, R"("start": "ride")")}}), "60");
    EXPECT_EQ(run.last().position.x, 50_px + 1_px * (60 - run.ticks_of(land).at(0)));
}

TEST(MovingBlock, IsStartedAndPausedByASwitch) {
    const Sketch sketch{.y = 86,
                        .blocks = {mover(platform, 300, 100, 60, R"("start": "switch", "id": "raft")")},
                        .triggers = {box(0, 0, 51, 100, R"("type": "switch", "targets": ["raft"], "delay": 0.5)"),
                                     box(80, 0, 5, 100, R"("type": "switch", "targets": ["raft"], "action": "off")")}};
    const auto run = play(modern(sketch), "90");
    EXPECT_EQ(run.at(31).position.x, 50_px);
    EXPECT_EQ(run.at(32).position.x, 51_px);
    EXPECT_EQ(run.last().position, (Point{69_px, 86_px}));
}

TEST(MovingBlock, CarriesOnlyAPlayerWhoIsMostlyOnIt) {
    const auto carried = [](double edge, const std::vector<std::string>& raft) {
        std::vector blocks = raft;
        blocks.push_back(box(0, 100, edge, 8));
        return play(modern({.y = 86, .blocks = blocks}), "1").last().position.x - 50_px;
    };
    const auto piece = [](double x, Length width) {
        return mover({Length::rounded(x), 100_px, width, 8_px}, x + 99, 100, 60);
    };
    EXPECT_EQ(carried(57, {piece(57, 40_px)}), 0_px);
    EXPECT_EQ(carried(55, {piece(55, 40_px)}), 1_px);
    EXPECT_EQ(carried(55, {piece(55, 3_px), piece(58, 37_px)}), 1_px) << "abutting blocks act as one";
}

TEST(MovingBlock, AddsItsSpeedToAJumpInModernOnly) {
    const std::vector rising{mover(platform, 330, -300, 100)};
    const Player jumper = play(modern({.y = 86, .blocks = rising}), "5 1J").last();
    EXPECT_EQ(jumper.velocity, (Velocity{{}, Speed::whole(-300)}));
    EXPECT_EQ(jumper.kept_speed, Speed::whole(60));
    EXPECT_EQ(play(modern({.y = 86, .blocks = {mover(platform, 30, 500, 100)}}), "5 1J").last().velocity.y,
              Speed::whole(-220));
    EXPECT_EQ(play(classic({.y = 84, .blocks = rising}), "5 1J").last().velocity, (Velocity{{}, Speed::whole(-450)}));
}

TEST(MovingBlock, PushesAtAnySpeed) {
    for (const double speed : {60.0, 6000.0}) {
        const auto run = play(modern({.y = 86, .blocks = {ground(), mover(pusher, 100, 60, speed)}}), "150");
        EXPECT_EQ(run.last().position, (Point{120.01_px, 86_px})) << speed;
    }
}

TEST(MovingBlock, PushesWhatIsOnItsDiagonalAndNothingElse) {
    const auto displaced = [](double x, double y) {
        const Sketch sketch{
            .x = x, .y = y, .blocks = {mover({0_px, 0_px, 16_px, 16_px}, 300, 400, 6000)}, .player = R"("gravity": 0)"};
        const auto run = play(modern(sketch), "1");
        return run.at(1).position != run.at(0).position;
    };
    EXPECT_TRUE(displaced(30, 40));
    EXPECT_FALSE(displaced(60, 0));
    EXPECT_FALSE(displaced(0, 80));
}

TEST(MovingBlock, LeavesItsRiderAtAWallOrOnALedge) {
    const auto scraped = play(modern({.y = 86, .blocks = {mover(platform, 300, 100, 60), box(80, 0, 9, 100)}}), "70");
    EXPECT_EQ(scraped.last().position.x, 67.99_px);
    EXPECT_GT(scraped.last().position.y, 100_px);
    EXPECT_EQ(scraped.count(death), 0);
    const auto lowered =
        play(modern({.y = 86, .blocks = {mover(platform, 30, 400, 60), one_way(0, 120, 52, 4)}}), "60");
    EXPECT_EQ(lowered.last().position.y, 105.99_px);
    EXPECT_TRUE(always_grounded(lowered));
}

TEST(Crushing, HappensOnlyWithLessRoomThanThePlayerNeeds) {
    const auto deaths = [](const std::vector<std::string>& blocks) {
        return play(modern({.y = 86, .blocks = blocks}), "110").count(death);
    };
    EXPECT_EQ(deaths({ground(), mover(pusher, 100, 60, 60), box(132, 0, 9, 100)}), 0);
    EXPECT_EQ(deaths({ground(), mover(pusher, 100, 60, 60), box(131.999, 0, 9, 100)}), 1);
    EXPECT_EQ(deaths({mover(platform, 30, 0, 60), box(0, -30, 99, 16)}), 0);
    EXPECT_EQ(deaths({mover(platform, 30, 0, 60), box(0, -30, 99, 16.001)}), 1);
    EXPECT_EQ(deaths({ground(), mover({30_px, 0_px, 60_px, 8_px}, 30, 90, 60)}), 1);
}

TEST(Crushing, CountsTheEdgeOfTheLevelAndIgnoresTheNoDamageAssist) {
    Simulation simulation(
        modern({.y = 86, .blocks = {ground(), mover(pusher, 100, 60, 60)}, .bounds = box(0, 0, 100, 200)}));
    simulation.state().no_damage = true;
    for (int tick = 0; tick < 80; ++tick) simulation.advance({});
    EXPECT_EQ(simulation.state().deaths, 1);
}

TEST(Crushing, IsEscapedPastACornerOrIntoAnExactTunnel) {
    const auto clipped =
        play(modern({.y = 86, .blocks = {ground(), mover({0_px, 0_px, 53_px, 8_px}, 0, 92, 60)}}), "99");
    EXPECT_EQ(clipped.count(death), 0);
    EXPECT_EQ(clipped.last().position.x, 53_px);
    const auto tunnel =
        play(classic({.y = 80, .blocks = {ground(), mover(pusher, 100, 60, 60), box(80, 0, 99, 84)}}), "100");
    EXPECT_EQ(tunnel.last().position, (Point{120_px, 84_px}));
}

TEST(Crushing, IsNeverTheWorkOfAOneWayBlock) {
    const auto lifted =
        play(modern({.y = 86, .blocks = {mover(platform, 30, 0, 60, one_way_type), box(0, 40, 99, 9)}}), "90");
    EXPECT_EQ(lifted.count(death), 0);
    EXPECT_GT(lifted.rise(), 36_px);
    const auto pressed =
        play(modern({.y = 86, .blocks = {one_way(0, 100, 99, 4), mover(pusher, 99, 60, 60, one_way_type)}}), "90");
    EXPECT_EQ(pressed.last().position, (Point{50_px, 86_px}));
}

TEST(AppearingBlock, WaitsUntilThePlayerIsClear) {
    const Sketch sketch{.y = 84,
                        .blocks = {ground(), box(40, 60, 40, 40, R"("id": "wall", "active": false)")},
                        .triggers = {box(50, 90, 5, 5, R"("type": "switch", "targets": ["wall"], "once": true)")}};
    const auto run = play(classic(sketch), "30 20R 20L");
    EXPECT_TRUE(run.states.at(30).machinery.parts.at(0).waiting);
    EXPECT_EQ(run.at(50).position.x, 90_px);
    EXPECT_EQ(run.last().position.x, 80.01_px);
    EXPECT_EQ(run.count(death), 0);
}

}  // namespace
}  // namespace foothold::testing_support
