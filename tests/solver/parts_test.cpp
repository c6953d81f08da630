#include <rapidcheck.h>

#include "sim/random_levels.hpp"
#include "solver/playtest/playtest.hpp"
#include "solver/solving.hpp"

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
        const Level level = level_of_rows(high_ledge(), lift);
        solve_and_play(level);
        EXPECT_EQ(count_findings(level), 0U);
    }
}

TEST(SolvedParts, IncludeADoorThroughAWall) {
    const auto with_exit_at = [](const std::string& x) {
        return level_of_rows(
            {"###########", "#.P.#.G.#.#", "###########"},
            R"("triggers": [{"type": "door", "exit": "yard", "x": 16, "y": 16, "width": 8, "height": 16},
                                             {"id": "yard", "y": 16, "width": 16, "height": 16, "x": )" +
                x + "}]");
    };
    EXPECT_EQ(solve_and_play(with_exit_at("80")).count(EventType::travel), 1U);
    EXPECT_EQ(solve_level(with_exit_at("144")).verdict, Verdict::exhausted);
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
    EXPECT_EQ(result.findings[1].what, "power");
}

TEST(Impossible, IsNeverSaidOfWhereRandomKeysWentAmongEveryKindOfPart) {
    check_property([] {
        Level level = random_level();
        std::erase_if(level.triggers, std::mem_fn(&Trigger::ends_level));
        Simulation simulation(level);
        Point last_alive = level.spawn;
        for (const Keys keys : random_keys()) {
            simulation.advance(keys);
            if (simulation.state().deaths > 0) break;
            last_alive = simulation.state().player.position;
        }
        RC_PRE(last_alive != level.spawn && abs(last_alive.y) < max_coordinate);
        level.triggers.push_back({.box = rect_at(last_alive, level.tuning.size()), .type = TriggerType::goal});
        const Solution solution = solve_level(level, giving_up_after(100));
        RC_LOG() << describe(level, {}) << solution.summary;
        RC_ASSERT(solution.verdict != Verdict::impossible);
    });
}

}  // namespace
}  // namespace foothold
