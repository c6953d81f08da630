// The solver with crates, plates, hunters, tallies, and parts that blink or break.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "sim/step.hpp"
#include "solver/playtest.hpp"
#include "support/levels.hpp"

namespace foothold::testing_support {
namespace {

const std::string legend_of_reactions = R"(
    "B": {"type": "crate"}, "_": {"type": "plate", "targets": ["gate"], "action": "off"},
    "1": {"id": "gate"}, "2": {"id": "gate", "needs": 2}, "8": {"id": "gate", "needs": 8},
    "g": {"type": "coin", "targets": ["gate"], "action": "off"},
    "X": {"type": "walker", "chase": 120, "hits": 3, "targets": ["gate"], "action": "off"},
    "b": {"breakable": true}, "z": {"type": "hazard", "blink": {"on": 2, "off": 0.5}},
    "s": {"type": "saw", "width": 16, "height": 16})";

World world_of(const std::vector<std::string>& rows, const std::string& player = "") {
    std::string list;
    for (const std::string& row : rows) list += '"' + row + "\",";
    return World(level_from(R"({"ceiling": true, "player": {)" + player + R"(}, "grid": {"legend": {)" +
                            legend_of_reactions + R"(}, "rows": [)" + list + "]}}"));
}

Verdict verdict_on(const World& world) { return solve(world, initial_state(world), {.seconds = 600}).verdict; }

TEST(Reactions, AreUsedByTheRouteSearch) {
    EXPECT_EQ(verdict_on(world_of({"..............2.", "..............2.", "P.B..B.._.._..2G", "################"})),
              Verdict::solved);
    EXPECT_EQ(verdict_on(world_of({"..............1.", "..............1.", "..............1.", "P.......X.....1G",
                                   "################"})),
              Verdict::solved);
    EXPECT_EQ(verdict_on(world_of({"g..g..g..g....8.", "..............8.", "g.gP..g..g....8G", "################"})),
              Verdict::solved);
    EXPECT_EQ(verdict_on(world_of({"P...z...z...G", "#############"})), Verdict::solved);
}

TEST(Reactions, LeaveImpossibleAProof) {
    EXPECT_EQ(verdict_on(world_of({"P...bb..G", "#########"}, R"("abilities": ["dash"])")), Verdict::solved);
    EXPECT_EQ(verdict_on(world_of({"P...bb..G", "#########"})), Verdict::exhausted);
    EXPECT_EQ(verdict_on(world_of({"P...s...G", "#########"}, R"("health": 2)")), Verdict::solved);
    EXPECT_EQ(verdict_on(world_of({"P...s...G", "#########"})), Verdict::impossible);
    // The crate falls onto the plate, in a shaft that the player cannot get to.
    EXPECT_EQ(verdict_on(world_of({"B#######", ".#######", "_#P..1.G", "########"})), Verdict::solved);
    EXPECT_EQ(verdict_on(world_of({".#######", ".#######", "_#P..1.G", "########"})), Verdict::impossible);
}

TEST(Reactions, AGoalThatWaitsToBeStartedIsThereMeanwhile) {
    EXPECT_EQ(verdict_on(World(level_of_rows({"P....", "#####"}, R"("triggers": [{"type": "goal", "x": 60, "y": 0,
        "width": 8, "height": 16, "path": [{"x": 60, "y": -50}], "speed": 10, "start": "switch"}])"))),
              Verdict::solved);
}

LABELLED_TEST(slow, Reactions, ACrateInACornerIsATrapUnlessADeathPutsItBack) {
    std::vector<std::string> rows{"............", "...........G", "..........##", "..........##",
                                  "..........##", "....B.P...##", "############"};
    const Playtest stuck = playtest(world_of(rows), {.seconds = 600});
    EXPECT_EQ(stuck.solution.verdict, Verdict::solved);
    ASSERT_EQ(stuck.findings.size(), 1U);
    EXPECT_EQ(stuck.findings[0].cause.kind, Cause::Kind::crate_moved);
    rows[2][0] = '*';
    EXPECT_THAT(playtest(world_of(rows), {.seconds = 600}).findings, testing::IsEmpty());
}

LABELLED_TEST(slow, Reactions, ACoinThatAGateNeedsIsNamedIfItIsLeftBehind) {
    const World world =
        world_of({"g..P......2.", "#####.....2.", "#####.....2.", "#####.....2.", "#####..g..2G", "############"});
    const Playtest result = playtest(world, {.seconds = 600});
    ASSERT_EQ(result.findings.size(), 1U);
    EXPECT_EQ(result.findings[0].cause.kind, Cause::Kind::left_behind);
    EXPECT_EQ(world.view_of(result.findings[0].cause.parts.at(0)).box.y, 4_px);
}

}  // namespace
}  // namespace foothold::testing_support
