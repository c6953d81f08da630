#include <fmt/format.h>

#include <random>

#include "solver/solving.hpp"
#include "support/labels.hpp"

namespace foothold::testing_support {
namespace {

Difficulty difficulty_of(const Level& level) {
    return solve_level(level, giving_up_after(40'000, {.style = RouteStyle::forgiving})).difficulty.value();
}

Ticks window_of(const Level& level) {
    const Difficulty difficulty = difficulty_of(level);
    return difficulty.narrowest ? difficulty.narrowest->ticks : 24;
}

/// The player starts at the left of a floor at y = 100, and the goal spans the level at x = 560.
Level course(const std::string& blocks, const std::string& triggers = "") {
    return level_from(fmt::format(
        R"({{"spawn": {{"x": 0, "y": 86}}, "bounds": {{"x": 0, "y": -100, "width": 600, "height": 260}}, "blocks": [{}],
            "triggers": [{{"type": "goal", "x": 560, "y": -100, "width": 16, "height": 200}}{}{}]}})",
        blocks, triggers.empty() ? "" : ", ", triggers));
}

std::string floor_between(int left, int right, int top = 100) {
    return fmt::format(R"({{"x": {}, "y": {}, "width": {}, "height": 16}})", left, top, right - left);
}

/// A running jump clears 146 px.
Level gap(int width, int rise = 0) {
    return course(floor_between(0, 200) + ", " + floor_between(200 + width, 600, 100 - rise));
}

Level spikes(int width) {
    return course(floor_between(0, 600),
                  fmt::format(R"({{"type": "hazard", "x": 200, "y": 92, "width": {}, "height": 8}})", width));
}

Level crusher(int width, double wait) {
    return course(
        floor_between(0, 600) + R"(, {"x": 0, "y": -100, "width": 600, "height": 184})",
        fmt::format(
            R"({{"type": "hazard", "x": 200, "y": 84, "width": {}, "height": 16, "path": [{{"x": 200, "y": 52}}],
                                  "speed": 200, "wait": {}}})",
            width, wait));
}

/// Returns the longest run of numbers, from 1 on, for which these keys finish the level alive.
Ticks brute_force(const Level& level, const std::string& keys) {
    Ticks longest = 0;
    for (Ticks ticks = 1, run = 0; ticks < 200; ++ticks) {
        const Playthrough tried = play(level, fmt::format(fmt::runtime(keys), ticks));
        run = tried.states.back().finished && tried.count(EventType::death) == 0 ? run + 1 : 0;
        longest = std::max(longest, run);
    }
    return std::min(longest, 24);
}

// Brute force tries only a plain run, and a change of pace can gain a tick or two over that.
LABELLED_TEST(slow, Difficulty, IsTheWindowThatBruteForceFindsOnGapsSpikesAndCrushers) {
    std::mt19937 random(
        1);  // NOLINT(cert-msc51-cpp, cert-msc32-c, bugprone-random-generator-seed): every run tries the same levels
    const auto between = [&](int least, int most) {
        return least + static_cast<int>(random() % static_cast<unsigned>(most - least + 1));
    };
    for (int round = 0; round < 6; ++round) {
        const int width = between(84, 126);
        const int rise = between(-8, 16);
        EXPECT_NEAR(window_of(gap(width, rise)), brute_force(gap(width, rise), "{}R 200RJ"), 2)
            << width << " by " << rise;
        const int strip = between(36, 88);
        EXPECT_NEAR(window_of(spikes(strip)), brute_force(spikes(strip), "{}R 200RJ"), 2) << strip;
        const int length = between(32, 64);
        const double wait = between(30, 50) / 100.0;
        EXPECT_NEAR(window_of(crusher(length, wait)), brute_force(crusher(length, wait), "{} 200R"), 2)
            << length << " for " << wait;
    }
}

LABELLED_TEST(slow, Difficulty, RisesWithTheGapAndIsMarkedWhereTheJumpIs) {
    double deaths = 0;
    for (const int width : {100, 120, 138}) {
        const Difficulty difficulty = difficulty_of(gap(width));
        ASSERT_TRUE(difficulty.narrowest);
        EXPECT_EQ(difficulty.windows.at(difficulty.narrowest->point), difficulty.narrowest->ticks);
        EXPECT_EQ(difficulty.windows.front(), 0);
        EXPECT_GT(difficulty.expected_deaths, std::exchange(deaths, difficulty.expected_deaths));
    }
}

TEST(Difficulty, IsOfARouteThatDoesNotHopAlongAFlatFloor) {
    Level level = gap(120);
    level.blocks.push_back({{-1200_px, 100_px, 1200_px, 16_px}});
    level.bounds = hull(level.bounds, level.blocks.back().box);
    level.spawn.x = -1200_px;
    EXPECT_LE(solve_and_play(level, {.style = RouteStyle::forgiving}).count(EventType::jump), 3U);
}

TEST(Difficulty, IsNoneWhereAWallWaitsForTheJump) {
    const Difficulty difficulty =
        difficulty_of(level_of_rows({"..........G", "......#####", "P.....#####", "###########"}));
    EXPECT_FALSE(difficulty.narrowest);
    EXPECT_EQ(difficulty.expected_deaths, 0);
}

TEST(Difficulty, IsThatOfTheEasierWayRound) {
    Level level = gap(136);
    level.spawn.x = 100_px;
    level.blocks.push_back({{0_px, 56_px, 32_px, 8_px}, BlockType::one_way});
    level.blocks.push_back({{32_px, 12_px, 340_px, 8_px}, BlockType::one_way});
    EXPECT_GT(window_of(level), 15);
}

LABELLED_TEST(slow, Difficulty, CountsTheLandingOnAPillar) {
    // The player's box is on an 8 px pillar over 20 px, which is 7 ticks of a run.
    EXPECT_NEAR(
        window_of(course(floor_between(0, 200) + ", " + floor_between(280, 288) + ", " + floor_between(368, 600))), 7,
        1);
}

LABELLED_TEST(slow, Difficulty, CountsACrusherThatTheFirstRunHappensToPass) {
    Level level = crusher(64, 0.3);
    while (play(level, "200R").count(EventType::death) > 0) ++level.triggers.back().travel.head_start_ticks;
    EXPECT_LE(window_of(level), 5);
}

/// Six gaps of this width, between floors of 160 px.
Level row_of_gaps(int width, bool has_checkpoints) {
    Level level = gap(width);
    level.blocks.clear();
    level.bounds.width = Length::whole(7 * (160 + width) - width);
    level.triggers.front().box.x = level.bounds.width - 16_px;
    for (int at = 0; at < 7; ++at) {
        const Length left = Length::whole(at * (160 + width));
        level.blocks.push_back({{left, 100_px, 160_px, 16_px}});
        if (has_checkpoints)
            level.triggers.push_back({.box = {left + 70_px, -100_px, 8_px, 200_px}, .type = TriggerType::checkpoint});
    }
    return level;
}

LABELLED_TEST(slow, Difficulty, IsGreaterWithoutCheckpoints) {
    EXPECT_GT(difficulty_of(row_of_gaps(130, false)).expected_deaths,
              difficulty_of(row_of_gaps(130, true)).expected_deaths * 1.3);
}

TEST(Difficulty, AddsUpOverJumpsThatNeedNoTiming) {
    const Difficulty difficulty = difficulty_of(row_of_gaps(72, false));
    EXPECT_FALSE(difficulty.narrowest);
    EXPECT_GT(difficulty.expected_deaths, difficulty_of(gap(72)).expected_deaths * 4);
    EXPECT_GT(difficulty.expected_deaths, 0.05);
}

LABELLED_TEST(slow, Difficulty, HardlyChangesWhenTheSpawnMovesByAPixel) {
    const Level usual = level_of_rows(
        {".............................................G", "..................##..........W..............#",
         "P.......W....##...........#######....##......#", "###########..##...........#######....##...####"});
    const Difficulty first = difficulty_of(usual);
    ASSERT_TRUE(first.narrowest);
    for (const Length shift : {1_px, 2_px}) {
        Level level = usual;
        level.spawn.x += shift;
        const Difficulty other = difficulty_of(level);
        EXPECT_NEAR(window_of(level), first.narrowest->ticks, 2);
        EXPECT_NEAR(other.expected_deaths, first.expected_deaths, first.expected_deaths / 2);
    }
}

}  // namespace
}  // namespace foothold::testing_support
