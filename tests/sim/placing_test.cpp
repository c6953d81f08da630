// Where a player starts and returns, and what becomes of one who then stands still.

#include <gmock/gmock.h>

#include "sim/idling.hpp"
#include "sim/sketch.hpp"

namespace foothold::testing_support {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string flag(double x, double y, double width, double height) {
    return box(x, y, width, height, R"("type": "checkpoint")");
}

/// The player is 12 by 14, and runs in from the left along a floor at y = 100.
Point return_to(const std::string& checkpoint, const std::vector<std::string>& blocks) {
    const auto run = play(modern({.x = 0, .y = 86, .blocks = blocks, .triggers = {checkpoint}}), "60R");
    EXPECT_EQ(run.count(EventType::checkpoint), 1U);
    return run.states.back().checkpoint.position;
}

TEST(Return, LeavesAWallByTheShortestWay) {
    const std::string wall = box(104, 10, 100, 90);
    EXPECT_EQ(return_to(flag(100, 0, 4, 100), {ground(), wall}), (Point{92_px, 86_px}));
    EXPECT_EQ(return_to(flag(100, 0, 4, 103), {ground(), wall}), (Point{92_px, 86_px})) << "sunk in a corner";
    EXPECT_EQ(return_to(flag(100, 0, 4, 100), {ground(), box(104, 98, 100, 2)}), (Point{96_px, 84_px})) << "a kerb";
    EXPECT_EQ(return_to(flag(60, 80, 20, 10), {ground(), box(50, 0, 50, 80)}), (Point{64_px, 80_px})) << "a ceiling";
    std::vector<std::string> tiles{ground()};
    for (int tile = 0; tile < 100; ++tile) tiles.push_back(box(104 + tile % 5 * 2, 60 + (tile - tile % 5) * 0.4, 2, 2));
    EXPECT_EQ(return_to(flag(100, 0, 8, 100), tiles), (Point{92_px, 86_px})) << "abutting blocks act as one";
}

TEST(Return, NeverLeavesThroughTheBottomOfTheLevel) {
    const Level level = modern({.x = 0,
                                .y = 86,
                                .blocks = {box(0, 100, 300, 20)},
                                .triggers = {flag(50, 0, 12, 120)},
                                .bounds = box(0, 0, 300, 120)});
    EXPECT_EQ(play(level, "60R").states.back().checkpoint.position, (Point{50_px, 86_px}));
}

TEST(Return, LiftsFeetThatAreLessThanHalfIntoAOneWayBlock) {
    const std::string plank = one_way(0, 100, 300, 2);
    EXPECT_EQ(return_to(flag(50, 0, 12, 101), {plank}).y, 86_px);
    EXPECT_EQ(return_to(flag(50, 0, 12, 106.999), {plank}).y, 86_px);
    EXPECT_EQ(return_to(flag(50, 0, 12, 107), {plank}).y, 93_px);
    EXPECT_EQ(play(modern({.y = 92, .blocks = {plank}}), "30").last().position.y, 86_px);
    EXPECT_GT(play(modern({.y = 93, .blocks = {plank}}), "30").last().position.y, 100_px);
    EXPECT_GT(play(modern({.y = 92, .blocks = {plank, box(0, 80, 300, 10)}}), "30").last().position.y, 100_px)
        << "no room";
}

TEST(FixedGround, HoldsAPlayerWhoIsWhollyOnIt) {
    const auto carried_from = [](double x) {
        const Sketch sketch{.x = x,
                            .y = 86,
                            .blocks = {box(0, 100, 90, 16), box(90, 100, 10, 16, R"("crumble": 9)"),
                                       mover({60_px, 100_px, 60_px, 8_px}, 200, 100, 60)}};
        return play(modern(sketch), "10").last().position.x - Length::rounded(x);
    };
    EXPECT_EQ(carried_from(75), 0_px);
    EXPECT_EQ(carried_from(88), 0_px) << "on two blocks";
    EXPECT_EQ(carried_from(88.001), 10_px);
}

std::vector<std::string> warnings(Sketch sketch) {
    sketch.y = 86;
    sketch.blocks.push_back(box(0, 100, 150, 16));
    sketch.bounds = box(0, 0, 400, 200);
    const World world(modern(sketch));
    std::vector<std::string> messages;
    for (const Finding& finding : Idler(world).find_deadly_returns()) messages.push_back(finding.message);
    return messages;
}

TEST(Idler, WarnsOfAHazardOrAFallAtAPlaceOfReturn) {
    const std::string spikes = box(100, 92, 16, 8, R"("type": "hazard")");
    EXPECT_THAT(warnings({.triggers = {spikes, flag(80, 68, 16, 32)}}), IsEmpty());
    EXPECT_THAT(warnings({.x = 100, .triggers = {spikes}}), ElementsAre(HasSubstr("spawn is killed by a hazard")));
    EXPECT_THAT(warnings({.x = 200}), ElementsAre(HasSubstr("spawn falls")));
    EXPECT_THAT(warnings({.triggers = {spikes, flag(100, 0, 16, 32)}}),
                ElementsAre(HasSubstr("at 102, 18, and stands still is killed")));
    EXPECT_THAT(warnings({.triggers = {flag(200, 0, 16, 100)}}), ElementsAre(HasSubstr("falls")));
    EXPECT_THAT(warnings({.blocks = {box(200, 100, 16, 8, R"("crumble": 1)")}, .triggers = {flag(200, 0, 16, 100)}}),
                ElementsAre(HasSubstr("falls")));
    EXPECT_THAT(warnings({.entities = {entity("saw", 50, 86)}}), ElementsAre(HasSubstr("hazard")));
}

TEST(Idler, SaysNothingOfPatrolsOrOfWhatASwitchMayHaveChanged) {
    const std::string lever = box(0, 84, 16, 16, R"("type": "switch", "targets": ["it"])");
    EXPECT_THAT(warnings({.entities = {entity("walker", 62, 88)}}), IsEmpty());
    EXPECT_THAT(warnings({.blocks = {box(150, 100, 99, 8, R"("id": "it", "active": false)")},
                          .triggers = {lever, flag(200, 0, 16, 100)}}),
                IsEmpty());
    EXPECT_THAT(
        warnings({.triggers = {lever, flag(100, 0, 16, 100), box(100, 92, 16, 8, R"("type": "hazard", "id": "it")")}}),
        IsEmpty());
}

}  // namespace
}  // namespace foothold::testing_support
