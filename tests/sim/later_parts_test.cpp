// Surfaces, areas, moving triggers, timed switches, powers, cannons, and the agile preset.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "sim/replay.hpp"
#include "sim/sketch.hpp"
#include "support/state_hash.hpp"

namespace foothold::testing_support {
namespace {

using enum EventType;

/// A modern player at x = 0 on a floor whose top is at y = 100 and which has the keys `floor`.
Level on_floor(Sketch sketch, std::string_view floor = {}) {
    sketch.x = 0;
    sketch.y = 86;
    sketch.blocks.push_back(box(-1000, 100, 3000, 16, floor));
    return modern(sketch);
}

TEST(Ice, ScalesAccelerationOnlyWhileStoodOn) {
    const Level level = on_floor({}, R"("grip": 0.1)");
    EXPECT_EQ(play(level, "30R").last().velocity.x, play(on_floor({}), "3R").last().velocity.x);
    EXPECT_EQ(play(level, "1J 5RJ").last().velocity.x, play(on_floor({}), "1J 5RJ").last().velocity.x);
}

TEST(Belt, CarriesThePlayerUpToAWallAndAddsToAJump) {
    EXPECT_EQ(play(on_floor({}, R"("belt": -60)"), "60").last().position.x, -60_px);
    EXPECT_EQ(play(on_floor({.blocks = {box(30, 0, 1, 100)}}, R"("belt": 6000)"), "9").last().position.x, 17.99_px);
    EXPECT_EQ(play(on_floor({}, R"("belt": 60)"), "5 1J").last().velocity.x, Speed::whole(60));
}

TEST(Belt, CarriesAWalker) {
    const auto walked = [](const char* belt) {
        const Level level = on_floor({.entities = {entity("walker", 500, 88)}}, belt);
        return World(level).entity_box(0, play(level, "60").states.back().machinery).x - 500_px;
    };
    EXPECT_EQ(walked(R"("belt": -60)"), -90_px);
    EXPECT_EQ(walked(R"("belt": 20)"), -10_px);
    EXPECT_EQ(walked(R"("belt": 60)"), 90_px) << "too fast to walk against";
}

std::string wind(double x, double y) {
    return box(-100, -200, 500, 300, fmt::format(R"("type": "wind", "push": {{"x": {}, "y": {}}})", x, y));
}

TEST(Wind, AddsToTheMotionAndNeverLeadsIntoABlock) {
    EXPECT_EQ(play(on_floor({.triggers = {wind(120, 0), wind(-30, 0)}}), "60").last().position.x, 90_px);
    EXPECT_EQ(play(on_floor({.blocks = {box(50, 0, 1, 100)}, .triggers = {wind(90000, 0)}}), "9").last().position.x,
              37.99_px);
    EXPECT_GT(play(on_floor({.triggers = {wind(0, -400)}}), "200").rise(), 280_px);
    EXPECT_LT(play(on_floor({.blocks = {box(12.01, 0, 1, 100)}, .triggers = {wind(120, 0)}}), "30L").last().position.x,
              -20_px);
}

TEST(Water, SlowsAFallFromTheTickThatItIsEntered) {
    const auto run = play(
        modern({.y = -300, .blocks = {ground()}, .triggers = {box(0, -100, 200, 200, R"("type": "water")")}}), "200");
    const Ticks entered = run.ticks_of(trigger_enter).at(0);
    EXPECT_EQ(run.at(entered - 1).velocity.y, Speed::whole(320));
    for (Ticks tick = entered; tick < 200; ++tick) ASSERT_LE(run.at(tick).velocity.y, Speed::whole(96));
}

TEST(Water, IsSwumUpAndLeaptOutOf) {
    const Level pool =
        on_floor({.blocks = {box(40, -116, 100, 216)}, .triggers = {box(-100, -100, 140, 200, R"("type": "water")")}});
    EXPECT_NEAR(play(pool, "300J").last().position.y.to_double(), -100, 6);
    EXPECT_EQ(play(pool, "300RJ 1R 30RJ 10").last().position.y, -130.01_px);
    std::string strokes;
    for (int stroke = 0; stroke < 8; ++stroke) strokes += "1J 14 ";
    EXPECT_GT(play(pool, strokes).rise(), 100_px);
}

TEST(Water, InAGridFillsTheCellsOfWhatLiesInIt) {
    const Level level = level_of_rows({"P.o..", "~~o~~", "~oo~~", "#####"});
    const auto is_wet = [&](Length x, Length y) {
        return std::ranges::any_of(level.triggers,
                                   [&](const Trigger& it) { return overlaps(it.box, {x, y, 1_px, 1_px}); });
    };
    EXPECT_TRUE(is_wet(40_px, 20_px) && is_wet(40_px, 40_px) && is_wet(20_px, 40_px));
    EXPECT_FALSE(is_wet(40_px, 8_px));
}

TEST(MovingTrigger, TravelsOnceWaitsForItsSwitchAndNeverSkipsThePlayer) {
    const auto deaths = [](const char* more, const std::string& other = box(900, 0, 1, 1)) {
        const std::string lava =
            box(-100, 220, 200, 20,
                fmt::format(R"("id": "lava", "type": "hazard", "path": [{{"x": -100, "y": 0}}], {})", more));
        return story(play(on_floor({.triggers = {lava, other}}), "100"), {death});
    };
    EXPECT_EQ(deaths(R"("speed": 120, "repeat": false)"), "61:death");
    EXPECT_EQ(deaths(R"("speed": 13200, "repeat": false)").substr(0, 7), "1:death");
    EXPECT_EQ(deaths(R"("speed": 120, "start": "ride")"), "");
    EXPECT_EQ(deaths(R"("speed": 120, "start": "switch")",
                     box(0, 90, 8, 8, R"("type": "switch", "targets": ["lava"], "delay": 0.5)")),
              "92:death");
}

TEST(MovingBlock, ThatDoesNotRepeatStaysAtTheEnd) {
    const auto run = play(
        modern({.y = 86, .blocks = {mover({40_px, 100_px, 60_px, 8_px}, 40, 40, 70, R"("repeat": false)")}}), "900");
    EXPECT_EQ(run.at(52).position, run.last().position);
    EXPECT_EQ(run.last().position.y, 26_px);
}

TEST(TimedSwitch, UndoesEachActionAndCountsAnewWithoutActingAgain) {
    for (const char* action : {"off", "toggle"}) {
        const std::string plate =
            box(20, 84, 4, 16,
                fmt::format(R"("type": "switch", "targets": ["gate"], "action": "{}", "duration": 1)", action));
        const Level level = on_floor({.blocks = {box(300, 0, 16, 100, R"("id": "gate")")}, .triggers = {plate}});
        for (const char* keys : {"15R 200", "15R 20 20L 200"}) {
            const auto run = play(level, keys);
            const auto open_for = std::ranges::count_if(
                run.states, [](const State& state) { return !state.machinery.parts[0].present(); });
            EXPECT_EQ(open_for, run.ticks_of(lever).back() - run.ticks_of(lever).front() + 60) << action << keys;
            EXPECT_TRUE(run.states.back().machinery.parts[0].present());
        }
    }
}

TEST(Exit, LeadsThereOnceThoughUpIsHeld) {
    const Level level = on_floor({.triggers = {box(0, 68, 16, 32, R"("id": "a", "type": "door", "exit": "b")"),
                                               box(500, 68, 32, 32, R"("id": "b", "type": "door", "exit": "a")"),
                                               box(200, 0, 8, 100, R"("type": "hazard")")}});
    const auto run = play(level, "2 20U 2 1U");
    EXPECT_EQ(story(run, {travel, door, goal, death, trigger_exit}),
              "3:travel 3:trigger_exit 25:travel#1 25:trigger_exit#1");
    EXPECT_EQ(run.at(3).position, (Point{510_px, 86_px}));
}

TEST(Power, GrantsItsAbilitiesUntilADeathBeforeTheNextCheckpoint) {
    const Level level = on_floor({.triggers = {box(200, 68, 16, 32, R"("type": "checkpoint")")},
                                  .entities = {entity("power", 40, 88, R"("abilities": ["air_jump", "dash"])")}});
    const auto used = [&](const std::string& first) {
        return story(play(level, first + " 10J 2 6J 2 2J 1UX"), {jump, dash}).size();
    };
    EXPECT_LT(used("100"), used("30R 70"));
    EXPECT_EQ(used("30R 1K 69"), used("100"));
    EXPECT_EQ(used("75R 1K 24"), used("30R 70"));
    EXPECT_EQ(story(play(level, "30R 10J 2 6J 2 2J 90 10J 2 2J"), {power, jump}),
              "12:power 31:jump 43:jump 143:jump 155:jump");
}

TEST(GivingUp, IsOneDeathHoweverLongItIsHeld) {
    EXPECT_EQ(story(play(on_floor({}), "3 99K"), {death, respawn}), "4:death 28:respawn");
}

TEST(Cannon, FiresAtTheEndOfEachPeriodAndItsShotsEndAtSolids) {
    const auto deaths = [](const char* more, const std::vector<std::string>& blocks = {}) {
        return story(play(on_floor({.blocks = blocks, .entities = {entity("cannon", 200, 84, more)}}), "170"), {death});
    };
    EXPECT_EQ(deaths(R"("period": 1)"), "155:death");
    EXPECT_EQ(deaths(R"("period": 1, "head_start": 0.5)"), "125:death");
    EXPECT_EQ(deaths(R"("period": 2, "speed": 90000)"), "121:death");
    EXPECT_EQ(deaths(R"("period": 1, "facing": "up")"), "");
    EXPECT_EQ(deaths(R"("period": 0.1, "speed": 90000)", {box(12.01, 60, 1, 40, R"("look": "stamper")")}), "");
    EXPECT_EQ(deaths(R"("period": 1)", {one_way(100, 60, 8, 40)}), "155:death");
}

TEST(Cannon, ThatIsSwitchedOnHasNoShotInTheAirYet) {
    const Level level =
        on_floor({.triggers = {box(0, 90, 8, 8, R"("type": "switch", "targets": ["gun"], "delay": 2.5)")},
                  .entities = {entity("cannon", 200, 84, R"("id": "gun", "active": false, "period": 1)")}});
    EXPECT_EQ(story(play(level, "280"), {death}), "275:death");
}

TEST(Ceiling, IsAWall) {
    EXPECT_EQ(play(level_of_rows({"....", ".P..", "####"}, R"("ceiling": true)"), "40J").rise(), 17.99_px);
}

TEST(ForShow, LooksSecretsAndCharactersKeepTheFingerprint) {
    const Level dressed = on_floor({.triggers = {box(60, 52, 48, 48, R"("type": "secret")")},
                                    .entities = {entity("character", 20, 84, R"("lines": ["Hi"])")}},
                                   R"("look": "raft")");
    EXPECT_EQ(fingerprint(dressed), fingerprint(on_floor({})));
    EXPECT_EQ(play(dressed, "8R 2U 60RJ").last(), play(on_floor({}), "8R 2U 60RJ").last());
}

TEST(Agile, ForgivesAndRewardsTheDash) {
    const Level agile = on_floor({.player = R"("preset": "agile", "abilities": ["dash"])"});
    EXPECT_EQ(story(play(agile, "1X 5 1X 20"), {dash}), "1:dash 13:dash");
    EXPECT_EQ(story(play(agile, "1X 4 1X 20"), {dash}), "1:dash");
    EXPECT_LT(play(agile, "1RX 2R 1RU").last().velocity.y, Speed{});
    EXPECT_EQ(play(agile, "1RX 3R 1RU").last().velocity.y, Speed{});
    const auto flight = [&](const char* keys) {
        const auto run = play(agile, keys);
        return run.at(run.ticks_of(land).back()).position.x - run.at(run.ticks_of(jump).front()).position.x;
    };
    EXPECT_GT(flight("20R 1RX 3R 90RJ") * 2, flight("20R 90RJ") * 3);
    EXPECT_EQ(play(modern({.y = -1500, .player = R"("preset": "agile")"}), "60D").last().velocity.y, Speed::whole(480));
}

// As with the first tour, these numbers are the same under every compiler, and replays rest on them.
LABELLED_TEST(pinned, Tour, OfTheLaterPartsEndsInThePinnedState) {
    const Level level = level_from(project_file("tests/sim/later_parts.json"));
    const auto run = play(level, "20R 1K 30 150R 10RJ 2R 10RJ 1RX 120R 20RJ 200R 1U 200R");
    EXPECT_EQ(story(run, {power, lever, travel, death, dash, goal}),
              "9:power 21:death 60:power 224:dash 309:switch#3 565:travel#5 656:goal#7");
    EXPECT_TRUE(std::ranges::any_of(run.states, [](const State& state) { return state.player.swimming; }));
    EXPECT_EQ(fingerprint(level), 14'414'797'715'751'205'875U);
    EXPECT_EQ(state_hash(run.states.back()), 1'706'423'211'139'151'885U);
}

}  // namespace
}  // namespace foothold::testing_support
