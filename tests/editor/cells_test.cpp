#include <gmock/gmock.h>

#include "editor/benches.hpp"

namespace foothold::editor {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string garden = R"({
  "grid": {
    "legend": {"w": {"type": "walker", "speed": 10}},
    "rows": [
      "............", // sky
      "..--.o..~~..",
      "P.K.L.w^~o.G",
      "############"
    ]
  }
})";

std::vector<std::string> rows_of(const Workbench& bench) {
    std::vector<std::string> rows;
    const JsonValue written = *bench.document().json().root().find("grid")->find("rows");
    for (const JsonValue row : written) rows.emplace_back(row.text());
    return rows;
}

TEST(Cells, AClickTakesWhatTheGameMakesOneThingOfAndASecondOneCell) {
    Hand hand(garden, "Select");
    hand.click(at(40, 24));
    EXPECT_EQ(hand.bench.selection(), (Selection{cell(2, 1), cell(3, 1)}));
    hand.click(at(40, 24));
    EXPECT_EQ(hand.bench.selection(), Selection{cell(2, 1)});
    hand.drag(at(20, 44), at(45, 60));
    EXPECT_EQ(hand.bench.selection(), (Selection{cell(1, 3), cell(2, 3)}));
}

TEST(Cells, MoveAreCopiedAndAreDeletedByWholeCells) {
    Hand hand(garden, "Select");
    hand.drag(at(40, 24), at(21, 10));
    EXPECT_EQ(hand.bench.selection(), (Selection{cell(1, 0), cell(2, 0)}));
    hand.drag(at(88, 24), at(104, 8), {.position = {}, .copy = true});
    hand.click(at(152, 40));
    hand.bench.delete_selection();
    EXPECT_THAT(rows_of(hand.bench), ElementsAre(".--...o.....", ".....o..~~..", "P.K.L.w^~~.G", "############"));
    EXPECT_THAT(hand.text(), HasSubstr("// sky"));
}

TEST(Cells, NeverCoverTheSpawnButTakeItAlong) {
    Workbench bench = bench_with(garden);
    bench.select({cell(2, 2)});
    EXPECT_FALSE(bench.move_selection(at(-32, 0)));
    EXPECT_THAT(bench.notice().text, HasSubstr("holds the spawn"));
    bench.select_all();
    ASSERT_TRUE(bench.move_selection(at(16, 0)));
    EXPECT_EQ(rows_of(bench)[2], ".P.K.L.w^~o.G");
}

TEST(Cells, APropertyTakesACellToTheListsInOneStep) {
    Workbench bench = bench_with(garden);
    const Entity before = bench.document().level().entities.at(2);
    bench.select({cell(6, 2)});
    const std::vector<Property> properties = bench.properties();
    EXPECT_EQ(std::ranges::find(properties, "speed", &Property::key)->value, "10");
    EXPECT_FALSE(bench.set("speed", "fast"));
    EXPECT_EQ(text_of(bench), garden);

    ASSERT_TRUE(bench.set("speed", "45"));
    EXPECT_EQ(rows_of(bench)[2], "P.K.L..^~o.G");
    EXPECT_EQ(bench.selection(), Selection{entity(0)});
    EXPECT_EQ(bench.document().find(entity(0))->box, before.box);
    EXPECT_EQ(bench.document().level().entities.at(0).travel.speed, Speed::whole(45));
    bench.undo();
    EXPECT_EQ(text_of(bench), garden);

    bench.select({cell(7, 2)});
    ASSERT_TRUE(bench.set("id", "thorn"));
    EXPECT_EQ(bench.document().find(trigger(0))->box, box(112, 40, 16, 8)) << "spikes hurt in half of their cell";
}

TEST(Cells, TakeAPathAndALink) {
    Hand hand(garden, "Path");
    hand.drag(at(40, 24), at(40, 8));
    EXPECT_EQ(hand.bench.document().find(block(0))->path, std::vector{at(32, 0)});
    EXPECT_EQ(hand.box_of(block(0)), box(32, 16, 32, 8));
    hand.pick("Switch");
    hand.click(at(168, 40));
    hand.pick("Link");
    hand.drag(at(168, 40), at(88, 24));
    EXPECT_THAT(hand.text(), HasSubstr(R"("targets": ["coin1"])"));
    EXPECT_FALSE(has_errors(hand.bench.document().diagnostics()));
}

TEST(Cells, ACopiedKeyAndLockGetAnIdOfTheirOwn) {
    Workbench bench = bench_with(garden);
    bench.select({cell(2, 2), cell(4, 2), cell(5, 1)});
    ASSERT_TRUE(bench.duplicate_selection(at(32, -16)));
    EXPECT_EQ(bench.selection(), (Selection{cell(7, 0), block(0), entity(0)}));
    EXPECT_THAT(text_of(bench), HasSubstr(R"("lock": "key2")"));
    EXPECT_THAT(text_of(bench), HasSubstr(R"("id": "key2")"));
}

TEST(Cells, ArePastedAsCellsWhereTheirSymbolsMeanTheSame) {
    Workbench from = bench_with(garden);
    from.select({cell(6, 2), cell(5, 3), cell(6, 3)});
    const std::string copy = from.copy_selection().value();

    Workbench plain = bench_with(R"({"grid": {"rows": ["P...", "....", "...."]}})");
    ASSERT_TRUE(plain.paste(copy, at(48, 32), 8_px));
    EXPECT_THAT(rows_of(plain), ElementsAre("P...", "....", "..##"));
    EXPECT_THAT(text_of(plain), HasSubstr(R"("type": "walker")"));

    Workbench coarse = bench_with(R"({"grid": {"cell": 32, "rows": ["P...", "...."]}})");
    ASSERT_TRUE(coarse.paste(copy, at(48, 32), 8_px));
    EXPECT_EQ(coarse.document().find(block(0))->box, box(32, 32, 32, 16));
}

}  // namespace
}  // namespace foothold::editor
