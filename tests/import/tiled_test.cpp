#include "geometry/spatial_index.hpp"
#include "import/maps.hpp"

namespace foothold {
namespace {

using namespace testing_support;
using testing::AllOf;
using testing::HasSubstr;
using testing::IsSupersetOf;

/// Two by two tiles, whose layer `ground` has this `data` element.
std::string tmx_with(std::string_view data) {
    return fmt::format(R"(<?xml version="1.0"?>
<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">
 <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="art.png" width="64"/></tileset>
 <layer name="ground" width="2" height="2">{}</layer>
</map>)",
                       data);
}

std::string packed(std::string_view compression, std::string_view base64) {
    return tmx_with(fmt::format("<data encoding=\"base64\" compression=\"{}\">\n  {}\n</data>", compression, base64));
}

std::string error_in(std::string text, Files files = {}) {
    const Imported map = import_map(std::move(text), std::move(files));
    EXPECT_FALSE(map.level);
    return map.said;
}

TEST(Tiled, EveryEncodingGivesTheSameLevel) {
    for (const std::string& text : {
             tmx_with("<data encoding=\"csv\">\r\n0,2147483649,\r\n1,1\r\n</data>"),
             tmx_with(R"(<data><tile/><tile gid="2147483649"/><tile gid="1"/><tile gid="1"/></data>)"),
             tmx_with(R"(<data encoding="csv">0,2147483649,<!-- the floor -->1,1</data>)"),
             packed("", "AAAAAAEAAIABAAAAAQAAAA=="),
             packed("zlib", "eJxjYGBgYGRgaGCE0AwABKgAhA=="),
             packed("gzip", "H4sIAAAAAAACA2NgYGBgZGBoYITQDACOYF1lEAAAAA=="),
             packed("zstd", "KLUv/SAQgQAAAAAAAAEAAIABAAAAAQAAAA=="),
         }) {
        const Imported map = import_map(text);
        EXPECT_EQ(map.blocks(), (Rects{box(16, 0, 16, 16), box(0, 16, 32, 16)})) << text;
        EXPECT_TRUE(map.get().scenery.pieces.at(0).mirror_x);
        EXPECT_TRUE(map.imported);
    }
}

TEST(Tiled, AnInfiniteMapIsAsLargeAsItsChunks) {
    const Imported map = import_map(tiled_map(R"({"type": "tilelayer", "name": "ground", "chunks": [
        {"x": -2, "y": -1, "width": 2, "height": 1, "data": [1, 1]},
        {"x": 0, "y": -1, "width": 2, "height": 1, "data": [1, 0]},
        {"x": 90000, "y": 3, "width": 1, "height": 1, "data": [1]}]},
        {"type": "tilelayer", "name": "empty", "width": 8, "height": 4, "chunks": []})",
                                              "", R"("infinite": true,)"));
    EXPECT_EQ(map.blocks(), (Rects{box(-32, -16, 48, 16), box(1'440'000, 48, 16, 16)}));
    EXPECT_EQ(map.get().bounds, box(-32, -80, 1'440'048, 144));
}

TEST(Tiled, GroupsAddTheirOffsetsAndMultiplyTheirOpacity) {
    const std::string inner = tile_layer("ground", {"1"}, R"("offsetx": 0.5, "opacity": 0.5,)");
    const Imported map = import_map(tiled_map(
        R"({"type": "group", "offsetx": 200, "opacity": 0.5, "layers": [{"type": "group", "offsety": 7, "layers": [)" +
        inner + "]}]}"));
    EXPECT_EQ(map.blocks(), Rects{box(200.5, 7, 16, 16)});
    EXPECT_EQ(map.get().bounds, box(0, 0, 216.5, 64));
    EXPECT_EQ(map.get().scenery.pieces.at(0).opacity, 0.25F);
}

TEST(Tiled, ATilesShapeFlipsWithIt) {
    // Plain; mirrored in x; in y; axes swapped; and swapped then mirrored in x, which is a quarter turn.
    const Imported map = import_map(tiled_map(
        R"({"type": "tilelayer", "name": "ground", "width": 5, "height": 1,
            "data": [1, 2147483649, 1073741825, 536870913, 2684354561]})",
        R"({"id": 0, "objectgroup": {"objects": [{"x": 1, "y": 2, "width": 6, "height": 3}]}})"));
    EXPECT_THAT(map.blocks(), testing::UnorderedElementsAre(box(1, 2, 6, 3), box(25, 2, 6, 3), box(33, 11, 6, 3),
                                                            box(50, 1, 3, 6), box(75, 1, 3, 6)));
}

TEST(Tiled, ObjectsHangOrStandByTheirKind) {
    const Imported map = import_map(tiled_map(object_layer("collision", R"(
        {"x": 0, "y": 48, "width": 20, "height": 10},
        {"x": 40, "y": 48, "width": 32, "height": 8, "gid": 1},
        {"x": 100, "y": 0, "width": 20, "height": 10, "rotation": 90},
        {"x": 0, "y": 20, "polyline": [{"x": 0, "y": 0}, {"x": 30, "y": 0}]})")));
    EXPECT_EQ(map.blocks(), (Rects{box(90, 0, 10, 20), box(0, 20, 30, 4), box(40, 40, 32, 8), box(0, 48, 20, 10)}));
}

TEST(Tiled, FollowsTemplatesAndTilesetsFromTheFileThatNamesThem) {
    const Imported map = import_map(
        tiled_map(ground_layer +
                  object_layer("things", R"({"template": "parts/crate.tx", "x": 64, "y": 32, "height": 8})")),
        {{"parts/crate.tx", R"(<template><tileset firstgid="5" source="..\sets\props.tsj"/>
                               <object gid="7" width="20" height="20"/></template>)"},
         {"sets/props.tsj", R"({"tilewidth": 10, "tileheight": 10, "margin": 1, "spacing": 2, "columns": 2,
                                "image": "props.png", "objectalignment": "center",
                                "tiles": [{"id": 2, "class": "one_way"}]})"},
         {"sets/props.png", tiny_png}});
    EXPECT_EQ(map.blocks(BlockType::one_way), Rects{box(54, 28, 20, 8)});
    EXPECT_EQ(cut_of(map.get().scenery.pieces.back()), box(1, 13, 10, 10));
    EXPECT_THAT(map.files, IsSupersetOf({"map", "art.png", "parts/crate.tx", "sets/props.tsj", "sets/props.png"}));
}

TEST(Tiled, ReadsTheOldFormsOfProperties) {
    const Imported map = import_map(R"({"version": 1, "width": 2, "height": 1, "tilewidth": 16, "tileheight": 16,
        "properties": {"run_speed": "99"},
        "layers": [{"type": "tilelayer", "name": "a", "width": 2, "height": 1, "data": [1, 2]}],
        "tilesets": [{"firstgid": 1, "tileproperties": {"0": {"solid": "false"}, "1": {"solid": "true"}}}]})");
    EXPECT_EQ(map.blocks(), Rects{box(16, 0, 16, 16)});
    EXPECT_EQ(map.get().tuning.run_speed, Speed::whole(99));
}

TEST(Tiled, ArtKeepsItsOrderAndACoinKeepsItsTile) {
    const Imported map = import_map(
        tiled_map(R"({"type": "imagelayer", "name": "sky", "image": "art.png", "repeatx": true, "parallaxx": 0.5},)" +
                  tile_layer("hidden", {"2"}, R"("visible": false,)") +
                  tile_layer("ground", {"6"}, R"("tintcolor": "#ff8000",)") + tile_layer("coins", {".3"}) +
                  object_layer("lava", R"({"x": 64, "y": 48, "width": 16, "height": 16})")));
    const Scenery& scenery = map.get().scenery;
    ASSERT_EQ(scenery.pieces.size(), 2U);
    EXPECT_TRUE(scenery.pieces[0].repeats_x);
    EXPECT_EQ(scenery.pieces[0].parallax_x, 0.5F);
    EXPECT_EQ(cut_of(scenery.pieces[1]), box(16, 16, 16, 16));
    EXPECT_EQ(scenery.pieces[1].tint, 0xFF8000U);
    EXPECT_EQ(scenery.costumes.at(map.get().entities.at(0).box).at(0).box, box(16, 0, 16, 16));
}

TEST(Tiled, AnImageLayersOffsetCountsOnce) {
    for (const std::string_view place : {R"("y": 5)", R"("offsety": 5)", R"("y": 5, "offsety": 5)"}) {
        const Imported map = import_map(
            tiled_map(fmt::format(R"({{"type": "imagelayer", "image": "art.png", {}}}, {})", place, ground_layer)));
        EXPECT_EQ(map.get().scenery.pieces.at(0).box.y, 5_px) << place;
    }
}

TEST(Tiled, AFaultyImageCostsOnlyItself) {
    const Imported no_ground = import_map(tiled_map(ground_layer), {{"art.png", "not a picture"}});
    EXPECT_TRUE(no_ground.get().scenery.pieces.empty());
    EXPECT_THAT(no_ground.said, HasSubstr("warning: the image `art.png` cannot be read (it is no picture"));

    const Imported no_sky = import_map(tiled_map(R"({"type": "imagelayer", "image": "sky.png"},)" + ground_layer));
    EXPECT_EQ(no_sky.get().scenery.pieces.size(), 8U);
    EXPECT_EQ(no_sky.get().scenery.images.size(), 1U);
    EXPECT_THAT(no_sky.said, HasSubstr("warning: the image `sky.png` is missing"));
    EXPECT_THAT(no_sky.files, testing::Contains("sky.png"));
}

TEST(Tiled, AnObjectOverridesItsTemplateAndItsTile) {
    const Files files{
        {"trap.tx",
         R"(<template><object width="16" height="8"><properties><property name="deadly" type="bool" value="true"/></properties></object></template>)"},
        {"lift.tj", R"({"object": {"type": "solid", "width": 8, "height": 8, "properties": {"path": "0,8"}}})"}};
    const auto with = [&](std::string_view object) {
        return import_map(tiled_map(ground_layer + object_layer("things", object),
                                    R"({"id": 1, "type": "lava"}, {"id": 2, "properties": {"deadly": true}})"),
                          files);
    };
    for (const std::string_view deadly :
         {R"({"template": "trap.tx", "width": 0})", R"({"gid": 2, "y": 16})", R"({"gid": 3, "y": 16})"})
        EXPECT_EQ(with(deadly).triggers(TriggerType::hazard).at(0).width, 16_px) << deadly;
    for (const std::string_view harmless :
         {R"({"template": "trap.tx", "properties": {"deadly": false}})",
          R"({"template": "trap.tx", "properties": {"deadly": ""}})", R"({"gid": 2, "type": "soup"})",
          R"({"gid": 3, "properties": {"deadly": false}})"})
        EXPECT_EQ(with(harmless).triggers(TriggerType::hazard), Rects{}) << harmless;
    EXPECT_EQ(with(R"({"template": "lift.tj"})").get().live_blocks.size(), 1U);
    EXPECT_EQ(with(R"({"template": "lift.tj", "properties": {"path": ""}})").get().live_blocks.size(), 0U);
}

TEST(Tiled, ClassesHaveTheDefaultsOfTheProjectAbove) {
    const std::string map =
        tiled_map(ground_layer + object_layer("things", R"({"type": "Ooze", "width": 8, "height": 8},
        {"type": "Ooze", "x": 16, "width": 8, "height": 8, "properties": {"deadly": false}},
        {"x": 32, "width": 8, "height": 8, "properties": [{"name": "body", "type": "class", "propertytype": "Body", "value": {}}]})"));
    const Files files{{"maps/a.tmj", map}, {"game.tiled-project", R"({"propertyTypes": [
        {"name": "Ooze", "members": [{"name": "deadly", "type": "bool", "value": true}]},
        {"name": "Body", "members": [{"name": "solid", "type": "bool", "value": true}, {"name": "inner", "type": "class", "propertyType": "Body", "value": {}}]}]})"}};
    const Imported imported = import_map("", files, {"maps/a.tmj"});
    EXPECT_EQ(imported.triggers(TriggerType::hazard), Rects{box(0, 0, 8, 8)});
    EXPECT_EQ(imported.blocks(), (Rects{box(32, 0, 8, 8), whole_floor}));
    EXPECT_THAT(imported.files, testing::Contains("game.tiled-project"));
    EXPECT_THAT(import_map(map, {{"a.tiled-project", "{oops"}}).said,
                HasSubstr("warning: the classes in `a.tiled-project` are not read"));
}

TEST(Tiled, AFilePropertyCountsFromItsFileAndAMissingTemplateIsAWarning) {
    const Imported map = import_map(
        tiled_map(ground_layer +
                  object_layer("things",
                               R"({"template": "parts/door.tj"}, {"template": "gone.tx"}, {"template": "gone.tx"})")),
        {{"parts/door.tj",
          R"({"object": {"type": "door", "properties": [{"name": "to", "type": "file", "value": "../cellar/b.tmj"}]}})"},
         {"cellar/b.tmj", ""}});
    EXPECT_EQ(map.get().triggers.at(0).to, "cellar/b.tmj");
    EXPECT_THAT(map.said, HasSubstr("warning: the template `gone.tx` is missing"));
    EXPECT_EQ(map.said.find("`gone.tx`"), map.said.rfind("`gone.tx`"));
}

TEST(Tiled, ACapsuleHasRoundEnds) {
    const Level level =
        with_objects(R"({"type": "solid", "capsule": true, "x": 16, "y": 16, "width": 96, "height": 32})").get();
    const SpatialIndex blocks = SpatialIndex::of(level.blocks);
    EXPECT_FALSE(blocks.any_overlapping(box(16, 16, 3, 3)));
    EXPECT_TRUE(blocks.any_overlapping(box(16, 31, 1, 1)));
    EXPECT_TRUE(blocks.any_overlapping(box(33, 16, 1, 1)));
}

std::string world_room(std::string_view objects) { return tiled_map(ground_layer + object_layer("things", objects)); }

TEST(TiledWorld, IsOneLevelOfItsListedAndMatchedMaps) {
    const Imported world = import_map(
        R"json({"maps": [{"fileName": "west.tmj", "x": -128, "y": 0}], "type": "world",
        "patterns": [{"regexp": "r(\\d+)_(\\d+)\\.tmj", "multiplierX": 128, "multiplierY": 64}]})json",
        {{"west.tmj", world_room("")},
         {"r0_0.tmj", world_room(R"({"name": "spawn", "x": 8, "y": 48})")},
         {"r1_0.tmj", world_room("")},
         {"r1_0.tmj.foothold.json", R"({"entities": [{"type": "coin", "x": 8, "y": 36}]})"},
         {"map.foothold.json", R"({"triggers": [{"type": "goal", "x": 240, "y": 0, "width": 16, "height": 48}]})"}});
    EXPECT_EQ(world.get().bounds, box(-128, 0, 384, 64));
    EXPECT_EQ(world.get().rooms.size(), 3U);
    const Playthrough run = play(world.get(), "120R");
    EXPECT_EQ(run.count(EventType::coin), 1U);
    EXPECT_EQ(run.count(EventType::goal), 1U);
}

TEST(TiledWorld, SaysWhatIsWrongWithAMap) {
    EXPECT_THAT(error_in(R"({"maps": [{"fileName": "gone.tmx"}]})"), HasSubstr("the room `gone.tmx` does not exist"));
    EXPECT_THAT(error_in(R"({"maps": [{"fileName": "b"}]})", {{"b", R"({"maps": [{"fileName": "map"}]})"}}),
                HasSubstr("a Tiled world cannot be a room"));
    EXPECT_THAT(error_in(R"({"patterns": [{"regexp": "("}]})"), HasSubstr("`regexp` is no regular expression"));
    EXPECT_THAT(error_in(R"({"maps": []})"), HasSubstr("has no maps"));
}

TEST(TiledErrors, NameTheFileAndTheLayer) {
    EXPECT_THAT(error_in(tmx_with(R"(<data encoding="csv">1,1,1</data>)")),
                AllOf(HasSubstr("map:4:"), HasSubstr("layer `ground`: `data` has the wrong length: 3 tiles")));
    EXPECT_THAT(error_in(tmx_with(R"(<data encoding="csv">1,1,x,1</data>)")), HasSubstr("has `x` where"));
    EXPECT_THAT(error_in(packed("", "AAA*")), HasSubstr("not base64"));
    EXPECT_THAT(error_in(packed("zlib", "AAAA")), HasSubstr("damaged"));
    EXPECT_THAT(error_in(packed("lzma", "AAAA")), HasSubstr("`lzma` is unknown"));
    EXPECT_THAT(error_in(tiled_map(R"({"type": "tilelayer", "name": "a", "width": 9999, "height": 9999, "data": ""})")),
                HasSubstr("limit of 64,000,000 cells"));
    EXPECT_THAT(error_in(tiled_map(object_layer("walls", R"({"x": 9999999, "width": 5, "height": 5})"))),
                AllOf(HasSubstr("layer `walls`"), HasSubstr("limit of 10,000,000")));
}

TEST(TiledErrors, DataNeverInflatesPastItsDeclaredSize) {
    for (const std::string& bomb : {packed("zlib", "eNrtwTEBAAAAwqD1T20ND6AAAAAAAAAAAAAAAAAAAAAAAAAAeDBOIAAB"),
                                    packed("zstd", "KLUv/WAgTQNxAgA=")}) {
        EXPECT_THAT(error_in(bomb), HasSubstr("layer `ground`: `data` inflates past the declared size of 2 by 2"));
    }
}

TEST(TiledErrors, SayWhatTheFileIsInstead) {
    EXPECT_THAT(error_in(tiled_map(ground_layer, "", R"("orientation": "isometric",)")), HasSubstr("`isometric`"));
    EXPECT_THAT(error_in(R"({"type": "tileset", "tilewidth": 16})"), HasSubstr("open a map that uses it"));
    EXPECT_THAT(error_in(R"({"grid": {"height": 1, "orientation": "orthogonal"}, "type": "tileset"})"),
                HasSubstr("open a map that uses it"));
    EXPECT_THAT(error_in("<html></html>"), HasSubstr("neither a Foothold level"));
    EXPECT_THAT(error_in("<map>\n<layer></map>"), AllOf(HasSubstr("map:2:"), HasSubstr("XML is broken")));
    EXPECT_THAT(error_in("{\"layers\": [\n1 2"), HasSubstr("map:2:"));
}

TEST(TiledErrors, AMissingTilesetMattersOnlyIfItIsUsed) {
    const auto map_with = [](const Rows& rows) {
        return R"({"width": 2, "height": 1, "tilewidth": 16, "tileheight": 16, "layers": [)" +
               tile_layer("ground", rows) +
               R"(], "tilesets": [{"firstgid": 1}, {"firstgid": 5, "source": "gone.tsx"}]})";
    };
    const Imported used = import_map(map_with({"15"}));
    EXPECT_THAT(used.said, HasSubstr("error: layer `ground`: the tileset `gone.tsx` is missing"));
    EXPECT_THAT(used.files, testing::Contains("gone.tsx"));
    EXPECT_THAT(import_map(map_with({"14"})).said, HasSubstr("warning: the tileset `gone.tsx` is missing"));
    EXPECT_THAT(error_in(map_with({"15"}), {{"gone.tsx", "<tileset>\n\n<tile>"}}), HasSubstr("gone.tsx:3:"));
}

TEST(TiledErrors, TemplatesThatReferToEachOther) {
    EXPECT_THAT(error_in(tiled_map(object_layer("things", R"({"template": "a.tj"})")),
                         {{"a.tj", R"({"object": {"template": "b.tx"}})"},
                          {"b.tx", R"(<template><object template="./a.tj"/></template>)"}}),
                HasSubstr("layer `things`: the templates `a.tj` and `b.tx` refer to each other"));
}

TEST(LoadLevel, TellsFormatsByTheirOutermostKeys) {
    const Imported native = import_map(R"(/* "layers": */ {"name": "\"tilesets\":", "view": {"width": 9, "defs": 1},
                                          "layers": 1, "spawn": {"x": 0, "y": 0}})",
                                       {}, {"map", "First", {"ground"}});
    EXPECT_TRUE(native.level);
    EXPECT_FALSE(native.imported);
    EXPECT_THAT(native.said, AllOf(HasSubstr("`--solid` is ignored"), HasSubstr("`--level` is ignored")));
    EXPECT_TRUE(import_map("\xEF\xBB\xBF// a comment\n" + tiled_map(ground_layer)).imported);
}

}  // namespace
}  // namespace foothold
