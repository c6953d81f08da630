#include <gtest/gtest.h>

#include "formats/level_file.hpp"
#include "support/levels.hpp"
#include "support/messages.hpp"

namespace foothold::testing_support {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A level without a fault, and `members`.
std::string with(std::string_view members) {
    return R"({"grid": {"rows": ["P.....G", "#######"]},)" + ("\n" + std::string(members)) + "}";
}

std::string with_part(std::string_view list, std::string_view members) {
    return with('"' + std::string(list) + R"(": [{"x": 32, "y": 0, "width": 8, "height": 8, )" + std::string(members) +
                "}]");
}

std::string repeated(std::string_view text, std::size_t count) {
    std::string all;
    for (std::size_t at = 0; at < count; ++at) all += text;
    return all;
}

TEST(LevelReader, HoldsThreeDecimalsExactlyAndRoundsFinerOnes) {
    const Level level = level_from(with(R"("blocks": [{"x": 89.9, "y": -1.0005, "width": 10.2, "height": 1.2e1}])"));
    EXPECT_EQ(level.blocks.front().box.right(), Length::thousandths(100'100));
    EXPECT_EQ(level.blocks.front().box.y, Length::thousandths(-1'001));
    EXPECT_EQ(level.blocks.front().box.height, 12_px);
}

TEST(LevelReader, DefaultBoundsHoldEverythingAndEveryJourney) {
    const Level level = level_from(R"({"spawn": {"x": 0, "y": 0}, "entities": [{"type": "coin", "x": -20, "y": 0}],
        "blocks": [{"x": 0, "y": 50, "width": 10, "height": 10, "path": [{"x": 90, "y": 70}], "speed": 1}]})");
    EXPECT_EQ(level.bounds, (Rect{-20_px, 0_px, 120_px, 80_px}));
}

TEST(LevelReader, APresetGivesDefaultsWhereverItIsWritten) {
    const Level level =
        level_from(with(R"("player": {"coyote_time": 0.05, "preset": "classic", "abilities": ["dash"]})"));
    Tuning wanted = tuning_for(Preset::classic);
    wanted.coyote_ticks = 3;
    wanted.abilities.set(Ability::dash, true);
    EXPECT_EQ(level.tuning, wanted);
}

TEST(LevelReader, OneSideOfTheViewIsEnough) {
    EXPECT_EQ(level_from(with(R"("view": {"width": 320})")).view, (Size{320_px, 180_px}));
    EXPECT_EQ(level_from(with(R"("view": {"height": 180})")).view, (Size{320_px, 180_px}));
}

TEST(LevelReader, AShortTimeIsStillOneTick) {
    EXPECT_EQ(level_from(with_part("blocks", R"("crumble": 0.001)")).live_blocks.at(0).crumble_ticks, 1);
}

TEST(LevelReader, GuessesNothing) {
    expect_one_message_each(
        read_level, Severity::error,
        {
            {with(R"("blocks": [{"x": @"0", "y": 0, "width": 8, "height": 8}])"), "`x` must be a number"},
            {with(R"("blocks": [{"x": @null, "y": 0, "width": 8, "height": 8}])"), "`x` must be a number"},
            {with(R"("blocks": [{"x": @true, "y": 0, "width": 8, "height": 8}])"), "`x` must be a number"},
            {with(R"("blocks": [{"x": 0, "y": 0, "width": @0, "height": 8}])"), "`width` must be more than 0"},
            {with(R"("blocks": [{"x": 0, "y": 0, "width": @0,5, "height": 8}])"), "not a value for `width`"},
            {with(R"("blocks": [@{"x": 0, "y": 0, "width": 8}])"), "needs `height`"},
            {with(R"("blocks": [@[0, 0, 8, 8]])"), "must be an object"},
            {with(R"("blocks": @{})"), "`blocks` must be a list"},
            {with(R"("blocks": [], @"blocks": [])"), "`blocks` is given twice"},
            {with(R"("blocks": [ @"triggers": [])"), "a key cannot stand in a list"},
            {with_part("blocks", R"(@"y": 0)"), "`y` is given twice"},
            {with_part("blocks", R"("type": @"oneway")"), "did you mean `one_way`?"},
            {with_part("blocks", R"("type": @"hazard")"), "move this to `triggers`"},
            {with_part("blocks", R"("active": @0)"), "`active` must be `true` or `false`"},
            {with_part("blocks", R"("path": [@{"x": 1}], "speed": 1)"), "needs `y`"},
            {with_part("triggers", R"("type": @"swich", "targets": ["a"])"), "did you mean `switch`?"},
            {with_part("triggers", R"("type": "switch", "targets": @"a")"), "`targets` must be a list"},
            {with_part("triggers", R"("type": "door", "to": @"levels\next.json")"), "write `/` between folders"},
            {with_part("entities", R"("type": "cannon", "period": @0)"), "`period` must be more than 0"},
            {with_part("entities", R"("type": "power", "abilities": [@"fly"])"), "cannot be `fly`"},
            {with_part("triggers", R"("type": "door", "exit": @"yard")"), "`exit` names `yard`"},
            {with_part("blocks", R"("slope": @"up")"), "`slope` cannot be `up`"},
            {with_part("blocks", R"("slope": @"left", "crumble": 1)"), "a `slope` cannot move"},
            {with(R"("player": {"jump_speed": @-400})"), "`jump_speed` must be 0 or more"},
            {with(R"("player": {"abilities": [@"walljump"]})"), "did you mean `wall_jump`?"},
            {with(R"("format": @0)"), "there is no `format` 0"},
            {"@{}", "no `spawn`"},
            {R"(@{"keys": "30R"})", "a replay, not a level"},
            {R"(@{"name": "A", "levels": ["a.json"]})", "a pack, not a level"},
            {R"({"name": "A"}@, "spawn": {"x": 0, "y": 0}})", "closes too soon"},
        });
}

TEST(LevelReader, OfANewerFormatSaysOnlyThat) {
    expect_one_message_each(read_level, Severity::error,
                            {{R"({"blocks": [{"slope": 1}], "format": @2})", "use a newer Foothold"}});
}

TEST(LevelReader, BlamesAMissingIdWhereItIsNamed) {
    const std::string gate = R"("blocks": [{"id": "gate", "x": 48, "y": 0, "width": 8, "height": 8}], )";
    const std::string lever =
        R"("triggers": [{"type": "switch", "x": 32, "y": 0, "width": 8, "height": 8, "targets": )";
    expect_one_message_each(
        read_level, Severity::error,
        {
            {with(gate + lever + R"(@["gaet"]}])"), "did you mean `gate`?"},
            {with_part("blocks", R"("lock": @"gold")"), "no key has that `id`"},
            // A faulty part still has its id.
            {with(lever + R"(["a"]}], "entities": [{"id": "a", "type": "coin", "x": @null, "y": 0}])"), "`x`"},
            {with(R"("entities": [{"id": "a", "type": @"kye", "x": 0, "y": 0}],
                 "blocks": [{"lock": "a", "x": 48, "y": 0, "width": 8, "height": 8}])"),
             "did you mean `key`?"},
        });
}

TEST(LevelReader, WarnsOfWhatItIgnores) {
    expect_one_message_each(
        read_level, Severity::warning,
        {
            {with(R"(@"trigers": [])"), "did you mean `triggers`?"},
            {with(R"(@"platforms": [])"), "did you mean `blocks`?"},
            {with(R"(@"gravity": 900)"), "it belongs in `player`"},
            {with(R"("player": {@"dash": true})"), R"("abilities": ["dash"])"},
            {with(R"("player": {"coyote_time": @6})"), "in seconds"},
            {with_part("blocks", R"(@"speed": 60)"), "does nothing without a `path`"},
            {with_part("blocks", R"(@"return": 1)"), "does nothing without `crumble`"},
            {with_part("triggers", R"(@"to": "b.json")"), "of `type` `door`"},
            {with_part("entities", R"("type": "saw", @"speed": 60)"), "does nothing without a `path`"},
            {with_part("entities", R"("type": "walker", "facing": @"up")"), "`left` or `right`"},
        });
}

TEST(LevelReader, ReportsEverythingInOneRunInTheOrderOfTheFile) {
    const std::string text = with(R"("name": 1, "entities": [{"type": "coin", "x": 40, "y": 20}], "blocks": [
        {"x": 0, "y": 0, "width": -1, "height": "8", "lock": "gold", "colour": 1}], "view": [])");
    EXPECT_THAT(messages_of(read_level, text),
                ElementsAre(HasSubstr("`name`"), HasSubstr("buried"), HasSubstr("`width`"), HasSubstr("`height`"),
                            HasSubstr("`gold`"), HasSubstr("`colour`"), HasSubstr("`view`")));
}

TEST(LevelReader, ReportsWhatCameBeforeASyntaxError) {
    EXPECT_THAT(messages_of(read_level, R"({"name": 1, "blocks": [{"x": "0", "y": 0 "width": 8)"),
                ElementsAre(HasSubstr("`name`"), HasSubstr("`x`"), HasSubstr("comma")));
}

TEST(LevelReader, AHalfWrittenFileHasOneError) {
    const std::string whole =
        R"({"grid": {"rows": ["PxG"], "legend": {"x": {"type": "coin"}}}, "player": {"width": 0.5},
        "blocks": [{"x": 0, "y": 16, "width": 48, "height": 8, "speed": 5, "path": [{"x": 1, "y": 16}]}]})";
    ASSERT_THAT(messages_of(read_level, whole), IsEmpty());
    for (std::size_t size = 0; size < whole.size(); ++size) {
        EXPECT_THAT(messages_of(read_level, whole.substr(0, size)), ElementsAre(HasSubstr("error: ")))
            << whole.substr(0, size);
    }
}

TEST(LevelLimits, EdgesReachTenMillionAndNoFurther) {
    EXPECT_THAT(messages_of(read_level, with(R"("blocks": [{"x": -1e7, "y": 32, "width": 2e7, "height": 9999968}])")),
                IsEmpty());
    expect_one_message_each(
        read_level, Severity::error,
        {
            {with(R"("blocks": [{"x": @-10000000.001, "y": 0, "width": 8, "height": 8}])"), "10,000,000"},
            {with(R"("blocks": [@{"x": 1e7, "y": 0, "width": 0.001, "height": 8}])"), "10,000,000"},
            {with(R"("blocks": [{"x": 0, "y": 0, "width": @1e30, "height": 8}])"), "10,000,000"},
            {with_part("blocks", R"("speed": 1, "path": [@{"x": 0, "y": 9999999}])"), "10,000,000"},
            {R"({"spawn": @{"x": 9999999, "y": 0}})", "10,000,000"},
            {R"({"grid": @{"cell": 6e6, "rows": ["PG"]}})", "10,000,000"},
            {R"({"grid": {"rows": ["PG@#"], "legend": {"#": {"width": 1e7}}}})", "10,000,000"},
        });
}

TEST(LevelLimits, ListsThatAreTooLongAreRefused) {
    const std::string points = repeated(R"({"x": 32, "y": 0},)", max_path_points + 1);
    EXPECT_THAT(messages_of(read_level, with_part("blocks", R"("speed": 1, "path": [)" + points + "]")),
                ElementsAre(HasSubstr("limit of 1,024")));
    EXPECT_THAT(messages_of(read_level, with(R"("blocks": [)" + repeated("{},", max_blocks + 1) + "]")),
                ElementsAre(HasSubstr("limit of 2,000,000")));
    EXPECT_THAT(messages_of(read_level, R"({"grid": {"rows": ["P)" + std::string(max_other_parts + 1, 'o') + "\"]}}"),
                ElementsAre(HasSubstr("limit of 100,000 entities")));
}

TEST(Grid, PlacesEachCharacterInItsCell) {
    const Level level = level_of_rows({"PoG", "##-"});
    EXPECT_EQ(level.spawn, (Point{2_px, 2_px}));
    EXPECT_EQ(level.entities.at(0).box, (Rect{20_px, 4_px, 8_px, 8_px}));
    EXPECT_EQ(level.triggers.at(0).box, (Rect{32_px, 0_px, 16_px, 16_px}));
    EXPECT_EQ(level.blocks.at(0).box, (Rect{0_px, 16_px, 32_px, 16_px}));
    EXPECT_EQ(level.blocks.at(1).box, (Rect{32_px, 16_px, 16_px, 8_px}));
    EXPECT_EQ(level.blocks.at(1).type, BlockType::one_way);
}

TEST(Grid, SpikesHurtInTheHalfNextToTheirSupport) {
    const Level level = level_of_rows({"..#..", "..^..", "#^.^#", "P.^..", "#####"});
    std::vector<Rect> boxes;
    boxes.reserve(level.triggers.size());
    for (const Trigger& spikes : level.triggers) boxes.push_back(spikes.box);
    EXPECT_THAT(boxes, ElementsAre(Rect{32_px, 16_px, 16_px, 8_px}, Rect{16_px, 32_px, 8_px, 16_px},
                                   Rect{56_px, 32_px, 8_px, 16_px}, Rect{32_px, 56_px, 16_px, 8_px}));
}

TEST(Grid, EveryNumberButZeroIsSolidUnlessTheLegendSaysOtherwise) {
    const Level level = level_from(R"({"grid": {"cells": [7, 0, 0, 292, -1, 2147483649], "columns": 3, "cell": 32,
                                                "legend": {"7": {"type": "spawn"}}}})");
    EXPECT_EQ(level.spawn, (Point{10_px, 18_px}));
    ASSERT_EQ(level.blocks.size(), 1U);
    EXPECT_EQ(level.blocks[0].box, (Rect{0_px, 32_px, 96_px, 32_px}));
}

TEST(Grid, ALegendMayUseAnyCharacterAndRedefineOne) {
    const Level level = level_from(R"({"grid": {"rows": ["P█?#"],
        "legend": {"█": {}, "?": {"text": "Hello"}, "#": {"type": "empty"}}}})");
    ASSERT_EQ(level.blocks.size(), 1U);
    EXPECT_EQ(level.blocks[0].box.x, 16_px);
    EXPECT_EQ(level.triggers.at(0).text, "Hello");
    EXPECT_EQ(level.bounds.width, 64_px);
}

TEST(Grid, ExplainsItsSlips) {
    expect_one_message_each(read_level, Severity::error,
                            {
                                {R"({"grid": {"columns": 2, "cells": @[0, 1, 1]}})", "do not fill whole rows of 2"},
                                {R"({"grid": {"cells": [@[0, 1], [1, 1], [1, 1]]}})", R"(give "columns": 2)"},
                                {R"({"grid": {"columns": 2, "cells": [0, @0.5]}})", "a whole number"},
                                {R"({"grid": @{"cells": [0, 1]}})", "needs `columns`"},
                                {R"({"grid": {"rows": [@[0, 1], [1, 1]]}})", "flat list of `cells`"},
                                {R"({"grid": @{}})", "needs either"},
                                {R"({"grid": {"rows": ["PG@P"]}})", "second spawn"},
                                {R"({"grid": {"rows": ["PG@L"]}})", "no key has that `id`"},
                                {R"({"grid": {"rows": ["PGx"], "legend": {"x": @"hazard"}}})", R"({"type": "hazard"})"},
                                {R"({"grid": {"rows": ["PG"], "legend": {@"xy": {}}}})", "one character"},
                            });
    expect_one_message_each(
        read_level, Severity::warning,
        {
            {R"({"grid": {"rows": ["PG@ss"]}})", "or use `S`"},
            {R"({"grid": {"rows": ["PGé\u00e9\ud83d\ude00\"@?"], "legend": {"é": {}, "😀": {}, "\"": {}}}})",
             "`?` is unknown"},
            {R"({"grid": {"rows": ["PG"], @"columns": 2}})", "does nothing"},
            {R"({"grid": {"rows": ["PG"], "legend": {"#": {@"x": 1}}}})", "the cell gives the position"},
            {R"({"spawn": {"x": 0, "y": 0}, "grid": {"rows": ["@PG"]}})", "this `P` is ignored"},
        });
}

TEST(Legend, KeepsOneCopyOfAnEntryForAllItsCells) {
    const Level shared = level_from(R"({"grid": {"rows": ["PM.M.S.S"], "legend": {
        "M": {"id": "m", "path": [{"x": 0, "y": 50}], "speed": 9}, "S": {"type": "switch", "targets": ["m"], "text": "a"}}}})");
    EXPECT_EQ(&shared.live_blocks.at(0).travel.path.stops(), &shared.live_blocks.at(1).travel.path.stops());
    EXPECT_EQ(&*shared.live_blocks.at(0).link.id, &*shared.live_blocks.at(1).link.id);
    EXPECT_EQ(&*shared.triggers.at(0).signal.targets, &*shared.triggers.at(1).signal.targets);
    EXPECT_EQ(&*shared.triggers.at(0).text, &*shared.triggers.at(1).text);
}

}  // namespace
}  // namespace foothold::testing_support
