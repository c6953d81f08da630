#include "solver/playtest.hpp"

#include <random>

#include "sim/random_levels.hpp"
#include "solver/solving.hpp"
#include "support/labels.hpp"

namespace foothold {
namespace {

using namespace testing_support;
using testing::ElementsAre;
using testing::IsEmpty;

Playtest playtest_level(const Level& level) {
    Playtest result = playtest(World(level), {.seconds = 600});
    EXPECT_TRUE(result.complete);
    return result;
}

std::vector<std::string> kinds_in(const Playtest& result) {
    std::vector<std::string> kinds;
    kinds.reserve(result.findings.size());
    for (const PlaytestFinding& finding : result.findings) {
        kinds.emplace_back(name_of(finding.kind));
    }
    return kinds;
}

Playthrough play_into(const Level& level, const PlaytestFinding& finding) {
    Playthrough run = play(level, to_string(finding.keys));
    EXPECT_EQ(run.last().position, finding.place.position());
    return run;
}

/// A hole three cells wide.
struct Well {
    bool is_trap;
    std::size_t depth;
    /// What it is filled with, and then its last rows.
    std::string filling;
    std::vector<std::string> bottom{};
};

std::vector<Well> every_kind_of_well() {
    return {{true, 4, "..."},          {true, 6, "...", {".--", "..."}}, {true, 7, "...", {"H.."}},
            {true, 9, "...", {"SSS"}}, {true, 6, "...", {"C.^"}},        {true, 8, "...", {"~~~", "~~~"}},
            {true, 5, "...", {"III"}}, {true, 6, "...", {">>>"}},        {true, 3, "vvv"},
            {false, 3, "..."},         {false, 6, "...", {"..^"}},       {false, 6, "...", {"--.", "...", "..."}},
            {false, 6, "H.."},         {false, 6, "...", {"S.."}},       {false, 8, "~~~"},
            {false, 8, "u.."},         {false, 4, "...", {"../"}},       {false, 7, "...", {"..d"}},
            {false, 7, "...", {"c.."}}};
}

/// Flat ground with `wells` in it. Their left columns are added to `traps`, if they are that.
Level level_with(std::span<const Well> wells, std::mt19937& random, std::vector<std::size_t>& traps) {
    std::vector<std::string> rows{"P."};
    rows.resize(11, "##");
    for (const Well& well : wells) {
        const std::size_t ground = 2 + random() % 3;
        if (well.is_trap) traps.push_back(rows.front().size());
        std::vector<std::string> hole(well.depth - well.bottom.size(), well.filling);
        hole.insert(hole.begin(), "...");
        hole.insert(hole.end(), well.bottom.begin(), well.bottom.end());
        hole.resize(rows.size(), "###");
        for (std::size_t row = 0; row < rows.size(); ++row)
            rows[row] += hole[row] + std::string(ground, row == 0 ? '.' : '#');
    }
    rows.front().back() = 'G';
    std::string list;
    for (const std::string& row : rows) list += '"' + row + "\",";
    return level_from(R"({"triggers": [{"id": "top", "x": 0, "y": 0, "width": 16, "height": 16}], "grid": {"legend": {
        "u": {"type": "wind", "push": {"x": 0, "y": -300}}, "v": {"type": "wind", "push": {"x": 0, "y": 60}},
        "d": {"type": "door", "exit": "top"}, "c": {"type": "cannon", "facing": "right", "speed": 60, "period": 9}},
        "rows": [)" + list +
                      "]}}");
}

LABELLED_TEST(slow, Playtest, FindsExactlyTheTrapsThatWerePlanted) {
    constexpr std::size_t wells_in_a_level = 4;
    std::mt19937 random(1);
    std::vector<Well> wells = every_kind_of_well();
    // `std::shuffle` would differ from one library to the next.
    for (std::size_t at = wells.size(); at > 1; --at) std::swap(wells[at - 1], wells[random() % at]);
    for (std::size_t first = 0; first < wells.size(); first += wells_in_a_level) {
        std::vector<std::size_t> planted;
        const std::size_t count = std::min(wells_in_a_level, wells.size() - first);
        const Level level = level_with(std::span(wells).subspan(first, count), random, planted);

        std::vector<std::size_t> found;
        for (const PlaytestFinding& finding : playtest_level(level).findings) {
            EXPECT_EQ(finding.kind, FindingKind::trap);
            const auto column = static_cast<std::size_t>(play_into(level, finding).last().position.x.to_double() / 16);
            const auto well = std::ranges::find_if(planted, [&](std::size_t left) { return column - left < 3; });
            found.push_back(well == planted.end() ? column : *well);
        }
        EXPECT_THAT(found, testing::UnorderedElementsAreArray(planted)) << describe(level, {});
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

LABELLED_TEST(slow, Playtest, FindsThatTheOnlyStepUpCanBeUsedUp) {
    Level level = level_of_rows({".......G", "......##", "......##", "P.%%..##", "......##", "......##", "########"});
    EXPECT_THAT(kinds_in(playtest_level(level)), IsEmpty());
    for (LiveBlock& block : level.live_blocks) block.return_ticks = 0;
    EXPECT_THAT(kinds_in(playtest_level(level)), ElementsAre("trap"));
}

TEST(Playtest, TakesAnEnemyThatCanOnlyKillForAWayOutOfAPit) {
    const Level level = level_of_rows(
        {"P......G##", "##..######", "##..######", "##..######", "##..######", "##.......#", "##########"},
        R"("entities": [{"type": "flyer", "x": 128, "y": 80, "width": 16, "height": 16, "path": [{"x": 128, "y": 80}]}])");
    EXPECT_THAT(kinds_in(playtest_level(level)), IsEmpty());
}

TEST(Playtest, GivesUpToGetIntoATrapIfNothingKills) {
    const Level level =
        level_of_rows({"P...G", "#####", "#...#", "#####"},
                      R"("triggers": [{"type": "checkpoint", "x": 32, "y": 0, "width": 16, "height": 48}])");
    const Playtest result = playtest_level(level);
    ASSERT_THAT(kinds_in(result), ElementsAre("trap"));
    EXPECT_EQ(play_into(level, result.findings[0]).count(EventType::death), 1U);
    EXPECT_THAT(to_string(result.findings[0].keys), testing::HasSubstr("K"));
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

LABELLED_TEST(slow, Playtest, FindsADeathLoopThatTakesSeconds) {
    const Level level = level_of_rows({"P...G", "#####", "##.##", "#####"}, R"("triggers": [
        {"type": "checkpoint", "x": 32, "y": 0, "width": 16, "height": 48},
        {"type": "hazard", "x": 32, "y": 88, "width": 16, "height": 16, "path": [{"x": 32, "y": 32}], "speed": 17}])");
    EXPECT_THAT(kinds_in(playtest_level(level)), ElementsAre("death_loop"));
}

TEST(Playtest, NamesWhatNothingReaches) {
    const Playtest result = playtest_level(level_of_rows(
        {"o.K.C...", "........", "........", "........", "......o.", "........", "........", "P.o....G", "########"}));
    EXPECT_THAT(kinds_in(result), ElementsAre("unreached", "unreached", "unreached"));
    EXPECT_EQ(result.findings.at(0).what, PartRef::trigger(0));
    EXPECT_EQ(result.findings.at(1).place.position(), (Point{4_px, 4_px}));
}

LABELLED_TEST(slow, Playtest, FindsATrapBehindASwitchThatOnlyADashReaches) {
    // The floor is so long that the searches which try everything give up before they get to its end.
    const Level level = level_from(R"({"spawn": {"x": 0, "y": 86}, "player": {"abilities": ["dash"]},
        "blocks": [{"x": 0, "y": 100, "width": 30000, "height": 16},
                   {"id": "gate", "active": false, "x": 29900, "y": -200, "width": 16, "height": 300}],
        "triggers": [{"type": "switch", "x": 29800, "y": -20, "width": 16, "height": 16, "targets": ["gate"], "once": true},
                     {"type": "goal", "x": 29980, "y": 68, "width": 16, "height": 32}]})");
    const Playtest result = playtest_level(level);
    ASSERT_THAT(kinds_in(result), ElementsAre("trap"));
    EXPECT_EQ(result.findings[0].cause.kind, Cause::Kind::switched);
}

// Some of its saves are survived only by running out from under it, and then standing still for good.
LABELLED_TEST(slow, Playtest, IsCompleteThoughOnlySomeReturnsUnderAPressCanBeSurvived) {
    const Playtest result = playtest_level(level_from(R"({"spawn": {"x": 0, "y": 86},
        "blocks": [{"x": 0, "y": 100, "width": 400, "height": 16},
                   {"x": 100, "y": -8, "width": 32, "height": 32, "path": [{"x": 100, "y": 68}], "speed": 240, "wait": 0.5}],
        "triggers": [{"type": "checkpoint", "x": 100, "y": 68, "width": 32, "height": 32},
                     {"type": "goal", "x": 380, "y": 68, "width": 16, "height": 32}]})"));
    EXPECT_TRUE(result.complete);
    EXPECT_THAT(kinds_in(result), ElementsAre("death_loop"));
}

LABELLED_TEST(slow, Playtest, ReachesACoinBeyondTwoHardJumpsThoughEnemiesAreNear) {
    const Level level =
        level_of_rows({".................o....................", ".................###..................",
                       "......................................", ".................................###..",
                       "...........................###........", ".......#####...#####..................",
                       "......................................", "..G..W.W...........P..................",
                       "..#######################............."});
    EXPECT_THAT(kinds_in(playtest_level(level)), IsEmpty());
}

LABELLED_TEST(slow, Playtest, GivesTheSameResultEachTimeAndTellsOfEachFindingAtOnce) {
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
