#include <gmock/gmock.h>

#include "editor/benches.hpp"
#include "editor/model/brushes.hpp"
#include "editor/model/titles.hpp"

// The one palette, in the lists and in the grid; and how the panel names a part and shows its lines.

namespace foothold::editor {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string field_of_rows = R"({
  "kinds": {"brute": {"type": "walker", "hits": 3}},
  "grid": {
    "rows": [
      "P.......", // sky
      "........",
      "b.g.....",
      "########"
    ],
    "legend": {"b": {"type": "brute", "speed": 10}, "g": {"type": "coin"}}
  }
})";
const std::string field_of_numbers = R"({"spawn": {"x": 0, "y": 0}, "grid": {"columns": 2, "cells": [
  0, 0,
  1, 1
]}})";

const Tool& tool_in(const Hand& hand, std::string_view name) {
    const std::span<const Tool> tools = hand.bench.document().tools();
    return tools[static_cast<std::size_t>(std::ranges::find(tools, name, &Tool::name) - tools.begin())];
}

TEST(Palette, EveryPartIsPaintedAsItselfWithOneSymbol) {
    for (const std::string& text : {field_of_rows, field_of_numbers}) {
        const Workbench opened = bench_with(text);
        for (const Tool& tool : opened.document().tools()) {
            if (!can_paint(tool)) continue;
            Hand hand(text, "Paint");
            hand.tools.pick_tool(tool);
            hand.click(at(72, 40));
            hand.click(at(104, 40));
            const Document& document = hand.bench.document();
            ASSERT_NE(document.find(cell(4, 2)), nullptr) << tool.name << hand.bench.notice().text;
            EXPECT_EQ(document.find(cell(4, 2))->type, tool.name == "Spikes" ? "spikes" : tool.icon);
            EXPECT_EQ(document.grid().symbol_at({2, 4}), document.grid().symbol_at({2, 6})) << tool.name;
            EXPECT_EQ(document.tools().size(), opened.document().tools().size()) << tool.name << " is there twice";
        }
    }
}

TEST(Palette, HasTheLegendsOwnPartsOnceAndPlacesThemInTheListsToo) {
    Hand hand(field_of_rows, "Select");
    std::vector<std::string> own;
    for (const Tool& tool : hand.bench.document().tools().subspan(all_tools().size())) own.push_back(tool.name);
    EXPECT_THAT(own, ElementsAre("brute", "brute `b`"));
    hand.tools.pick_tool(tool_in(hand, "brute `b`"));
    hand.click(at(80, 40));
    EXPECT_THAT(hand.text(), HasSubstr(R"({"type": "brute", "x": 73, "y": 36, "speed": 10})"));

    hand.pick("Coin");
    hand.pick("Paint");
    hand.click(at(56, 24));
    hand.tools.pick_tool(tool_in(hand, "brute"));
    hand.click(at(104, 40));
    EXPECT_THAT(hand.text(),
                testing::AllOf(HasSubstr("...g...."), HasSubstr("b.g...r."), HasSubstr(R"("r": {"type": "brute"})")));
}

TEST(Palette, WhatCannotBeACellIsDrawnWhilePaintIsOn) {
    Hand hand(field_of_rows, "Paint");
    hand.pick("Moving");
    hand.click(at(72, 24));
    EXPECT_EQ(title_of(hand.bench.document(), hand.bench.selection()), "Moving block");
    hand.pick("Coin");
    EXPECT_TRUE(hand.tools.paints());
    hand.pick("Paint");
    EXPECT_FALSE(hand.tools.paints());
}

TEST(Painting, AboveAndLeftOfTheGridMovesNothing) {
    const std::string off_the_lines = R"({"grid": {"x": 5, "y": -3, "cell": 12.5, "rows": ["P.o", "", "###"]}})";
    const std::string without_grid = R"({"spawn": {"x": 0, "y": 0}})";
    for (const std::string& text : {field_of_rows, field_of_numbers, off_the_lines, without_grid}) {
        for (const Point place : {at(-40, 8), at(20, -40), at(-20, -20), at(-20, 100)}) {
            Hand hand(text, "Paint");
            const std::vector<PlacedPart> before = hand.bench.document().parts();
            hand.click(place);
            const Document& document = hand.bench.document();
            const PlacedPart* painted = part_at(document, place);
            ASSERT_NE(painted, nullptr) << hand.text() << hand.bench.notice().text;
            EXPECT_THAT(document.level().blocks, testing::Contains(testing::Field(&Block::box, painted->box)));
            EXPECT_EQ(document.parts().size(), before.size() + 1);
            for (const PlacedPart& part : before)
                EXPECT_TRUE(part.ref == the_bounds || hand.box_of(part.ref) == part.box);
            hand.bench.undo();
            EXPECT_EQ(hand.text(), text);
        }
    }
}

TEST(Painting, AboveAndLeftOfTheGridKeepsItsLayout) {
    Hand rows(field_of_rows, "Paint");
    rows.click(at(-24, -8));
    EXPECT_THAT(rows.text(), HasSubstr("[\n      \"#.........\",\n      \"..P.......\", // sky\n"));
    EXPECT_THAT(rows.text(), HasSubstr("\"x\": -32,\n    \"y\": -16"));
    Hand numbers(field_of_numbers, "Paint");
    numbers.click(at(-8, -8));
    EXPECT_THAT(numbers.text(), HasSubstr("\"columns\": 3, \"cells\": [\n  1, 0, 0,\n  0, 0, 0,\n  0, 1, 1\n]"));
}

TEST(Painting, CellsAreMovedAndPastedAboveTheGridAndStayCells) {
    Workbench bench = bench_with(R"({"grid": {"x": 5, "rows": ["P.o", "###"]}})");
    bench.select({cell(2, 0)});
    ASSERT_TRUE(bench.move_selection(at(0, -32)));
    EXPECT_EQ(bench.selection(), Selection{cell(2, -2)});
    ASSERT_TRUE(bench.paste(bench.copy_selection().value(), at(-19, 8), 8_px));
    EXPECT_EQ(bench.selection(), Selection{cell(-2, 0)});
    EXPECT_EQ(bench.document().find(cell(-2, 0))->box, box(-27, 0, 16, 16));
}

TEST(Titles, SayWhatThePartIs) {
    for (const Tool& tool : all_tools()) {
        if (tool.kind != ToolKind::draw) continue;
        Hand hand(R"({"spawn": {"x": -90, "y": -90}})", tool.name);
        hand.click(at(400, 400));
        EXPECT_THAT(title_of(hand.bench.document(), hand.bench.selection()),
                    testing::StartsWith(tool.name.substr(0, 4)));
    }
    const Workbench bench = bench_with(field_of_rows);
    EXPECT_EQ(title_of(bench.document(), {}), "Level");
    EXPECT_EQ(title_of(bench.document(), {the_spawn}), "Spawn");
    EXPECT_EQ(title_of(bench.document(), {cell(0, 2)}), "brute, 1 cell");
    EXPECT_EQ(title_of(bench.document(), {cell(0, 3), cell(1, 3)}), "Block, 2 cells");
    EXPECT_EQ(title_of(bench.document(), {cell(0, 3), the_spawn}), "2 parts");
}

TEST(Properties, AnEnemyThatIsMadeTallerKeepsItsFeetOnTheGround) {
    Hand hand(field_of_rows, "Walker");
    hand.click(at(80, 40));
    ASSERT_TRUE(hand.bench.set("height", "30"));
    EXPECT_EQ(hand.box_of(entity(0)), box(73, 18, 14, 30));
    ASSERT_TRUE(hand.bench.set("height", ""));
    EXPECT_EQ(hand.box_of(entity(0)), box(73, 36, 14, 12));
}

Property line_of(const Workbench& bench, std::size_t line) {
    const std::vector<Property> all = bench.properties();
    return all.at(all.size() - 1 - all.back().line + line);
}

TEST(Conversation, IsEditedALineToARow) {
    Workbench bench =
        bench_with(R"({"spawn": {"x": 0, "y": 0}, "entities": [{"type": "character", "x": 40, "y": 0, "lines": [
      "One.", // first
      "Two."
    ]}]})");
    bench.select({entity(0)});
    const auto lines = [&] { return *bench.document().level().entities.at(0).lines; };
    ASSERT_TRUE(bench.set(line_of(bench, 2), R"(Left | right, "or"\nup)"));
    ASSERT_TRUE(bench.move_line(line_of(bench, 2), -1));
    EXPECT_THAT(lines(), ElementsAre("One.", "Left | right, \"or\"\nup", "Two."));
    EXPECT_FALSE(bench.move_line(line_of(bench, 0), -1));
    EXPECT_FALSE(bench.move_line(line_of(bench, 2), 1));
    ASSERT_TRUE(bench.set(line_of(bench, 1), ""));
    ASSERT_TRUE(bench.set(line_of(bench, 1), "Three."));
    EXPECT_THAT(lines(), ElementsAre("One.", "Three."));
    EXPECT_THAT(text_of(bench), HasSubstr("\"One.\", // first\n"));
}

TEST(Conversation, OfAKindBecomesThePartsOwnWhenItIsChanged) {
    Workbench bench =
        bench_with(R"({"spawn": {"x": 0, "y": 0}, "kinds": {"guard": {"type": "character", "lines": ["Halt!"]}},
        "entities": [{"type": "guard", "x": 40, "y": 0}, {"type": "guard", "x": 80, "y": 0}]})");
    bench.select({entity(0)});
    EXPECT_EQ(line_of(bench, 0).value, "Halt!");
    ASSERT_TRUE(bench.set(line_of(bench, 1), "Please."));
    EXPECT_THAT(*bench.document().level().entities.at(0).lines, ElementsAre("Halt!", "Please."));
    EXPECT_THAT(*bench.document().level().entities.at(1).lines, ElementsAre("Halt!"));
}

}  // namespace
}  // namespace foothold::editor
