#include <gmock/gmock.h>

#include "editor/benches.hpp"

namespace foothold::editor {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

const std::string machines = R"({
  "spawn": {"x": 8, "y": 186},
  "bounds": {"x": 0, "y": 0, "width": 640, "height": 240},
  "blocks": [
    {"id": "gate", "x": 96, "y": 152, "width": 16, "height": 48 /* heavy */},
    {"x": 160, "y": 152, "width": 16, "height": 48, "lock": "gold"}
  ],
  "triggers": [
    {"type": "switch", "x": 48, "y": 184, "width": 16, "height": 16, "targets": ["gate"]},
    {"type": "door", "id": "a", "x": 200, "y": 168, "width": 16, "height": 32, "exit": "b"},
    {"type": "door", "id": "b", "x": 240, "y": 168, "width": 16, "height": 32, "exit": "a"},
    {"type": "door", "x": 280, "y": 168, "width": 16, "height": 32, "to": "cave.json"}
  ],
  "entities": [{"type": "key", "x": 128, "y": 184, "id": "gold"}]
})";

const std::string bare = R"({"spawn": {"x": 0, "y": 0}, "bounds": {"x": 0, "y": 0, "width": 640, "height": 240}})";

std::string copy_of(Workbench bench, Selection parts) {
    bench.select(std::move(parts));
    return bench.copy_selection().value();
}

TEST(Copying, LinkedPartsGetIdsOfTheirOwnHoweverTheyAreCopied) {
    const Selection linked{block(0), block(1), trigger(0), trigger(1), trigger(2), entity(0)};
    const std::vector<std::function<void(Hand&)>> ways{
        [](Hand& hand) { hand.bench.duplicate_selection(at(0, -64)); },
        [](Hand& hand) { hand.drag(at(100, 170), at(100, 100), {.position = {}, .copy = true}); },
        [](Hand& hand) { hand.bench.paste(hand.bench.copy_selection().value(), at(400, 100), 8_px); }};
    for (const auto& copy : ways) {
        Hand hand(machines, "Select");
        hand.bench.select(linked);
        copy(hand);
        const Level level = testing_support::level_from(hand.text());
        ASSERT_EQ(level.live_blocks.size(), 4U);
        EXPECT_EQ(*level.triggers[0].signal.targets, std::vector<std::string>{"gate"});
        EXPECT_EQ(*level.triggers[4].signal.targets, std::vector<std::string>{"gate2"});
        EXPECT_EQ(*level.live_blocks[2].link.id, "gate2");
        EXPECT_EQ(*level.live_blocks[3].lock + *level.entities[1].link.id, "gold2gold2");
        EXPECT_EQ(*level.triggers[5].exit + *level.triggers[6].exit, "b2a2");
        EXPECT_EQ(*level.triggers[5].link.id + *level.triggers[6].link.id, "a2b2");

        hand.bench.duplicate_selection(at(8, 0));
        EXPECT_THAT(hand.text(), HasSubstr(R"("targets": ["gate3"])"));
    }
}

TEST(Copying, ASwitchByItselfKeepsItsTargetsEvenWhereTheyAreMissing) {
    const std::string lever = copy_of(bench_with(machines), {trigger(0)});
    for (const std::string& level : {machines, bare}) {
        Workbench bench = bench_with(level);
        ASSERT_TRUE(bench.paste(lever, at(408, 108), 8_px));
        EXPECT_THAT(text_of(bench), HasSubstr(R"("x": 400, "y": 104, "width": 16, "height": 16, "targets": ["gate"])"));
        EXPECT_EQ(has_errors(bench.document().diagnostics()), level == bare);
    }
}

TEST(Copying, InAnotherLevelIdsAndCommentsStayAndPathsStillLeadThere) {
    const std::string copy = copy_of(bench_with(machines, {{"/game/hall.json"}}), {block(0), trigger(0), trigger(3)});
    Workbench bench = bench_with(bare, {{"/game/deep/well.json"}});
    ASSERT_TRUE(bench.paste(copy, at(320, 120), 8_px));
    EXPECT_EQ(bench.selection(), (Selection{block(0), trigger(0), trigger(1)}));
    for (const char* const words : {R"("id": "gate",)", "/* heavy */", R"("to": "../cave.json")"})
        EXPECT_THAT(text_of(bench), HasSubstr(words));
    bench.undo();
    EXPECT_EQ(text_of(bench), bare);
}

TEST(Copying, WhatIsCutAndPastedIsLinkedAsBefore) {
    Workbench bench = bench_with(machines);
    bench.select({block(0)});
    const std::string gate = bench.copy_selection().value();
    ASSERT_TRUE(bench.cut_selection());
    EXPECT_THAT(text_of(bench), Not(HasSubstr("heavy")));
    ASSERT_TRUE(bench.paste(gate, at(400, 100), 8_px));
    EXPECT_EQ(*testing_support::level_from(text_of(bench)).triggers[0].signal.targets,
              std::vector<std::string>{"gate"});
}

TEST(Copying, APartOrALevelFromATextEditorCanBePasted) {
    Workbench bench = bench_with(bare);
    ASSERT_TRUE(bench.paste("  {\"type\": \"coin\", \"x\": 4, \"y\": 4},\n", at(104, 104), 8_px));
    EXPECT_EQ(bench.document().find(entity(0))->box, box(100, 100, 8, 8));
    ASSERT_TRUE(bench.paste(machines, at(320, 120), 8_px));
    EXPECT_EQ(bench.selection().size(), 7U);
}

TEST(Copying, JunkChangesNothingAndIsCalledSo) {
    Workbench bench = bench_with(bare);
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "holds no parts"},
        {"Dear diary", "holds no parts"},
        {"[1, 2]", "holds no parts"},
        {R"({"name": "x", "blocks": 7})", "holds no parts"},
        {std::string(200, '['), "holds no parts"},
        {R"({"x": "1", "y": 0, "width": 8, "height": 8})", "remove the quotes"},
        {std::string(5'000'000, ' '), "limit of 4 MB"}};
    for (const auto& [text, reason] : cases) {
        EXPECT_FALSE(bench.paste(text, {}, 8_px));
        EXPECT_THAT(bench.notice().text, HasSubstr(reason));
    }
    EXPECT_EQ(text_of(bench), bare);
    EXPECT_THAT(bench.selection(), IsEmpty());
}

}  // namespace
}  // namespace foothold::editor
