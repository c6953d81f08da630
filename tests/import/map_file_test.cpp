#include "formats/map_file.hpp"

#include "import/maps.hpp"
#include "import/meaning/vocabulary.hpp"

namespace foothold {
namespace {

using namespace testing_support;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const std::string yard =
    tiled_map(ground_layer + tile_layer("Pipes", {"....", "....", "...2"}) + object_layer("things", R"(
    {"name": "spawn", "x": 8, "y": 48}, {"name": "Bob", "x": 100, "y": 48}, {"type": "solid", "name": "gate", "x": 80, "width": 8, "height": 48})"));

Imported with_own_file(std::string text) { return import_map(yard, {{"map.foothold.json", std::move(text)}}); }

TEST(MapFile, EveryRoleIsOneThatTheImporterGives) {
    for (const std::string_view role : map_file_roles())
        EXPECT_TRUE(role == "hidden" || role == "slope" || from_name<importing::Role>(role)) << role;
}

TEST(MapFile, RolesWinOverWhatTheMapSeemsToSay) {
    const Imported map =
        with_own_file(R"({"roles": {"bob": "spawn", "things": "coin", "Pipes": "hazard", "gate": "art"}})");
    EXPECT_EQ(map.blocks(), Rects{whole_floor});
    EXPECT_EQ(map.triggers(TriggerType::hazard), Rects{box(48, 32, 16, 16)});
    EXPECT_EQ(map.get().spawn.x, 94_px);
    EXPECT_EQ(map.pieces().size(), 9U);

    const Imported hidden = with_own_file(R"({"roles": {"ground": "hidden", "Pipes": "solid"}})");
    EXPECT_EQ(hidden.pieces(), Rects{box(48, 32, 16, 16)});
    EXPECT_EQ(hidden.blocks(), (Rects{box(80, 0, 8, 48), box(48, 32, 16, 16)}));
}

TEST(MapFile, ARoleForTheGuessedLayerEndsTheWarning) {
    const std::string text = tiled_map(tile_layer("Ebene 1", {"...", "111"}));
    EXPECT_THAT(import_map(text).said, AllOf(HasSubstr("is a guess"), HasSubstr("`foothold fit`")));
    EXPECT_THAT(import_map(text, {{"map.foothold.json", R"({"roles": {"Ebene 1": "solid"}})"}}).said,
                Not(HasSubstr("is a guess")));
}

TEST(MapFile, ItsListsAddToTheMapsAndMayLinkToThem) {
    const Imported map = with_own_file(
        "\xEF\xBB\xBF"
        R"({ // by hand
        "name": "Yard", "spawn": {"x": 20, "y": 34}, "grid": {"rows": ["", "", "..o"]},
        "triggers": [{"type": "switch", "x": 40, "y": 32, "width": 8, "height": 16, "targets": ["gate"], "action": "off"},
                     {"type": "goal", "x": 112, "y": 0, "width": 16, "height": 48},],
        "rooms": [{"x": 0, "y": 0, "width": 64, "height": 64}]})");
    EXPECT_EQ(map.get().name, "Yard");
    EXPECT_EQ(map.get().spawn.x, 20_px);
    EXPECT_EQ(map.get().rooms.size(), 1U);
    const Playthrough run = play(map.get(), "60R");
    EXPECT_EQ(std::pair(run.count(EventType::coin), run.count(EventType::goal)),
              std::pair(std::size_t{1}, std::size_t{1}));
    EXPECT_THAT(map.said, Not(HasSubstr("warning")));
}

TEST(MapFile, WhatItLeavesOutOfThePlayerStaysScaled) {
    const std::string large =
        R"({"width": 1, "height": 2, "tilewidth": 32, "tileheight": 32, "properties": {"abilities": "dash"},
        "tilesets": [{"firstgid": 1}], "layers": [)" +
        tile_layer("ground", {".", "1"}) + "]}";
    Tuning expected = scaled(tuning_for(Preset::classic), 2);
    expected.jump_speed = Speed::whole(330);
    EXPECT_EQ(import_map(large, {{"map.foothold.json", R"({"player": {"jump_speed": 330, "preset": "classic"}})"}})
                  .get()
                  .tuning,
              expected);
    EXPECT_EQ(import_map(large, {{"map.foothold.json", R"({"player": {"abilities": []}})"}}).get().tuning,
              scaled({}, 2));
}

TEST(MapFile, IsWatchedBeforeItExistsAndStandsForItsMap) {
    EXPECT_THAT(import_map(yard).files, testing::Contains("map.foothold.json"));
    EXPECT_EQ(import_map(yard, {{"map.foothold.json", R"({"name": "Yard"})"}}, {"map.foothold.json"}).get().name,
              "Yard");
}

TEST(MapFile, FaultsAreReportedAtTheirOwnLines) {
    const std::map<std::string, std::string> faults{
        {R"("roles": {"Pipes": "soild"})", "error: `Pipes` cannot be `soild`; did you mean `solid`?"},
        {R"("roles": {"Pips": "solid"})",
         "warning: no layer, value, class or property is called `Pips`; did you mean `Pipes`?"},
        {R"("role": {})", "warning: a map's file has no key `role`"},
        {R"("format": 2)", "error: this is `format` 2"},
        {R"("player": {"jump_speed": "high"})", "error: `jump_speed` must be a number"},
        {R"("spawn": {"x": 900, "y": 0})", "error: the `spawn` is outside"},
        {R"("blocks": [{"x": 0, "y": 0, "width": 4, "height": 4, "lock": "brass"}])", "error: `lock` names `brass`"},
        {R"("entities": [{"type": "coin", "x": 8, "y": 52}])", "warning: the coin at 8, 52 is buried"},
        {R"("rooms": [{"file": "map", "x": 0, "y": 0}])", "error: a map's room is only an area"},
        {"oops", "error: "}};
    for (const auto& [member, message] : faults) {
        const Imported map = with_own_file("{\n\n" + member + "}");
        const std::size_t line = map.said.find("map.foothold.json:3:");
        ASSERT_NE(line, std::string::npos) << member << map.said;
        EXPECT_THAT(map.said.substr(line, map.said.find('\n', line) - line), HasSubstr(message));
    }
}

}  // namespace
}  // namespace foothold
