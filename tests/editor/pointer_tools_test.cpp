#include <gmock/gmock.h>

#include "editor/benches.hpp"

namespace foothold::editor {
namespace {

using testing::HasSubstr;

const std::string yard = R"({
  "spawn": {"x": 8, "y": 189},
  "bounds": {"x": 0, "y": 0, "width": 480, "height": 240},
  "blocks": [
    {"x": 0, "y": 203, "width": 480, "height": 37},
    {"x": 64, "y": 64, "width": 32, "height": 16}
  ]
})";

const std::string cave = R"({
  "grid": {
    "rows": [
      "P   ", // top
      "####"
    ]
  }
})";

const std::string numbers = R"({
  "spawn": {"x": 0, "y": 0},
  "grid": {"columns": 2, "cells": [
    0,0,
    7,7
  ]}
})";

const Pointer with_shift{.position = {}, .extend = true};

TEST(PointerTools, ADragDrawsWhatThePreviewShowedInAnyDirection) {
    Hand hand(yard);
    hand.tools.press({at(250, 130)});
    hand.tools.move({at(203, 101)});
    EXPECT_EQ(hand.tools.preview().boxes, std::vector{box(200, 96, 56, 40)});
    EXPECT_EQ(hand.text(), yard);
    hand.tools.release({at(203, 101)});
    EXPECT_EQ(hand.box_of(block(2)), box(200, 96, 56, 40));
}

TEST(PointerTools, AGestureEndsHarmlesslyIfCancelledOrIfTheLevelChanges) {
    Hand hand(yard, "Select");
    hand.tools.press({at(70, 70)});
    hand.tools.cancel();
    hand.tools.release({at(170, 70)});
    EXPECT_EQ(hand.text(), yard);
    hand.tools.press({at(70, 70)});
    hand.bench.reload(cave);
    hand.tools.release({at(170, 70)});
    EXPECT_EQ(hand.text(), cave);
}

TEST(PointerTools, ARoomIsPickedByItsRimAndMovedWithoutTouchingItsFile) {
    const std::string hall =
        R"({"bounds": {"x": -16, "y": 0, "width": 96, "height": 64}, "grid": {"rows": ["P.G", "###"]}})";
    Workbench bench(Document({{"level.json"}}, R"({"rooms": [{"file": "hall.json", "x": 16, "y": 0}]})",
                             testing_support::files_in_memory({{"hall.json", hall}})));
    PointerTools tools(bench);
    tools.pick_tool(tool_named("Select"));
    const auto drag = [&](Point from, Point to) {
        tools.press({from});
        tools.release({to});
    };
    drag(at(40, 24), at(40, 24));
    EXPECT_TRUE(bench.selection().empty()) << "the room's own block is not this file's";
    drag(at(20, 62), at(52, 62));
    EXPECT_EQ(bench.document().json().text(), R"({"rooms": [{"file": "hall.json", "x": 48, "y": 0}]})");

    tools.pick_tool(tool_named("Spawn"));
    drag(at(70, 8), at(70, 8));
    EXPECT_TRUE(bench.document().json().root().find("spawn"));
    bench.select({{PartKind::room, 0}});
    ASSERT_TRUE(bench.set("file", ""));
    EXPECT_EQ(bench.document().level().rooms.at(0).box, box(32, 0, 96, 64));
}

TEST(PointerTools, EveryToolOfThePaletteMakesAPartWithoutAWarning) {
    Hand hand(R"({"spawn": {"x": 8, "y": 220}, "bounds": {"x": 0, "y": 0, "width": 480, "height": 240}})", "Key");
    hand.click(at(60, 220));
    int x = 0;
    for (const Tool& tool : all_tools()) {
        if (tool.kind != ToolKind::draw) continue;
        const std::size_t before = hand.bench.document().parts().size();
        hand.pick(tool.name);
        hand.bench.select({});
        hand.click(at(36 + x % 8 * 58, 24 + x / 8 * 40));
        ++x;
        ASSERT_EQ(hand.bench.document().parts().size(), before + 1) << tool.name;
        EXPECT_EQ(hand.bench.document().find(*hand.bench.selection().begin())->type, tool.type);
    }
    EXPECT_TRUE(hand.bench.document().diagnostics().empty());
}

TEST(PointerTools, WhatBelongsOnTheGroundStandsOnIt) {
    Hand hand(yard, "Walker");
    hand.click(at(200, 195));
    EXPECT_EQ(hand.box_of(entity(0)).bottom(), 203_px);
    hand.pick("Spawn");
    hand.click(at(104, 200));
    EXPECT_EQ(hand.bench.document().level().spawn, at(98, 189));
}

TEST(PointerTools, SelectsMovesCopiesAndResizes) {
    Hand hand(yard, "Select");
    hand.drag(at(70, 70), at(87, 73));
    EXPECT_EQ(hand.box_of(block(1)), box(80, 64, 32, 16));
    hand.drag(at(112, 80), at(130, 30));
    EXPECT_EQ(hand.box_of(block(1)), box(80, 64, 48, 8));
    hand.drag(at(90, 68), at(93, 101), {.position = {}, .copy = true, .unsnapped = true});
    EXPECT_EQ(hand.box_of(block(2)), box(83, 97, 48, 8));
    hand.drag(at(200, 150), at(50, 50));
    EXPECT_EQ(hand.bench.selection(), (Selection{block(1), block(2)}));
    hand.click(at(90, 68), with_shift);
    hand.click(at(12, 195), with_shift);
    EXPECT_EQ(hand.bench.selection(), (Selection{block(2), the_spawn}));
    hand.click(at(300, 20));
    hand.drag(at(480, 120), at(560, 120));
    EXPECT_EQ(hand.bench.document().level().bounds, box(0, 0, 560, 240));
}

TEST(PointerTools, APathIsAddedDraggedAndRemovedAgain) {
    Hand hand(yard, "Path");
    hand.drag(at(70, 70), at(166, 70));
    hand.click(at(176, 136));
    hand.drag(at(170, 70), at(186, 70));
    EXPECT_THAT(hand.text(), HasSubstr(R"("path": [{"x": 176, "y": 64}, {"x": 160, "y": 128}], "speed": 60})"));
    hand.erase(at(180, 70));
    hand.erase(at(170, 130));
    EXPECT_EQ(hand.text(), yard);
}

TEST(PointerTools, LinkingGivesIdsAndLinkingAgainUnlinks) {
    Hand hand(yard, "Switch");
    hand.click(at(200, 196));
    hand.pick("Link");
    hand.drag(at(200, 196), at(70, 70));
    EXPECT_THAT(hand.text(), HasSubstr(R"("height": 16, "id": "block1"})"));
    EXPECT_THAT(hand.text(), HasSubstr(R"("targets": ["block1"])"));
    hand.drag(at(200, 196), at(70, 70));
    EXPECT_THAT(hand.text(), HasSubstr(R"("targets": [])"));
}

TEST(PointerTools, PaintingRowsGrowsThemWithTheAuthorsBlankAndSparesTheSpawn) {
    Hand hand(cave, "Paint");
    hand.drag(at(8, 8), at(40, 8));
    hand.click(at(88, 24));
    hand.click(at(24, 40));
    hand.erase(at(24, 24));
    EXPECT_THAT(hand.text(), HasSubstr("\"P## \", // top\n      \"# ## #\",\n      \" #    \"\n"));
}

TEST(PointerTools, PaintingNumbersKeepsWholeRows) {
    Hand hand(numbers, "Paint");
    hand.click(at(40, 40));
    hand.erase(at(8, 24));
    EXPECT_THAT(hand.text(), HasSubstr("{\"columns\": 3, \"cells\": [\n    0,0,0,\n    0,7,0,\n    0,0,7\n  ]}"));
}

TEST(PointerTools, PaintingALevelWithoutAGridMakesOne) {
    Hand hand(yard, "Paint");
    hand.drag(at(20, 4), at(40, 20), with_shift);
    EXPECT_THAT(hand.text(),
                HasSubstr("  ],\n  \"grid\": {\n    \"rows\": [\n      \".##\",\n      \".##\"\n    ]\n  }\n}"));
}

TEST(PointerTools, PaintThatCannotBeLaidSaysWhy) {
    Hand hand(cave, "Paint");
    for (const auto& [point, reason] : {std::pair{at(-900'000, 8), "beyond the grid"},
                                        {at(8, 8), "holds the spawn"},
                                        {at(900'000, 8), "beyond the grid"}}) {
        hand.click(point);
        EXPECT_THAT(hand.bench.notice().text, HasSubstr(reason));
    }
    EXPECT_EQ(hand.text(), cave);
    hand.bench.reload(R"({"grid": {"rows": [7]}})");
    hand.click(at(40, 8));
    EXPECT_THAT(hand.bench.notice().text, HasSubstr("`grid` has an error"));
}

TEST(PointerTools, TheSpawnStaysInTheGridWhileThereIsACellForIt) {
    Hand hand(cave, "Spawn");
    hand.click(at(42, 9));
    EXPECT_THAT(hand.text(), HasSubstr(R"("  P ")"));
    hand.click(at(40, -40));
    EXPECT_THAT(hand.text(), HasSubstr(R"("    ")"));
    EXPECT_THAT(hand.text(), HasSubstr(R"("spawn": {"x": 34, "y": -46})"));
}

}  // namespace
}  // namespace foothold::editor
