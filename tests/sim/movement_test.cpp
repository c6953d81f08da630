// The modern preset, the abilities and ladders.

#include <gtest/gtest.h>

#include "sim/jump_measures.hpp"
#include "sim/sketch.hpp"

namespace foothold::testing_support {
namespace {

using enum EventType;

constexpr const char* can_wall_jump = R"("abilities": ["wall_jump"])";
constexpr const char* can_dash = R"("abilities": ["dash"])";

Ticks first_tick_in_the_air(const Playthrough& run) {
    return std::ranges::find(run.states, false, [](const State& state) { return state.player.grounded; })->tick;
}

TEST(Running, ReachesFullSpeedAndStopsInATenthOfASecond) {
    const auto run = play(modern({.y = 86, .blocks = {ground()}}), "10R 10");
    EXPECT_LT(run.at(5).velocity.x, Speed::whole(180));
    EXPECT_EQ(run.at(6).velocity.x, Speed::whole(180));
    EXPECT_GT(run.at(15).velocity.x, Speed{});
    EXPECT_EQ(run.at(16).velocity.x, Speed{});
}

TEST(Running, HasLessGripInTheAir) { EXPECT_EQ(play(modern({}), "3R").last().velocity.x, Speed::whole(65)); }

TEST(Jumping, RisesWithHowLongTheKeyIsHeld) {
    const Level level = modern({.y = 86, .blocks = {ground()}});
    const Length tap = play(level, "1J 60").rise();
    const Length half = play(level, "6J 60").rise();
    const Length full = play(level, "60J").rise();
    EXPECT_TRUE(8_px <= tap && tap <= 26_px) << tap;
    EXPECT_TRUE(tap < half && half < full) << half;
    EXPECT_TRUE(50_px <= full && full <= 62_px) << full;
    EXPECT_EQ(measure_jump(level.tuning).tap_height, tap);
    EXPECT_EQ(measure_jump(level.tuning).full_height, full);
}

TEST(Jumping, HangsAtTheApexWhileHeldAndFallsNoFasterThanTheCap) {
    const Level level = modern({.y = 86, .blocks = {ground()}});
    EXPECT_GT(play(level, "90J").ticks_of(land).at(0), play(level, "13J 77").ticks_of(land).at(0) + 3);
    EXPECT_EQ(play(modern({}), "60").last().velocity.y, Speed::whole(320));
}

TEST(Jumping, NeedsANewPressEachTime) {
    EXPECT_EQ(play(modern({.y = 86, .blocks = {ground()}}), "200J").count(jump), 1);
}

TEST(CoyoteTime, LastsSixTicksInModernAndNoneInClassic) {
    const auto jumps = [](const Level& level, Ticks late) {
        const Ticks left = first_tick_in_the_air(play(level, "60R"));
        return play(level, std::to_string(left + late - 1) + "R 1RJ").count(jump);
    };
    const std::vector ledge{box(0, 100, 100, 16)};
    EXPECT_EQ(jumps(modern({.y = 86, .blocks = ledge}), 6), 1);
    EXPECT_EQ(jumps(modern({.y = 86, .blocks = ledge}), 7), 0);
    EXPECT_EQ(jumps(classic({.y = 84, .blocks = ledge}), 0), 1);
    EXPECT_EQ(jumps(classic({.y = 84, .blocks = ledge}), 1), 0);
}

TEST(CoyoteTime, GivesNoSecondJump) {
    EXPECT_EQ(play(modern({.y = 86, .blocks = {ground()}}), "1J 1 1J").count(jump), 1);
}

TEST(JumpBuffer, KeepsAPressForSixTicksInModernAndNoneInClassic) {
    const auto jumps = [](const Level& level, Ticks early) {
        const Ticks first_chance = play(level, "60").ticks_of(land).at(0) + 1;
        return play(level, std::to_string(first_chance - early - 1) + " 1J 20").count(jump);
    };
    EXPECT_EQ(jumps(modern({.blocks = {ground()}}), 6), 1);
    EXPECT_EQ(jumps(modern({.blocks = {ground()}}), 7), 0);
    EXPECT_EQ(jumps(classic({.blocks = {ground()}}), 0), 1);
    EXPECT_EQ(jumps(classic({.blocks = {ground()}}), 1), 0);
}

TEST(CornerCorrection, SlipsAHeadRoundFourPixelsOfCeiling) {
    const auto under = [](const std::string& ceiling) {
        return play(modern({.y = 86, .blocks = {ground(), ceiling}}), "20J");
    };
    EXPECT_EQ(under(box(0, 50, 54, 10)).last().position.x, 54.01_px);
    EXPECT_EQ(under(box(58, 50, 54, 10)).last().position.x, 45.99_px);
    EXPECT_GT(under(box(0, 50, 54, 10)).rise(), 50_px);
    EXPECT_EQ(under(box(0, 50, 54.001, 10)).rise(), 25.99_px);
}

TEST(CornerCorrection, NeverPushesIntoAWallOrAgainstTheRun) {
    const auto walled = play(modern({.y = 86, .blocks = {ground(), box(0, 50, 53, 10), box(64, 0, 9, 100)}}), "20J");
    EXPECT_EQ(walled.rise(), 25.99_px);
    const auto running = play(modern({.y = 86, .blocks = {ground(), box(61, 80, 50, 4)}}), "1RJ");
    EXPECT_EQ(running.last().position.y, 84.01_px);
}

TEST(CornerCorrection, LiftsOntoALedgeThatWasNearlyMadeButNotUpAStep) {
    const auto reached = [](double ledge_top) {
        const Sketch sketch{.y = 86, .blocks = {box(70, ledge_top, 99, 50)}, .player = R"("gravity": 0)"};
        return play(modern(sketch), "20R").last().position;
    };
    EXPECT_EQ(reached(96).y, 81.99_px);
    EXPECT_EQ(reached(95.999), (Point{57.99_px, 86_px}));
    EXPECT_EQ(play(modern({.y = 86, .blocks = {ground(), box(70, 98, 99, 2)}}), "20R").last().position.x, 57.99_px);
}

TEST(StepHeight, WalksUpAndDownStairsWithoutLeavingTheGround) {
    // From 0.01, a step comes to hold exactly the offset of the feet.
    for (const double start : {0.0, 0.01}) {
        const Sketch stairs{.x = start,
                            .y = 84,
                            .blocks = {ground(), box(40, 94, 100, 6), box(60, 88, 60, 6)},
                            .player = R"("step_height": 6)"};
        const auto run = play(classic(stairs), "80R 80L");
        EXPECT_EQ(run.at(80).position.x, 160_px);
        EXPECT_EQ(run.rise(), 12.01_px);
        EXPECT_TRUE(always_grounded(run)) << start;
    }
}

TEST(StepHeight, DoesNotReachFurtherOrUnderALowRoof) {
    const auto walk = [](double y, const std::vector<std::string>& blocks) {
        return play(classic({.y = y, .blocks = blocks, .player = R"("step_height": 6)"}), "30R");
    };
    EXPECT_EQ(walk(84, {ground(), box(80, 93, 99, 7)}).last().position.x, 63.99_px);
    EXPECT_EQ(walk(84, {ground(), box(80, 94, 99, 6), box(0, 70, 200, 9)}).last().position.x, 63.99_px);
    EXPECT_FALSE(always_grounded(walk(77, {ground(), box(0, 93, 70, 7)})));
}

TEST(WallJump, NeedsOnlyJumpBesideAWall) {
    const Level level = modern({.blocks = {box(63, -200, 16, 500)}, .player = can_wall_jump});
    for (const char* keys : {"5 1J", "5R 1RJ", "5 1LJ", "5 1DJ"}) {
        const auto run = play(level, keys);
        EXPECT_EQ(run.count(wall_jump), 1) << keys;
        EXPECT_EQ(run.last().velocity, (Velocity{Speed::whole(-260), Speed::whole(-220)})) << keys;
    }
    EXPECT_LT(play(level, "5R 11RJ").last().velocity.x, Speed{}) << "it steers away for a moment";
}

TEST(WallJump, NeedsTheAbilityAndASolidWallWithinReach) {
    const auto jumps = [](const Sketch& sketch) { return play(modern(sketch), "5 1J").count(wall_jump); };
    EXPECT_EQ(jumps({.blocks = {box(62, -200, 16, 500)}}), 0);
    EXPECT_EQ(jumps({.blocks = {box(67, -200, 16, 500)}, .player = can_wall_jump}), 0);
    EXPECT_EQ(jumps({.blocks = {one_way(62, -200, 16, 500)}, .player = can_wall_jump}), 0);
    EXPECT_EQ(jumps({.player = can_wall_jump, .bounds = box(50, 0, 99, 500)}), 1);
}

TEST(WallSlide, SlowsAFallOnlyWhilePressingIntoTheWall) {
    const Level level = modern({.blocks = {box(62, -200, 16, 900)}, .player = can_wall_jump});
    EXPECT_EQ(play(level, "30R").last().velocity.y, Speed::whole(60));
    EXPECT_EQ(play(level, "30R 30").last().velocity.y, Speed::whole(320));
}

TEST(Dash, GoesEightWaysAndIgnoresGravity) {
    const auto travelled = [](const std::string& direction) {
        return play(modern({.x = 0, .player = can_dash}), "1X" + direction + " 8").last().position;
    };
    const Length diagonal = 50.904_px;
    EXPECT_EQ(travelled(""), (Point{72_px, 0_px}));
    EXPECT_EQ(travelled("L"), (Point{-72_px, 0_px}));
    EXPECT_EQ(travelled("U"), (Point{0_px, -72_px}));
    EXPECT_EQ(travelled("D"), (Point{0_px, 72_px}));
    EXPECT_EQ(travelled("RU"), (Point{diagonal, -diagonal}));
    EXPECT_EQ(travelled("LD"), (Point{-diagonal, diagonal}));
}

TEST(Dash, IsRefilledByLandingAndNeedsTheAbility) {
    const std::string keys = "1X 20 1X 90 1X";
    EXPECT_EQ(story(play(modern({.y = -99, .blocks = {ground()}, .player = can_dash}), keys), {dash}),
              "1:dash 113:dash");
    EXPECT_EQ(play(modern({.blocks = {ground()}}), keys).count(dash), 0);
}

TEST(Dash, WaitsForItsCooldownAndCanBeCutShortByAJump) {
    const Level level = modern({.y = 86, .blocks = {ground()}, .player = can_dash});
    EXPECT_EQ(story(play(level, "1X 9 1X 1 1X"), {dash}), "1:dash 13:dash");
    const auto run = play(level, "1RX 2R 1RJ");
    EXPECT_EQ(run.count(jump), 1);
    EXPECT_LE(run.last().velocity.x, Speed::whole(240));
}

Level tower() {
    return level_of_rows({"......",  //
                          "..H...",  //
                          "##H###",  //
                          "..H...",  //
                          ".PH...",  //
                          "######"});
}

TEST(Ladder, IsClimbedToItsTopThroughANarrowHole) {
    const auto run = play(tower(), "5R 90U");
    EXPECT_EQ(run.last().position, (Point{34_px, 1.99_px}));
    EXPECT_TRUE(run.last().climbing);
}

TEST(Ladder, HoldsThePlayerUntilAJumpOrItsEnd) {
    const auto held = play(tower(), "5R 10U 30");
    EXPECT_EQ(held.last().position, held.at(15).position);
    EXPECT_LT(held.last().position.y, 60_px);
    EXPECT_FALSE(play(tower(), "5R 10U 1J").last().climbing);
    EXPECT_TRUE(play(tower(), "5R 10U 20D").last().grounded);
    EXPECT_EQ(play(tower(), "5R 10U 40R").last().position.y, 65.99_px);
}

TEST(Ladder, LeadsUpAndDownThroughAOneWayBlock) {
    const Level level = modern({.y = 86,
                                .blocks = {ground(), one_way(0, 50, 200, 4)},
                                .triggers = {box(48, 50, 16, 50, R"("type": "ladder")")}});
    const Player on_top = play(level, "60U").last();
    EXPECT_EQ(on_top.position.y, 35.99_px);
    EXPECT_TRUE(on_top.grounded && !on_top.climbing);
    EXPECT_EQ(play(level, "60U 60D").last().position.y, 85.99_px);
}

}  // namespace
}  // namespace foothold::testing_support
