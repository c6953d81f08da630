#include "level/review.hpp"

#include <gmock/gmock.h>

#include "support/levels.hpp"

namespace foothold::testing_support {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;

auto only(Severity severity, const std::string& words) {
    return ElementsAre(AllOf(Field(&Finding::severity, severity), Field(&Finding::message, HasSubstr(words))));
}

/// A floor at y = 100 in a room 200 square, and a goal.
Level room(Point spawn = {}) {
    Level level;
    level.spawn = spawn;
    level.bounds = {0_px, 0_px, 200_px, 200_px};
    level.blocks.push_back({{0_px, 100_px, 200_px, 100_px}});
    level.triggers.push_back({.box = {180_px, 80_px, 16_px, 16_px}, .type = TriggerType::goal});
    return level;
}

TEST(Spawn, FlushWithTheFloorIsLeftAlone) {
    Level level = room({0_px, 86_px});
    EXPECT_THAT(settle_spawn(level), IsEmpty());
}

TEST(Spawn, IsLiftedByTwiceThePlayersHeightAndNoMore) {
    Level level = room({0_px, 114_px});
    EXPECT_THAT(settle_spawn(level), only(Severity::warning, "lifted by 28 px"));
    EXPECT_EQ(level.spawn.y, 86_px);
    level = room({0_px, 114.001_px});
    EXPECT_THAT(settle_spawn(level), only(Severity::error, "deep inside"));
}

TEST(Spawn, IsLiftedPastAGapThatIsTooLow) {
    Level level = room({0_px, 90_px});
    level.blocks.push_back({{0_px, 85_px, 50_px, 2_px}});
    EXPECT_THAT(settle_spawn(level), only(Severity::warning, "y = 71"));
}

TEST(Spawn, MayStartInAOneWayOrAnAbsentBlock) {
    Level level = room();
    level.blocks.push_back({{0_px, 0_px, 50_px, 50_px}, BlockType::one_way});
    level.live_blocks.push_back({.box = {0_px, 0_px, 50_px, 50_px}, .link = {"later", false}});
    EXPECT_THAT(settle_spawn(level), IsEmpty());
}

TEST(Spawn, MayBeAboveTheBoundsButNotBesideOrBelow) {
    Level level = room({0_px, -500_px});
    EXPECT_THAT(settle_spawn(level), IsEmpty());
    for (const Point spawn : {Point{-1_px, 0_px}, Point{189_px, 0_px}, Point{0_px, 200_px}}) {
        level = room(spawn);
        EXPECT_THAT(settle_spawn(level), only(Severity::error, "outside"));
    }
}

TEST(Links, ALockNeedsAKeyAndNotJustAnId) {
    Level level = room();
    level.live_blocks.push_back({.box = {0_px, 0_px, 8_px, 8_px}, .lock = "gold"});
    level.entities.push_back({.box = {}, .type = EntityType::coin, .link = {"gold"}});
    Level with_coin = level;
    EXPECT_THAT(drop_broken_links(with_coin), only(Severity::error, "`gold`"));
    EXPECT_FALSE(with_coin.live_blocks[0].link.active);
    level.entities[0].type = EntityType::key;
    EXPECT_THAT(drop_broken_links(level), IsEmpty());
}

TEST(Slips, ADoorToAnotherLevelCountsAsAGoal) {
    Level level = room();
    level.triggers[0].type = TriggerType::door;
    EXPECT_THAT(find_likely_slips(level), only(Severity::warning, "no goal"));
    level.triggers[0].to = "next.json";
    EXPECT_THAT(find_likely_slips(level), IsEmpty());
}

TEST(Slips, AWallMayStandJustOutsideTheBounds) {
    Level level = room();
    level.blocks.push_back({{200_px, 0_px, 8_px, 8_px}});
    EXPECT_THAT(find_likely_slips(level), IsEmpty());
    level.blocks.back().box.x = 201_px;
    EXPECT_THAT(find_likely_slips(level), only(Severity::warning, "the block at 201, 0 is outside"));
}

TEST(Slips, OnlyWhatIsWhollyHiddenIsBuried) {
    Level level = room();
    level.entities.push_back(default_entity(EntityType::coin, {50_px, 96_px}));
    EXPECT_THAT(find_likely_slips(level), IsEmpty());
    level.blocks.push_back({{50_px, 90_px, 8_px, 10_px}});
    EXPECT_THAT(find_likely_slips(level), only(Severity::warning, "the coin at 50, 96 is buried"));
}

TEST(Slips, ALadderThroughThreeFloorsIsNotBuried) {
    Level level = room();
    level.blocks.push_back({{0_px, 20_px, 100_px, 10_px}});
    level.blocks.push_back({{0_px, 60_px, 100_px, 10_px}});
    level.triggers.push_back({.box = {50_px, 20_px, 16_px, 90_px}, .type = TriggerType::ladder});
    EXPECT_THAT(find_likely_slips(level), IsEmpty());
}

TEST(Slips, ABlockThatWaitsForASwitchNeedsOne) {
    Level level = room();
    level.live_blocks.push_back({.box = {50_px, 0_px, 8_px, 8_px},
                                 .link = {"lift"},
                                 .travel = {Path({{50_px, 50_px}}), Speed::whole(10)},
                                 .start = Start::on_switch});
    EXPECT_THAT(find_likely_slips(level), only(Severity::warning, "waits for a switch"));
    level.triggers.push_back({.box = {0_px, 0_px, 8_px, 8_px},
                              .type = TriggerType::lever,
                              .signal = {.targets = std::vector<std::string>{"lift"}}});
    EXPECT_THAT(find_likely_slips(level), IsEmpty());
}

TEST(Slips, ANeedsMustHaveThatManyDifferentSources) {
    Level level = room();
    level.live_blocks.push_back({.box = {50_px, 0_px, 8_px, 8_px}, .link = {.id = "gate", .needs = {2}}});
    level.entities.push_back(default_entity(EntityType::coin, {20_px, 0_px}));
    level.entities.back().signal.targets = std::vector<std::string>{"gate", "gate"};
    EXPECT_THAT(find_likely_slips(level), only(Severity::warning, "`gate` is in the `targets` of 1 part;"));
    level.entities.push_back(level.entities.back());
    EXPECT_THAT(find_likely_slips(level), IsEmpty());
}

}  // namespace
}  // namespace foothold::testing_support
