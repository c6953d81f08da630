#include <gmock/gmock.h>

#include "editor/benches.hpp"
#include "editor/model/kind_edits.hpp"
#include "sim/replay.hpp"

namespace foothold::editor {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::map<std::string, std::string> pack_with_brutes{{"pack.json", R"({"levels": ["level.json"],
  "player": {"run_speed": 100, "abilities": ["dash"]},
  "kinds": {"brute": {"type": "walker", "width": 30, "height": 20, "speed": 90, "stompable": false}}})"}};

const std::string level_of_kinds = R"({
  "spawn": {"x": 8, "y": 186},
  "bounds": {"x": 0, "y": 0, "width": 480, "height": 240},
  "kinds": {
    "lift": {"type": "one_way", "width": 48, "height": 8, "speed": 40, "id": "lifts"},
    "shuttle": {"type": "lift", "path": [{"x": 300, "y": 20}]},
    "button": {"type": "switch", "width": 16, "height": 16}
  },
  "blocks": [
    {"x": 0, "y": 200, "width": 480, "height": 40},
    {"type": "lift", "x": 64, "y": 64},
    {"type": "shuttle", "x": 300, "y": 96}
  ],
  "entities": [
    {"type": "brute", "x": 200, "y": 180}
  ]
})";

Workbench bench_of_kinds(const std::string& text = level_of_kinds) {
    return bench_with(text, {{"level.json"}}, pack_with_brutes);
}

Property shown_property(const Workbench& bench, std::string_view key) {
    const std::vector<Property> properties = bench.properties();
    return properties.at(
        static_cast<std::size_t>(std::ranges::find(properties, key, &Property::key) - properties.begin()));
}

TEST(EditingKinds, EachHasAToolThatWritesItsNameAndLittleElse) {
    Hand hand(bench_of_kinds(), "Select");
    const auto next_kind = [&] {
        hand.tools.pick_tool(*tool_for_shortcut('K', hand.tools.tool(), hand.bench.document().tools()));
        return std::string(hand.tools.tool().name);
    };
    EXPECT_EQ(next_kind(), "brute");
    hand.click(at(400, 190));
    EXPECT_THAT(hand.text(), HasSubstr(R"({"type": "brute", "x": 385, "y": 180})"));
    EXPECT_EQ(next_kind(), "button");
    hand.click(at(100, 190));
    EXPECT_THAT(hand.text(), testing::ContainsRegex(R"("type": "button", "x": [0-9]+, "y": 184, "targets": \[\]\})"));
    EXPECT_EQ(next_kind(), "lift");
    hand.drag(at(160, 32), at(220, 36));
    EXPECT_THAT(hand.text(),
                HasSubstr(R"({"type": "lift", "x": 160, "y": 32, "width": 64, "path": [{"x": 224, "y": 32}]})"));
}

TEST(EditingKinds, ThePanelHasTheKindsValuesForDefaults) {
    Workbench bench = bench_of_kinds();
    bench.select({entity(0)});
    EXPECT_EQ(shown_property(bench, "type").value, "brute");
    EXPECT_EQ(shown_property(bench, "speed").value, "");
    EXPECT_EQ(shown_property(bench, "speed").usual, "90");
    ASSERT_TRUE(bench.set("speed", "50") && bench.set("stompable", "true") && bench.move_selection(at(8, 0)));
    EXPECT_THAT(text_of(bench), HasSubstr(R"({"type": "brute", "x": 208, "y": 180, "speed": 50, "stompable": true})"));
    EXPECT_EQ(shown_property(bench, "speed").usual, "90");
    ASSERT_TRUE(bench.set("speed", "") && bench.set("stompable", "false"));
    EXPECT_THAT(text_of(bench), HasSubstr(R"({"type": "brute", "x": 208, "y": 180})"));
}

TEST(EditingKinds, ATypeChangesToAndFromOne) {
    Workbench bench = bench_of_kinds();
    bench.select({block(1)});
    ASSERT_TRUE(bench.set("type", "solid")) << bench.notice().text;
    EXPECT_THAT(text_of(bench), HasSubstr(R"({"type": "solid", "x": 64, "y": 64, "width": 48, "height": 8})"));
    ASSERT_TRUE(bench.set("type", "lift"));
    EXPECT_FALSE(bench.set("type", "brute"));
    EXPECT_THAT(bench.notice().text, HasSubstr("move this to `entities`"));
}

TEST(EditingKinds, APathOrALinkStartsFromWhatTheKindGives) {
    Hand hand(bench_of_kinds(), "Path");
    hand.drag(at(88, 68), at(88, 100));
    EXPECT_THAT(hand.text(), HasSubstr(R"({"type": "lift", "x": 64, "y": 64, "path": [{"x": 64, "y": 96}]})"));
    hand.erase(at(310, 24));
    EXPECT_THAT(hand.text(), HasSubstr(R"({"type": "shuttle", "x": 300, "y": 96, "path": []})"));
    hand.pick("Link");
    hand.drag(at(210, 190), at(88, 68));
    EXPECT_THAT(hand.text(), HasSubstr(R"("targets": ["lifts"])"));
}

TEST(EditingKinds, ACopyTakesItsKindToALevelThatLacksIt) {
    Workbench bench = bench_of_kinds();
    bench.select({block(1), entity(0)});
    const std::string copied = bench.copy_selection().value();
    ASSERT_TRUE(bench.paste(copied, at(160, 100), 8_px));
    ASSERT_TRUE(bench.paste(R"({"type": "lift", "x": 0, "y": 0})", at(400, 40), 8_px)) << bench.notice().text;
    EXPECT_THAT(text_of(bench), Not(HasSubstr(R"("brute": )")));
    EXPECT_EQ(bench.document().find(block(4))->box.width, 48_px);

    Workbench other = bench_with(R"({"spawn": {"x": 0, "y": 0}})");
    ASSERT_TRUE(other.paste(copied, at(200, 100), 8_px)) << other.notice().text;
    EXPECT_EQ(other.document().find(entity(0))->named_kind->name, "brute");
    EXPECT_EQ(other.document().level().entities.at(0).travel.speed, Speed::whole(90));
    EXPECT_THAT(text_of(other), Not(HasSubstr("shuttle")));
}

TEST(EditingKinds, ACellOfOneIsNotEmpty) {
    Workbench bench = bench_of_kinds(R"({"grid": {"rows": ["P b", "###"], "legend": {"b": {"type": "brute"}}}})");
    EXPECT_EQ(bench.document().find(cell(2, 0))->type, "walker");
    bench.select({the_spawn});
    ASSERT_TRUE(bench.move_selection(at(32, 0)));
    EXPECT_THAT(text_of(bench), HasSubstr(R"("  b")"));
}

void save_as_kind(Workbench& bench, PartRef ref, std::string_view name) {
    const PlacedPart part = *bench.document().find(ref);
    ASSERT_TRUE(bench.edit("kind", [&](JsonText& json) {
        const NewJson entry = kind_from(json, part, name);
        adopt_kind(json, part, entry);
        define_kind(json, entry, bench.document().kinds().find(name));
    })) << bench.notice().text;
}

TEST(EditingKinds, APartThatIsSavedAsOneKeepsItsPlaceAndItsLinksAndPlaysTheSame) {
    Workbench bench = bench_of_kinds(R"({"spawn": {"x": 0, "y": 0},
        "blocks": [{"x": 0, "y": 40, "width": 400, "height": 8}, {"x": 300, "y": 0, "width": 8, "height": 40, "id": "gate"}],
        "entities": [{"type": "brute", "x": 80, "y": 20, "speed": 50, "hits": 3, "targets": ["gate"], "action": "off"}]})");
    const auto before = fingerprint(bench.document().level());
    save_as_kind(bench, entity(0), "boss");
    save_as_kind(bench, block(1), "bars");
    EXPECT_EQ(fingerprint(bench.document().level()), before);
    EXPECT_THAT(text_of(bench),
                HasSubstr(R"({"type": "boss", "x": 80, "y": 20, "targets": ["gate"], "action": "off"})"));
    const SharedKind boss = bench.document().kinds().find("boss");
    EXPECT_TRUE(boss->gives("hits") && boss->gives("stompable") && !boss->gives("targets"));
    EXPECT_FALSE(bench.document().kinds().find("bars")->gives("id"));
}

TEST(EditingKinds, SavingUnderItsOwnNameChangesTheKindAndTheToolInHand) {
    Hand hand(bench_of_kinds(), "Select");
    hand.tools.pick_tool(*std::ranges::find(hand.bench.document().tools(), "lift", &Tool::name));
    hand.bench.select({block(1)});
    hand.bench.set("width", "80");
    save_as_kind(hand.bench, block(1), "lift");
    EXPECT_THAT(hand.text(), HasSubstr(R"({"type": "lift", "x": 64, "y": 64})"));
    EXPECT_EQ(hand.box_of(block(2)).width, 80_px);
    hand.click(at(200, 120));
    EXPECT_EQ(hand.box_of(block(3)).width, 80_px);
    save_as_kind(hand.bench, block(2), "shuttle");
    EXPECT_THAT(hand.text(), HasSubstr(R"("shuttle": {"type": "lift", "path": [{"x": 300, "y": 20}]})"));
}

TEST(EditingKinds, ARoomHasThoseOfItsLevel) {
    std::map<std::string, std::string> files = pack_with_brutes;
    files["level.json"] = R"({"spawn": {"x": 0, "y": 0}, "kinds": {"gem": {"type": "coin", "width": 20}},
                              "rooms": [{"file": "room.json", "x": 100, "y": 0}]})";
    const Workbench bench =
        bench_with(R"({"entities": [{"type": "gem", "x": 0, "y": 0}, {"type": "brute", "x": 40, "y": 0}]})",
                   {{"room.json"}, "level.json"}, files);
    EXPECT_THAT(bench.document().faults(), testing::IsEmpty());
    EXPECT_EQ(bench.document().find(entity(0))->box.width, 20_px);
    EXPECT_EQ(bench.document().tools().size(), all_tools().size() + 2);
}

TEST(EditingKinds, AFaultyOneLeavesOutOnlyItsParts) {
    const Workbench bench = bench_of_kinds(R"({"spawn": {"x": 0, "y": 0}, "kinds": {"a": {"type": "a"}},
        "entities": [{"type": "a", "x": 40, "y": 0}, {"type": "brute", "x": 80, "y": 0}]})");
    EXPECT_TRUE(bench.document().find(entity(0))->is_faulty);
    EXPECT_EQ(bench.document().level().entities.size(), 1U);
}

TEST(EditingKinds, AnAbilityIsAddedToThePacks) {
    Workbench bench = bench_of_kinds();
    EXPECT_EQ(shown_property(bench, "run_speed").usual, "100");
    ASSERT_TRUE(bench.set("wall_jump", "true"));
    EXPECT_THAT(text_of(bench), HasSubstr(R"("player": {"abilities": ["dash", "wall_jump"]})"));
    bench.undo();
    ASSERT_TRUE(bench.set("dash", "false"));
    EXPECT_FALSE(bench.document().level().tuning.abilities.has(Ability::dash));
}

TEST(EditingKinds, ALevelThatIsWrittenOutPlaysTheSameWithoutItsPack) {
    const Workbench bench = bench_of_kinds();
    JsonText json = bench.document().json();
    write_out_defaults(json, bench.document().defaults());
    EXPECT_EQ(fingerprint(testing_support::level_from(json.text())), fingerprint(bench.document().level()));
}

}  // namespace
}  // namespace foothold::editor
