#include <fmt/format.h>

#include "solver/playtest.hpp"
#include "solver/solving.hpp"

namespace foothold::testing_support {
namespace {

using testing::IsEmpty;

std::vector<PlaytestFinding> blind_spots_in(const Level& level) {
    const World world(level);
    Playtest result = playtest(world, {.seconds = 600});
    EXPECT_EQ(result.solution.verdict, Verdict::solved);
    std::erase_if(result.findings, [](const PlaytestFinding& it) { return it.kind != FindingKind::blind; });
    return result.findings;
}

PlaytestFinding only_blind_spot_in(const Level& level) {
    const std::vector<PlaytestFinding> found = blind_spots_in(level);
    EXPECT_EQ(found.size(), 1U);
    const PlaytestFinding& finding = found.at(0);
    const Playthrough run = play(level, to_string(finding.keys));
    EXPECT_EQ(run.count(EventType::death), 1U);
    EXPECT_EQ(run.states.back().player.position, finding.blind_spot.value().death.position());
    EXPECT_LT(finding.blind_spot.value().warning_ticks, reaction_ticks);
    return finding;
}

Level long_floor(const std::string& triggers, const std::string& entities = "", const std::string& more = "") {
    return level_from(fmt::format(
        R"({{"spawn": {{"x": 8, "y": 186}}, "ceiling": true, "bounds": {{"x": 0, "y": 0, "width": 900, "height": 232}},
            "blocks": [{{"x": 0, "y": 200, "width": 900, "height": 32}}, {{"x": 48, "y": 184, "width": 16, "height": 16}}],
            "triggers": [{{"type": "goal", "x": 860, "y": 0, "width": 16, "height": 200}}{}], "entities": [{}]{}}})",
        triggers, entities, more));
}

Level spikes_that_spring_up(int px_ahead) {
    return long_floor(fmt::format(
        R"(, {{"type": "hazard", "x": 400, "y": 192, "width": 24, "height": 8, "id": "spikes", "active": false}},
           {{"type": "switch", "x": {}, "y": 0, "width": 2, "height": 200, "targets": ["spikes"], "action": "on"}})",
        400 - px_ahead));
}

TEST(BlindSpots, AnAmbushNamesItsSpikesAndItsSwitch) {
    const PlaytestFinding finding = only_blind_spot_in(spikes_that_spring_up(36));
    EXPECT_EQ(finding.cause.kind, Cause::Kind::ambush);
    EXPECT_THAT(finding.cause.parts, testing::ElementsAre(PartRef::trigger(1), PartRef::trigger(2)));
    // A runner takes 12 ticks over those 36 px, and must act in the last few.
    EXPECT_THAT(finding.blind_spot.value().warning_ticks, testing::AllOf(testing::Ge(7), testing::Le(11)));
}

TEST(BlindSpots, SpikesThatSpringUpInTimeAreFair) { EXPECT_THAT(blind_spots_in(spikes_that_spring_up(72)), IsEmpty()); }

Level under_fire(int speed, const std::string& more = "") {
    return long_floor("", fmt::format(R"({{"type": "cannon", "x": 880, "y": 184, "speed": {}, "period": 1.5}})", speed),
                      more);
}

TEST(BlindSpots, AFastShotFromOutOfViewIsOne) {
    EXPECT_EQ(only_blind_spot_in(under_fire(1500)).cause.kind, Cause::Kind::out_of_view);
}

TEST(BlindSpots, ASlowShotIsFairAndSoIsACannonInView) {
    EXPECT_THAT(blind_spots_in(under_fire(150)), IsEmpty());
    EXPECT_THAT(blind_spots_in(under_fire(1500, R"(, "view": {"width": 900, "height": 232})")), IsEmpty());
}

/// A ledge ends at x = 120, high over a floor of spikes with one safe stretch, which has the goal.
Level cliff(int depth, int safe_from, int safe_to, const std::string& more_blocks = "") {
    const int floor = 100 + depth;
    const auto spikes = [&](int left, int right) {
        return left < right ? fmt::format(R"(, {{"type": "hazard", "x": {}, "y": {}, "width": {}, "height": 8}})", left,
                                          floor - 8, right - left)
                            : "";
    };
    return level_from(fmt::format(
        R"({{"spawn": {{"x": 8, "y": 86}}, "bounds": {{"x": 0, "y": 0, "width": 700, "height": {0}}},
            "blocks": [{{"x": 0, "y": 100, "width": 120, "height": {1}}}, {{"x": 0, "y": {2}, "width": 700, "height": 16}}{3}],
            "triggers": [{{"type": "goal", "x": {4}, "y": {5}, "width": 16, "height": 16}}{6}{7}]}})",
        floor + 16, depth, floor, more_blocks, safe_from + 16, floor - 16, spikes(120, safe_from),
        spikes(safe_to, 700)));
}

TEST(BlindSpots, ALeapOfFaithIsReportedAtItsLedge) {
    const PlaytestFinding finding = only_blind_spot_in(cliff(500, 260, 310));
    EXPECT_EQ(finding.cause.kind, Cause::Kind::leap_of_faith);
    EXPECT_LE(abs(finding.place.bottom() - 100_px), touching_distance);
    EXPECT_LT(finding.blind_spot.value().view.bottom(), 592_px);
}

TEST(BlindSpots, ALongDropOntoSafeGroundAndAShortOneOntoANarrowLandingAreFair) {
    EXPECT_THAT(blind_spots_in(cliff(500, 120, 700)), IsEmpty());
    EXPECT_THAT(blind_spots_in(cliff(40, 170, 220)), IsEmpty());
}

TEST(BlindSpots, ALeapIsFairWhereStepsInViewLeadDownToo) {
    std::string steps;
    for (int step = 1; step <= 8; ++step)
        steps += fmt::format(R"(, {{"type": "one_way", "x": {}, "y": {}, "width": 48, "height": 4}})",
                             step % 2 == 1 ? 140 : 200, 100 + step * 56);
    EXPECT_THAT(blind_spots_in(cliff(500, 260, 310, steps)), IsEmpty());
}

TEST(BlindSpots, APitThatIsSeenAndJumpedIsFairHoweverDeep) {
    EXPECT_THAT(blind_spots_in(
                    level_from(R"({"spawn": {"x": 8, "y": 86}, "bounds": {"x": 0, "y": 0, "width": 600, "height": 900},
        "blocks": [{"x": 0, "y": 100, "width": 260, "height": 800}, {"x": 340, "y": 100, "width": 260, "height": 800}],
        "triggers": [{"type": "goal", "x": 560, "y": 68, "width": 16, "height": 32}]})")),
                IsEmpty());
}

TEST(BlindSpots, SpikesThatSpringUpOnALandingInViewAreOne) {
    const Level level =
        level_from(R"({"spawn": {"x": 8, "y": 86}, "bounds": {"x": 0, "y": 0, "width": 900, "height": 200},
        "blocks": [{"x": 0, "y": 100, "width": 400, "height": 100}, {"x": 400, "y": 148, "width": 500, "height": 52},
                   {"x": 300, "y": 0, "width": 100, "height": 84}],
        "triggers": [{"type": "goal", "x": 860, "y": 0, "width": 16, "height": 148},
                     {"type": "hazard", "x": 432, "y": 140, "width": 48, "height": 8, "id": "spikes", "active": false},
                     {"type": "switch", "x": 404, "y": 0, "width": 2, "height": 148, "targets": ["spikes"], "action": "on"}]})");
    EXPECT_EQ(only_blind_spot_in(level).cause.kind, Cause::Kind::ambush);
}

TEST(BlindSpots, WhatIsInViewAtTheStartIsFairHoweverNear) {
    EXPECT_THAT(blind_spots_in(level_of_rows({"........", "P^^....G", "########"})), IsEmpty());
}

TEST(Playtest, AfterAnEditTellsOfItsTrapBeforeItHasARoute) {
    const Level before = level_of_rows({"P.........G", "###########", "###########", "###########", "###########",
                                        "###########", "###########", "###########"});
    const Level after = level_of_rows({"P.........G", "####..#####", "####..#####", "####..#####", "####..#####",
                                       "####..#####", "####..#####", "###########"});
    const LevelEdit edit{solve_level(before).keys, area_of_change(before, after)};
    ASSERT_TRUE(edit.area);
    EXPECT_FALSE(area_of_change(after, after));

    const World world(after);
    std::optional<Verdict> at_first_finding;
    const auto listen = [&](const Playtest& so_far) {
        if (!at_first_finding && !so_far.findings.empty()) at_first_finding = so_far.solution.verdict;
    };
    const Playtest result = playtest(world, {.seconds = 600}, listen, edit);
    EXPECT_EQ(at_first_finding, Verdict::unknown);
    ASSERT_EQ(result.findings.size(), 1U);
    EXPECT_EQ(result.findings.front().kind, FindingKind::trap);
    EXPECT_EQ(result.solution.keys.runs(), playtest(world, {.seconds = 600}).solution.keys.runs());
}

}  // namespace
}  // namespace foothold::testing_support
