#include <gmock/gmock.h>

#include "editor/benches.hpp"
#include "editor/model/text_field.hpp"
#include "text/characters.hpp"
#include "text/json_text.hpp"

namespace foothold::editor {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string vault = R"({
  "spawn": {"x": 8, "y": 86},
  "bounds": {"x": 0, "y": 0, "width": 320, "height": 120},
  "blocks": [
    {"x": 0, "y": 100, "width": 320, "height": 20, "colour": "red"},
    {"x": 200, "y": 68, "width": 16, "height": 32, "lock": "gold", "id": "gate"},
    {"x": 64, "y": 40, "width": 32, "height": 8, "path": [{"x": 128, "y": 40}], "speed": 30}
  ],
  "triggers": [
    {"type": "switch", "x": 40, "y": 84, "width": 16, "height": 16, "targets": ["gold", "gate"], "once": true}
  ],
  "entities": [
    {"type": "key", "x": 100, "y": 80, "id": "gold"}
  ]
}
)";

TEST(Workbench, SavesInTheEncodingThatTheFileHad) {
    for (const Encoding encoding :
         {Encoding::utf8_with_mark, Encoding::utf16_little_endian, Encoding::utf16_big_endian}) {
        Workbench bench = bench_with(encode_text(vault, encoding));
        ASSERT_TRUE(bench.set("name", "Tür \"1\""));
        EXPECT_EQ(encoding_of(bench.document().bytes()), encoding);
        EXPECT_EQ(testing_support::level_from(decode_text(bench.document().bytes())).name, "Tür \"1\"");
        bench.undo();
        EXPECT_EQ(bench.document().bytes(), encode_text(vault, encoding));
    }
}

TEST(Workbench, WorkIsUnsavedOnlyWhileTheTextDiffersFromTheFile) {
    Workbench bench = bench_with(vault);
    bench.set("name", "Vault");
    EXPECT_TRUE(bench.document().has_unsaved_work());
    bench.mark_saved();
    bench.undo();
    EXPECT_TRUE(bench.document().has_unsaved_work());
    bench.redo();
    EXPECT_FALSE(bench.document().has_unsaved_work());
}

TEST(Workbench, AReloadCanBeUndoneAndABrokenFileIsNotTaken) {
    Workbench bench = bench_with(vault);
    bench.set("name", "Mine");
    EXPECT_FALSE(bench.reload("{"));
    EXPECT_EQ(bench.document().level().name, "Mine");
    ASSERT_TRUE(bench.reload(R"({"name": "Theirs", "spawn": {"x": 0, "y": 0}})"));
    EXPECT_FALSE(bench.document().has_unsaved_work());
    bench.undo();
    EXPECT_EQ(bench.document().level().name, "Mine");
}

TEST(Workbench, AMovedBlockTakesItsPathAlong) {
    Workbench bench = bench_with(vault);
    bench.select({block(2)});
    bench.move_selection(at(8, 0));
    EXPECT_THAT(text_of(bench),
                HasSubstr(R"({"x": 72, "y": 40, "width": 32, "height": 8, "path": [{"x": 136, "y": 40}],)"));
}

TEST(Workbench, ACopyHasEvenTheUnknownKeys) {
    Workbench bench = bench_with(vault);
    bench.select({block(0), the_spawn});
    bench.duplicate_selection(at(0, 8));
    EXPECT_EQ(bench.selection(), Selection{block(3)});
    EXPECT_THAT(text_of(bench), HasSubstr(R"(    {"x": 0, "y": 108, "width": 320, "height": 20, "colour": "red"})"));
}

TEST(Workbench, DeletingAKeyTakesItOutOfLocksAndSwitches) {
    Workbench bench = bench_with(vault);
    bench.select({entity(0)});
    ASSERT_TRUE(bench.delete_selection());
    EXPECT_THAT(text_of(bench), Not(HasSubstr("gold")));
    EXPECT_THAT(text_of(bench), HasSubstr(R"("targets": ["gate"])"));
    EXPECT_THAT(bench.notice().text, HasSubstr("the links that named it"));
    bench.undo();
    EXPECT_EQ(text_of(bench), vault);
}

TEST(Workbench, LinksStayWhileAnotherPartHasTheId) {
    Workbench bench = bench_with(vault);
    bench.select({entity(0)});
    bench.duplicate_selection(at(16, 0));
    bench.delete_selection();
    EXPECT_EQ(text_of(bench), vault);
}

TEST(Workbench, LinksFollowANewId) {
    Workbench bench = bench_with(vault);
    bench.select({entity(0)});
    ASSERT_TRUE(bench.set("id", "iron"));
    EXPECT_THAT(text_of(bench), HasSubstr(R"("lock": "iron")"));
    EXPECT_THAT(text_of(bench), HasSubstr(R"(["iron", "gate"])"));
}

TEST(Workbench, ABuriedSpawnIsStoodOnTopUnlessThereIsNoRoom) {
    Workbench bench = bench_with(vault);
    bench.select({block(0)});
    ASSERT_TRUE(bench.set("height", "90"));
    ASSERT_TRUE(bench.set("y", "30"));
    EXPECT_EQ(bench.document().level().spawn, at(8, 16));
    bench.undo();
    const std::string before = text_of(bench);
    ASSERT_TRUE(bench.set("height", "120"));
    EXPECT_FALSE(bench.set("y", "0"));
    EXPECT_THAT(bench.notice().text, HasSubstr("spawn"));
    bench.undo();
    EXPECT_EQ(text_of(bench), before);
}

TEST(Workbench, AFaultyValueIsRefusedWithItsReason) {
    Workbench bench = bench_with(vault);
    bench.select({block(2)});
    const std::vector<std::array<std::string, 3>> cases{{"width", "wide", "must be a number"},
                                                        {"width", "1, \"id\": 2", "must be a number"},
                                                        {"width", "3 // c", "must be a number"},
                                                        {"width", "0", "more than 0"},
                                                        {"x", "1e300", "limit"},
                                                        {"speed", "", "needs `speed`"},
                                                        {"type", "soft", "cannot be"}};
    for (const auto& [key, typed, reason] : cases) {
        EXPECT_FALSE(bench.set(key, typed)) << typed;
        EXPECT_THAT(bench.notice().text, HasSubstr(reason));
        EXPECT_EQ(text_of(bench), vault);
    }
}

TEST(Workbench, ANewTypeDropsTheKeysOfTheOldAndGetsThoseItNeeds) {
    Workbench bench = bench_with(vault);
    bench.select({trigger(0)});
    ASSERT_TRUE(bench.set("type", "goal"));
    EXPECT_THAT(text_of(bench), HasSubstr(R"({"type": "goal", "x": 40, "y": 84, "width": 16, "height": 16})"));
    ASSERT_TRUE(bench.set("type", "switch"));
    ASSERT_TRUE(bench.set("targets", " gate,, gold "));
    EXPECT_THAT(text_of(bench), HasSubstr(R"("height": 16, "targets": ["gate", "gold"]})"));
}

TEST(Workbench, SeveralPartsShowAndSetWhatTheyShare) {
    Workbench bench = bench_with(vault);
    bench.select({block(1), entity(0)});
    const std::vector<Property> shared = bench.properties();
    ASSERT_EQ(shared.size(), 8U);
    EXPECT_TRUE(shared[0].differs);
    bench.set("active", shared[5].cycled(1));
    EXPECT_FALSE(bench.document().level().entities[0].link.active);
    EXPECT_FALSE(bench.document().level().live_blocks[0].link.active);
}

TEST(Workbench, AMapShowsTheSettingsThatItPlaysWith) {
    const std::string map = R"({"width": 4, "height": 4, "tilewidth": 32, "tileheight": 32, "tilesets": [], "layers": [
        {"type": "objectgroup", "name": "solid", "objects": [{"y": 96, "width": 128, "height": 32}]}],
        "properties": {"theme": "summit"}})";
    const Document document({{"map.tmj.foothold.json"}}, "{}", testing_support::files_in_memory({{"map.tmj", map}}));
    std::map<std::string_view, std::string> shown;
    for (const Property& property : properties_of(document, {})) shown[property.key] = property.shown();
    EXPECT_EQ(shown["run_speed"], "360");
    EXPECT_EQ(shown["theme"], "summit");
}

TEST(Workbench, WithNothingSelectedThePropertiesAreTheLevels) {
    Workbench bench = bench_with(vault);
    for (const auto& [key, typed] : {std::pair{"dash", "true"},
                                     {"wall_jump", "true"},
                                     {"dash", "false"},
                                     {"gravity", "900"},
                                     {"width", "400"},
                                     {"theme", "cavern"}}) {
        ASSERT_TRUE(bench.set(key, typed)) << key;
    }
    EXPECT_THAT(text_of(bench), HasSubstr(R"("player": {"abilities": ["wall_jump"], "gravity": 900})"));
    EXPECT_EQ(bench.document().level().bounds, box(0, 0, 400, 120));
    EXPECT_EQ(bench.document().level().theme.name, "cavern");
}

TEST(TextField, EditsByCharactersNotBytes) {
    TextField field("old");
    field.type("aéb\n");
    field.step(-1);
    field.erase(-1);
    field.type("ü");
    EXPECT_EQ(field.before_caret(), "aü");
    field.jump_to_end(-1);
    field.erase(-1);
    field.erase(1);
    EXPECT_EQ(field.text(), "üb");
}

}  // namespace
}  // namespace foothold::editor
