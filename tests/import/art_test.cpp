#include "import/maps.hpp"

namespace foothold {
namespace {

using namespace testing_support;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

/// A map whose tile 9 is the first of a second tileset with these members.
Imported with_tileset(std::string_view members, std::string_view layers, Files files = {}, std::string_view more = "") {
    return import_map(
        fmt::format(
            R"({{{} "width": 8, "height": 4, "tilewidth": 16, "tileheight": 16, "layers": [{}], "tilesets": [{{"firstgid": 9, {}}}]}})",
            more, layers, members),
        std::move(files));
}

constexpr std::string_view wide_tiles = R"("image": "art.png", "columns": 2, "tilewidth": 32, "tileheight": 16,)";

TEST(MapArt, ALayerThatOnlyMarksIsNotDrawn) {
    const Rows floor{"........", "........", "........", "22222222"};
    const std::string sky = tile_layer("sky", {"33333333", "33333333", "33333333", "33333333"});
    const Imported marked = import_map(tiled_map(tile_layer("art", {"........", "........", "........", "11111111"}) +
                                                 tile_layer("collision", floor)));
    ASSERT_EQ(marked.pieces().size(), 8U);
    EXPECT_EQ(cut_of(marked.get().scenery.pieces[0]).x, 0_px);
    EXPECT_THAT(marked.get().scenery.shown_blocks, UnorderedElementsAre(whole_floor));

    EXPECT_EQ(import_map(tiled_map(sky + tile_layer("collision", floor))).pieces().size(), 40U)
        << "nothing else shows the floor";
    EXPECT_EQ(import_map(tiled_map(tile_layer("ground", floor, R"("properties": {"Draw": 0},)"))).pieces(), Rects{});
}

TEST(MapArt, ShowsAHazardOnlyWithTilesThatAreMostlyOnHazards) {
    const std::string spikes =
        object_layer("things", R"({"type": "spikes", "x": 32, "y": 32, "width": 32, "height": 16},
                                                         {"type": "one_way", "x": 96, "y": 8, "width": 32, "height": 4})");
    const auto scenery = [&](const std::string& layer) {
        return import_map(tiled_map(layer + ground_layer + spikes), {{"hills.png", "128 by 64"}}).get().scenery;
    };
    EXPECT_THAT(scenery(tile_layer("things", {"....", "....", "..22"})).shown_triggers,
                UnorderedElementsAre(box(32, 32, 32, 16)));
    EXPECT_TRUE(scenery(tile_layer("grass", {"........", "........", "22222222"})).shown_triggers.empty());
    const Scenery under_sky = scenery(R"({"type": "imagelayer", "name": "hills", "image": "hills.png"},)");
    EXPECT_TRUE(under_sky.shown_triggers.empty());
    EXPECT_THAT(under_sky.shown_blocks, UnorderedElementsAre(whole_floor));
}

TEST(MapArt, APaintingOfTheWholeMapShowsItsShapes) {
    const Imported map = import_map(tiled_map(R"({"type": "imagelayer", "name": "level", "image": "all.png"},)" +
                                              object_layer("collision", R"({"y": 48, "width": 8, "height": 4})")),
                                    {{"all.png", "128 by 64"}});
    EXPECT_EQ(map.get().scenery.shown_blocks.size(), 1U);
}

TEST(MapArt, LiftsEnemiesAndSecretsTakeTheirTilesAlong) {
    const Imported map =
        import_map(tiled_map(ground_layer + tile_layer("secret", {".......4"}) + object_layer("things", R"(
        {"type": "one_way", "gid": 2, "x": 0, "y": 16, "properties": {"path": "32,0"}}, {"type": "slime", "gid": 3, "x": 64, "y": 48})")));
    const Level& level = map.get();
    EXPECT_EQ(map.pieces().size(), 8U);
    EXPECT_EQ(cut_of(level.scenery.costumes.at(level.live_blocks.at(0).box).at(0)).x, 16_px);
    EXPECT_EQ(level.scenery.costumes.at(level.entities.at(0).box).at(0).box, box(64, 32, 16, 16));
    EXPECT_TRUE(level.scenery.costumes.contains(map.triggers(TriggerType::secret).at(0)));
}

TEST(MapArt, AForegroundCoversTheHeroUnlessItIsTheGround) {
    const auto last_is_in_front = [](const std::string& layers) {
        return import_map(tiled_map(layers)).get().scenery.pieces.back().in_front;
    };
    const std::string spawn = object_layer("things", R"({"name": "spawn", "x": 8, "y": 48})");
    const Rows vine{"..", "..", "2."};
    EXPECT_TRUE(last_is_in_front(ground_layer + tile_layer("Foreground", vine)));
    EXPECT_TRUE(last_is_in_front(ground_layer + spawn + tile_layer("vines", vine)));
    EXPECT_FALSE(last_is_in_front(spawn + ground_layer + tile_layer("vines", vine)));
    EXPECT_FALSE(last_is_in_front(object_layer("collision", R"({"y": 48, "width": 128, "height": 16})") +
                                  tile_layer("Foreground", {"...", "...", "2..", "111"})));
}

TEST(MapArt, ACaveHasNoDaylightBehindIt) {
    const Level cave =
        import_map(tiled_map(tile_layer("ground", {"11111111", "........", "........", "11111111"}))).get();
    EXPECT_EQ(cave.theme.name, "cavern");
    EXPECT_LT(cave.scenery.background.value(), 0x202020U);
    EXPECT_FALSE(import_map(tiled_map(ground_layer)).get().scenery.background);
}

TEST(MapArt, AnAnimatedTileHasItsFrames) {
    const Imported map = import_map(
        R"(<map width="1" height="1" tilewidth="16" tileheight="16"><tileset firstgid="1" tilewidth="16" tileheight="16">
        <image source="art.png"/><tile id="0"><animation><frame tileid="5" duration="100"/><frame tileid="6" duration="50"/></animation></tile></tileset>
        <layer name="ground"><data encoding="csv">1</data></layer></map>)");
    const SceneryPiece& piece = map.get().scenery.pieces.at(0);
    EXPECT_EQ(cut_of(piece), box(16, 16, 16, 16));
    EXPECT_EQ((*piece.frames).at(1).milliseconds, 50);
}

TEST(MapArt, ATileThatFitsItsCellKeepsItsProportionsAndScalesItsOffset) {
    const std::string fitting = std::string(wide_tiles) + R"("tilerendersize": "grid",)";
    const std::string layers = tile_layer("ground", {"9"}) +
                               object_layer("props", R"({"gid": 9, "x": 32, "y": 64, "width": 64, "height": 64})");
    EXPECT_EQ(with_tileset(fitting + R"("fillmode": "preserve-aspect-fit")", layers).pieces(),
              (Rects{box(0, 4, 16, 8), box(32, 16, 64, 32)}));
    EXPECT_EQ(with_tileset(fitting + R"("tileoffset": {"x": 8, "y": 8})", layers).pieces().at(0), box(4, 8, 16, 16));
}

TEST(MapArt, APictureIsMeasuredAndFoundBesideTheMap) {
    const Imported map =
        with_tileset(R"("tiles": [{"id": 0, "image": "../old/tree.jpg", "imagewidth": 16, "imageheight": 16}])",
                     tile_layer("ground", {".", "9"}), {{"tree.jpg", "8 by 24"}});
    EXPECT_EQ(map.pieces(), Rects{box(0, 8, 8, 24)});
    EXPECT_THAT(map.said, HasSubstr("note: `../old/tree.jpg` is missing, so `tree.jpg` stands in"));
}

TEST(MapArt, ParallaxCountsFromTheMapsOriginAndABlendModeIsDrawnOrWarnedOf) {
    const auto layer = [](std::string_view keys) {
        return with_tileset(wide_tiles, tile_layer("moon", {"9"}, keys), {}, R"("parallaxoriginx": 40,)");
    };
    EXPECT_EQ(layer(R"("parallaxx": 0.25,)").pieces().at(0).x, -30_px);
    EXPECT_EQ(layer(R"("mode": "multiply",)").get().scenery.pieces.at(0).blend, Blend::multiply);
    EXPECT_THAT(layer(R"("mode": "overlay",)").said,
                HasSubstr("warning: the blend mode `overlay` is drawn as `normal`"));
}

}  // namespace
}  // namespace foothold
