#include "solver/playtest.hpp"
#include "solver/solving.hpp"
#include "support/labels.hpp"

// Each level here can be finished only by way of the part that it is about.

namespace foothold {
namespace {

using namespace testing_support;

std::vector<std::string> high_ledge() {
    return {"..........G", "..........#", "..........#", "..........#",
            "..........#", "..........#", "P.........#", "###########"};
}

std::size_t count_findings(const Level& level) {
    const Playtest result = playtest(World(level), {.seconds = 600});
    EXPECT_TRUE(result.complete);
    EXPECT_EQ(result.solution.verdict, Verdict::solved);
    return result.findings.size();
}

TEST(SolvedParts, PropsChangeNothingInASearch) {
    Level level = level_of_rows({"..............G", "......###....##", "P..#..###....##", "#########^^^^##"});
    const Solution bare = solve_level(level);
    for (int at = 0; at < 40; ++at)
        level.entities.push_back(default_entity(EntityType::prop, {Length::whole(at * 5 + 1), Length::whole(at)}));
    const Solution dressed = solve_level(level);
    EXPECT_EQ(bare.verdict, Verdict::solved);
    EXPECT_EQ(std::pair(dressed.effort.states, to_string(dressed.keys)),
              std::pair(bare.effort.states, to_string(bare.keys)));
}

TEST(SolvedParts, IncludeWhatLiftsThePlayer) {
    for (
        const std::string_view lift :
        {R"("triggers": [{"type": "water", "x": 112, "y": 24, "width": 48, "height": 88}])",
         R"("triggers": [{"type": "wind", "x": 112, "y": 0, "width": 32, "height": 112, "push": {"x": 0, "y": -400}}])",
         R"("blocks": [{"slope": "right", "x": 64, "y": 16, "width": 96, "height": 96}])",
         R"("entities": [{"type": "power", "x": 60, "y": 60, "abilities": ["air_jump"]}])",
         R"("entities": [{"type": "power", "x": 60, "y": 60, "abilities": ["dash"]}])",
         R"("triggers": [{"type": "ladder", "x": 400, "y": 0, "width": 16, "height": 112, "path": [{"x": 140, "y": 0}],
                           "speed": 40, "repeat": false}], "bounds": {"x": 0, "y": 0, "width": 176, "height": 128})"}) {
        SCOPED_TRACE(lift);
        solve_and_play(level_of_rows(high_ledge(), lift));
    }
}

TEST(SolvedParts, IncludeADoorThroughAWall) {
    const Level level = level_of_rows({"#########", "#.P.#.G.#", "#########"}, R"("triggers": [
        {"type": "door", "exit": "yard", "x": 16, "y": 16, "width": 8, "height": 16},
        {"id": "yard", "x": 80, "y": 16, "width": 16, "height": 16}])");
    EXPECT_EQ(solve_and_play(level).count(EventType::travel), 1U);
}

TEST(SolvedParts, IncludeWhatMustBeTimed) {
    for (const std::string_view obstacle :
         {R"("triggers": [{"type": "hazard", "x": 96, "y": 16, "width": 32, "height": 16, "path": [{"x": 96, "y": -16}],
                           "speed": 8}])",
          R"("entities": [{"type": "cannon", "x": 104, "y": 0, "facing": "down", "speed": 20, "period": 1.6}])",
          R"("blocks": [{"id": "gate", "x": 160, "y": 16, "width": 8, "height": 16}], "triggers": [{"type": "switch",
              "x": 16, "y": 16, "width": 4, "height": 16, "targets": ["gate"], "action": "off", "duration": 0.9}])"}) {
        SCOPED_TRACE(obstacle);
        const Level level = level_of_rows({"######..######", "#.P.........G#", "##############"}, obstacle);
        solve_and_play(level);
        EXPECT_EQ(count_findings(level), 0U);
    }
}

TEST(SolvedParts, IncludeAJumpOutOfADash) {
    const auto chasm = [](std::string_view preset) {
        return level_of_rows({"P...............................G", "######..................#########"},
                             R"("player": {"abilities": ["dash"], "preset": ")" + std::string(preset) + "\"}");
    };
    EXPECT_GE(solve_and_play(chasm("agile")).count(EventType::dash), 1U);
}

TEST(SolvedParts, MakeATrapOfAPowerLeftBehind) {
    const Level level =
        level_of_rows({"..P....G", "####...#", "####...#", "####...#", "####...#", "####...#", "########"},
                      R"("entities": [{"type": "power", "x": 0, "y": 2, "abilities": ["air_jump"]},
                                                      {"type": "power", "x": 0, "y": -300, "abilities": ["dash"]}])");
    const Playtest result = playtest(World(level), {.seconds = 600});
    ASSERT_EQ(result.findings.size(), 2U);
    EXPECT_EQ(play(level, to_string(result.findings[0].keys)).count(EventType::power), 0U);
    EXPECT_EQ(result.findings[1].what, PartRef::entity(1));
    EXPECT_EQ(result.findings[0].cause.parts, std::vector{PartRef::entity(0)});
}

std::string timed_gates(std::string_view gates, std::string_view once) {
    return R"("blocks": [)" + std::string(gates) + R"(], "triggers": [{"type": "switch", "x": 32, "y": 16, "width": 4,
        "height": 16, "targets": ["gate"], "action": "off", "duration": 1, "once": )" +
           std::string(once) + "}]";
}

TEST(SolvedParts, MakeATrapOfAGateThatShutsForGood) {
    const std::vector<std::string> corridor{"##########", "P........G", "##########"};
    const std::string gate = R"({"id": "gate", "x": 128, "y": 16, "width": 8, "height": 16})";
    const std::string nearer_gate = R"({"id": "gate", "x": 80, "y": 16, "width": 8, "height": 16})";
    EXPECT_EQ(count_findings(level_of_rows(corridor, timed_gates(gate, "false"))), 0U);
    EXPECT_EQ(count_findings(level_of_rows(corridor, timed_gates(gate, "true"))), 1U);
    EXPECT_EQ(count_findings(level_of_rows(corridor, timed_gates(gate + "," + nearer_gate, "false"))), 1U);
}

LABELLED_TEST(slow, SolvedParts, MakeATrapOfALiftThatNeverComesBack) {
    std::vector<std::string> shaft(6, "##..");
    shaft.insert(shaft.begin(), "GP..");
    shaft.emplace_back("####");
    Level level = level_of_rows(shaft, R"("blocks": [{"type": "one_way", "x": 32, "y": 108, "width": 32, "height": 4,
                                                      "path": [{"x": 32, "y": 24}], "speed": 60, "start": "ride"}])");
    EXPECT_EQ(count_findings(level), 0U);
    level.live_blocks.front().travel.repeats = false;
    EXPECT_EQ(count_findings(level), 1U);
}

TEST(SolvedParts, IncludeAFastFall) {
    // The trapdoor is open for less time than a plain fall takes.
    std::vector<std::string> shaft(40, "#.#");
    shaft.front() = "#P#";
    shaft.back() = "#G#";
    solve_and_play(level_of_rows(shaft, R"("player": {"preset": "agile"},
        "blocks": [{"id": "trapdoor", "x": 16, "y": 600, "width": 16, "height": 8}],
        "triggers": [{"type": "switch", "x": 16, "y": 0, "width": 16, "height": 4, "targets": ["trapdoor"],
                      "action": "off", "duration": 1.6, "once": true}])"));
}

}  // namespace
}  // namespace foothold
