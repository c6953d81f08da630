#include "solver/playtest/playtest.hpp"

#include <random>

#include "solver/solving.hpp"

namespace foothold {
namespace {

using namespace testing_support;
using testing::ElementsAre;
using testing::IsEmpty;

Playtest playtest_level(const Level& level) {
    const Playtest result = playtest(World(level), {.seconds = 600});
    EXPECT_TRUE(result.complete);
    return result;
}

std::vector<std::string> kinds_in(const Playtest& result) {
    std::vector<std::string> kinds;
    for (const PlaytestFinding& finding : result.findings) {
        kinds.emplace_back(finding.what.empty() ? name_of(finding.kind) : finding.what);
    }
    return kinds;
}

Playthrough play_into(const Level& level, const PlaytestFinding& finding) {
    Playthrough run = play(level, to_string(finding.keys));
    EXPECT_EQ(run.last().position, finding.place.position());
    return run;
}

/// A hole three cells wide, from the top down.
struct Well {
    bool is_trap;
    std::vector<std::string> rows;
};

const std::vector<Well>& wells() {
    static const std::vector<Well> all{
        {true, {"...", "...", "...", "..."}},
        {true, {"...", "...", "...", "...", "...", "..."}},
        {true, {"...", "...", "...", "...", ".--", "..."}},
        {true, {"...", "...", "...", "...", "...", "...", "H.."}},
        {true, {"...", "...", "...", "...", "...", "...", "...", "...", "SSS"}},
        {false, {"...", "...", "..."}},
        {false, {"...", "...", "...", "...", "...", "..^"}},
        {false, {"...", "...", "...", "--.", "...", "..."}},
        {false, {"...", "H..", "H..", "H..", "H..", "H.."}},
        {false, {"...", "...", "...", "...", "...", "S.."}},
    };
    return all;
}

TEST(Playtest, FindsExactlyTheTrapsThatWerePlanted) {
    std::mt19937 random(1);
    std::size_t next_well = 0;
    for (int round = 0; round < 5; ++round) {
        std::vector<std::string> rows{"P."};
        rows.resize(11, "##");
        std::vector<std::size_t> planted;
        // Each kind comes up once in turn, among others that are chosen by chance.
        for (const std::size_t kind : {next_well++, std::size_t{random()}, next_well++}) {
            const Well& well = wells()[kind % wells().size()];
            const std::size_t ground = 2 + random() % 3;
            if (well.is_trap) planted.push_back(rows.front().size());
            rows.front() += std::string(3 + ground, '.');
            for (std::size_t row = 1; row < rows.size(); ++row) {
                rows[row] += (row <= well.rows.size() ? well.rows[row - 1] : "###") + std::string(ground, '#');
            }
        }
        rows.front().back() = 'G';
        const Level level = level_of_rows(rows);

        std::vector<std::size_t> found;
        for (const PlaytestFinding& finding : playtest_level(level).findings) {
            EXPECT_EQ(finding.kind, FindingKind::trap);
            const auto column = static_cast<std::size_t>(play_into(level, finding).last().position.x.to_double() / 16);
            const auto well = std::ranges::find_if(planted, [&](std::size_t left) { return column - left < 3; });
            found.push_back(well == planted.end() ? column : *well);
        }
        EXPECT_THAT(found, testing::UnorderedElementsAreArray(planted)) << testing::PrintToString(rows);
    }
}

Level key_above(const std::string& bottom) {
    return level_of_rows(
        {"############", "K.P.....#...", "####....#...", "####....#...", "####....#...", bottom, "############"});
}

TEST(Playtest, FindsAKeyLeftBehindUnlessDyingLeadsBackToIt) {
    const Level level = key_above("####....L..G");
    const Playtest result = playtest_level(level);
    ASSERT_THAT(kinds_in(result), ElementsAre("trap"));
    EXPECT_EQ(play_into(level, result.findings[0]).count(EventType::key), 0U);
    EXPECT_THAT(kinds_in(playtest_level(key_above("####^...L..G"))), IsEmpty());
}

TEST(Playtest, FindsACheckpointPastThePointOfNoReturn) {
    const Level level = key_above("####^..CL..G");
    const Playtest result = playtest_level(level);
    ASSERT_THAT(kinds_in(result), ElementsAre("trap"));
    const Playthrough run = play_into(level, result.findings[0]);
    EXPECT_EQ(run.count(EventType::checkpoint), 1U);
    EXPECT_EQ(run.count(EventType::key), 0U);
}

TEST(Playtest, FindsThatTheOnlyStepUpCanBeUsedUp) {
    Level level = level_of_rows({".......G", "......##", "......##", "P.%%..##", "......##", "......##", "########"});
    EXPECT_THAT(kinds_in(playtest_level(level)), IsEmpty());
    for (LiveBlock& block : level.live_blocks) block.return_ticks = 0;
    EXPECT_THAT(kinds_in(playtest_level(level)), ElementsAre("trap"));
}

Level checkpoint_over_pit(const std::string& height) {
    return level_of_rows(
        {"..........", "..........", "P........G", "####..####", ".........."},
        R"("triggers": [{"type": "checkpoint", "x": 72, "y": 0, "width": 16, "height": )" + height + "}]");
}

TEST(Playtest, FindsADeathLoopOnlyIfNoKeysGetOut) {
    const Level level = checkpoint_over_pit("72");
    const Playtest result = playtest_level(level);
    ASSERT_THAT(kinds_in(result), ElementsAre("death_loop"));
    EXPECT_EQ(play_into(level, result.findings[0]).count(EventType::death), 1U);
    EXPECT_THAT(kinds_in(playtest_level(checkpoint_over_pit("16"))), IsEmpty());
}

TEST(Playtest, NamesWhatNothingReaches) {
    const Playtest result = playtest_level(level_of_rows(
        {"o.K.C...", "........", "........", "........", "......o.", "........", "........", "P.o....G", "########"}));
    EXPECT_THAT(kinds_in(result), ElementsAre("checkpoint", "coin", "key"));
    EXPECT_EQ(result.findings.at(1).place.position(), (Point{4_px, 4_px}));
}

/// A running jump clears 146 px.
Level gap(int width) {
    Level level = level_from(R"({"spawn": {"x": 0, "y": 86}, "blocks": [{"x": 0, "y": 100, "width": 200, "height": 16}],
                                 "triggers": [{"type": "goal", "x": 500, "y": 68, "width": 16, "height": 32}]})");
    level.blocks.push_back({{Length::whole(200 + width), 100_px, 200_px, 16_px}});
    level.triggers.front().box.x = Length::whole(300 + width);
    level.bounds = box_around_everything(level);
    return level;
}

Difficulty difficulty_of(const Level& level) {
    return solve_level(level, giving_up_after(20'000, {.style = RouteStyle::forgiving})).difficulty.value();
}

/// By brute force: on how many ticks of a run can a held jump begin, and get across?
int ticks_that_clear(const Level& level) {
    int count = 0;
    for (int run = 20; run < 90; ++run) {
        count += static_cast<int>(play(level, std::to_string(run) + "R 100RJ").states.back().finished);
    }
    return count;
}

TEST(Difficulty, IsTheWindowThatBruteForceFinds) {
    double deaths = -1;
    for (const int width : {80, 120, 138}) {
        const Difficulty difficulty = difficulty_of(gap(width));
        ASSERT_TRUE(difficulty.narrowest);
        EXPECT_EQ(difficulty.narrowest->ticks, ticks_that_clear(gap(width))) << width;
        EXPECT_EQ(difficulty.windows.at(difficulty.narrowest->point), difficulty.narrowest->ticks);
        EXPECT_EQ(difficulty.windows.front(), 0);
        EXPECT_GT(difficulty.expected_deaths, std::exchange(deaths, difficulty.expected_deaths));
    }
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
    const Difficulty difficulty = difficulty_of(level);
    EXPECT_TRUE(!difficulty.narrowest || difficulty.narrowest->ticks > 15);
}

TEST(Playtest, GivesTheSameResultEachTimeAndTellsOfEachFindingAtOnce) {
    const World world(key_above("####....L..G"));
    std::vector<std::size_t> counts;
    const Playtest first = playtest(world, {.seconds = 600}, [&](const Playtest& so_far) {
        EXPECT_FALSE(so_far.complete);
        counts.push_back(so_far.findings.size());
    });
    EXPECT_EQ(counts.front(), 0U);
    EXPECT_EQ(counts.back(), 1U);
    const Playtest second = playtest(world, {.seconds = 900});
    EXPECT_EQ(first.solution.keys, second.solution.keys);
    EXPECT_EQ(first.solution.reached, second.solution.reached);
    EXPECT_EQ(first.findings.at(0).keys, second.findings.at(0).keys);
}

TEST(Playtest, SaysWhenItWasCutShortAndThenCallsNothingUnreached) {
    const World world(level_from(R"({"spawn": {"x": 0, "y": -14}, "entities": [{"type": "coin", "x": 8e6, "y": -8}],
        "blocks": [{"x": -9e6, "y": 0, "width": 18e6, "height": 16}],
        "triggers": [{"type": "goal", "x": 50, "y": -16, "width": 16, "height": 16}]})"));
    for (const auto& [options, ending] :
         {std::pair(giving_up_after(100), Ending::cancelled),
          std::pair(SolveOptions{.seconds = 600, .memory_bytes = 8 << 20}, Ending::out_of_memory)}) {
        const Playtest result = playtest(world, options);
        EXPECT_EQ(result.solution.verdict, Verdict::solved);
        EXPECT_EQ(result.solution.ending, ending);
        EXPECT_FALSE(result.complete);
        EXPECT_THAT(result.findings, IsEmpty());
    }
}

}  // namespace
}  // namespace foothold
