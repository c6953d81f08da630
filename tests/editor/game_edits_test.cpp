#include <fmt/format.h>
#include <gmock/gmock.h>

#include "editor/benches.hpp"
#include "editor/model/pack_edits.hpp"
#include "editor/model/references.hpp"
#include "editor/model/room_edits.hpp"

namespace foothold::editor {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::map<std::string, std::string> castle{
    {"castle.json", R"({
  "bounds": {"x": 0, "y": 0, "width": 128, "height": 48},
  "rooms": [
    {"file": "rooms/hall.json", "x": 0, "y": 0}, // the start
    {"file": "rooms/vault.json", "x": 64, "y": 0} // locked
  ]
})"},
    {"rooms/hall.json", R"({"grid": {"rows": ["....", "P.K.", "####"]}})"},
    {"rooms/vault.json", R"({"grid": {"rows": ["....", ".L.G", "####"]}})"},
    {"rooms/attic.json", R"({"bounds": {"x": -16, "y": 8, "width": 50, "height": 30}})"}};

TEST(Rooms, OneWithNoSpawnAndAnothersKeyIsEditedWithinItsLevel) {
    Hand hand(bench_with(castle.at("rooms/vault.json"), {{"rooms/vault.json"}, "castle.json"}, castle), "Coin");
    const Document& document = hand.bench.document();
    EXPECT_TRUE(document.diagnostics().empty());
    EXPECT_EQ(document.place(), at(64, 0));
    hand.click(at(8, 8));
    EXPECT_THAT(hand.text(), HasSubstr(R"({"type": "coin", "x": 4, "y": 4})"));
    EXPECT_EQ(document.whole().entities.back().box, box(68, 4, 8, 8));
    EXPECT_EQ(document.level().entities.size(), 1U);

    ASSERT_TRUE(hand.bench.paste(R"({"x": 0, "y": 0, "width": 8, "height": 8, "lock": "none"})", at(44, 4), 8_px));
    EXPECT_EQ(document.diagnostics().at(0).place, box(104, 0, 8, 8));
    EXPECT_EQ(document.place(), at(64, 0)) << "its neighbours stay in view";
}

TEST(Rooms, AreAddedBesideTheOthersOrderedAndPlacedEdgeToEdge) {
    Hand hand(bench_with(castle.at("castle.json"), {{"castle.json"}}, castle), "Room");
    const Document& document = hand.bench.document();
    ASSERT_TRUE(hand.bench.edit("add", [&](JsonText& json) { add_room_file(json, document, "rooms/attic.json"); }));
    EXPECT_EQ(hand.box_of(room(2)), box(128, 0, 50, 30));
    EXPECT_EQ(document.level().bounds, box(0, 0, 178, 48));

    hand.drag(at(150, 15), at(86, -17));
    EXPECT_EQ(hand.box_of(room(2)), box(64, -30, 50, 30));
    EXPECT_EQ(document.level().bounds.y, -30_px);

    ASSERT_TRUE(hand.bench.edit("order", [&](JsonText& json) { reorder_room(json, document, room(1), -1); }));
    EXPECT_THAT(hand.text(), HasSubstr(R"(vault.json", "x": 64, "y": 0}, // locked
    {"file": "rooms/hall.json", "x": 0, "y": 0}, // the start)"));
    EXPECT_FALSE(hand.bench.edit("add", [&](JsonText& json) { add_room_file(json, document, "castle.json"); }));
    EXPECT_THAT(hand.bench.notice().text, HasSubstr("includes itself"));
}

TEST(Rooms, TheStartersLoadWithNothingToSay) {
    const std::string level =
        R"({"rooms": [{"file": "a.json", "x": 0, "y": 0}, {"file": "b.json", "x": 480, "y": 0}]})";
    const Workbench bench = bench_with(level, {{"level.json"}},
                                       {{"a.json", starter_text("\"A\"", false)}, {"b.json", starter_text("B", true)}});
    EXPECT_TRUE(bench.document().diagnostics().empty());
    EXPECT_EQ(bench.document().level().bounds, box(0, 0, 960, 272));
}

TEST(References, StillLeadToTheirFilesFromAnotherFolder) {
    JsonText json(R"({"$schema": "./.schema", "theme": "./neon", "author": {"file": "me"}, // mine
      "rooms": [{"file": "new/hall.json", "theme": "cavern"}, {"theme": "new/dusk"}],
      "triggers": [{"to": "w.ldtk#Two"}, {"to": "#Three"}, {"to": "/far/away.json"}],
      "grid": {"legend": {"D": {"to": "..\\up.json"}}}})");
    rebase_level(json, "/game", "/game/new");
    EXPECT_EQ(json.text(), R"({"$schema": "../.schema", "theme": "../neon", "author": {"file": "me"}, // mine
      "rooms": [{"file": "hall.json", "theme": "cavern"}, {"theme": "./dusk"}],
      "triggers": [{"to": "../w.ldtk#Two"}, {"to": "#Three"}, {"to": "/far/away.json"}],
      "grid": {"legend": {"D": {"to": "../../up.json"}}}})");
}

const std::string trilogy = R"({
  "name": "Trilogy", "logo": "logo.png", // ours
  "levels": [
    "a.json", // easy
    "b.json",
    "c.json" // hard
  ],
  "worlds": [{"name": "One", "first": "a.json"}, {"name": "Two", "first": "c.json"}]
})";

TEST(PackEdits, ALevelMovesWithItsCommentAndTheWorldsStayInPlace) {
    JsonText pack(trilogy);
    EXPECT_EQ(move_level(pack, 0, -1), 0U);
    EXPECT_EQ(move_level(pack, 0, 1), 1U);
    add_level(pack, "d.json");
    set_pack_text(pack, "ending", "The\\nend");
    EXPECT_EQ(pack.text(), R"({
  "name": "Trilogy", "logo": "logo.png", // ours
  "levels": [
    "b.json",
    "a.json", // easy
    "c.json", // hard
    "d.json"
  ],
  "worlds": [{"name": "One", "first": "b.json"}, {"name": "Two", "first": "c.json"}],
  "ending": "The\nend"
})");
    EXPECT_EQ(move_level(pack, 1, 1), 1U) << "it only crosses into the next world";
    EXPECT_EQ(entries_of(pack)[1], (PackEntry{"a.json", "Two"}));
    EXPECT_THROW(add_level(pack, "./d.json"), Refusal);
}

TEST(PackEdits, AWorldOutlivesItsFirstLevelButNotItsLast) {
    JsonText pack(trilogy);
    take_level_out(pack, 0);
    take_level_out(pack, 1);
    EXPECT_THAT(entries_of(pack), ElementsAre(PackEntry{"b.json", "One"}));
    EXPECT_EQ(pack.root().find("worlds")->size(), 1U);
    EXPECT_THROW(take_level_out(pack, 0), Refusal);
}

TEST(PackEdits, AWorldIsStartedAndEndedByItsName) {
    JsonText pack(trilogy);
    name_world(pack, 1, "Between");
    name_world(pack, 0, "");
    EXPECT_THAT(entries_of(pack),
                ElementsAre(PackEntry{"a.json"}, PackEntry{"b.json", "Between"}, PackEntry{"c.json", "Two"}));
}

TEST(PackEdits, NothingNamesALevelThatWasTakenOutHoweverItIsSpelt) {
    for (const std::string spelling : {"deep/b", "./deep/b", R"(deep\\b)", "deep/../deep/b"}) {
        JsonText pack(fmt::format(
            R"({{"levels": ["a", "deep/b"], "bonus": {{"{0}": 5}}, "worlds": [{{"name": "W", "first": "{0}"}}]}})",
            spelling));
        EXPECT_EQ(entries_of(pack)[1], (PackEntry{"deep/b", "W", "5"}));
        take_level_out(pack, 1);
        EXPECT_EQ(pack.text(), R"({"levels": ["a"]})") << spelling;
    }
}

TEST(PackEdits, ALevelThatIsListedTwiceKeepsItsPriceUntilBothAreOut) {
    JsonText pack(R"({"levels": ["a", "b", "c", "b"], "bonus": {"b": 5, "c": 6}})");
    take_level_out(pack, 3);
    EXPECT_EQ(entries_of(pack)[1].price, "5");
    take_level_out(pack, 1);
    EXPECT_EQ(pack.text(), R"({"levels": ["a", "c"], "bonus": {"c": 6}})");
}

TEST(PackEdits, APriceIsSetChangedAndRemoved) {
    JsonText pack(R"({"levels": ["a", "b"]})");
    EXPECT_THROW(set_price(pack, 0, 3), Refusal);
    set_price(pack, 1, 3);
    set_price(pack, 1, 4);
    EXPECT_EQ(pack.text(), R"({"levels": ["a", "b"], "bonus": {"b": 4}})");
    set_price(pack, 1, 0);
    EXPECT_EQ(pack.text(), R"({"levels": ["a", "b"]})");
}

TEST(PackEdits, TheMapKeepsAStopForEachLevel) {
    JsonText pack(
        R"({"levels": ["a", "b"], "bonus": {"a": 5}, "map": {"stops": [{"x": 1, "y": 2}, {"x": 3, "y": 4}]}})");
    add_level(pack, "c");
    take_level_out(pack, 0);
    EXPECT_EQ(pack.text(), R"({"levels": ["b", "c"], "map": {"stops": [{"x": 3, "y": 4}, {"x": 19, "y": 4}]}})");
}

}  // namespace
}  // namespace foothold::editor
