#include "import/load_level.hpp"
#include "import/maps.hpp"

namespace foothold {
namespace {

using namespace testing_support;
using testing::HasSubstr;

std::string int_grid(std::string_view name, const Rows& rows, std::string_view more = "") {
    return fmt::format(R"({{{} "__identifier": "{}", "__type": "IntGrid", "layerDefUid": 1, "__gridSize": 16,
                           "__cWid": {}, "__cHei": {}, "intGridCsv": {}}},)",
                       more, name, rows.front().size(), rows.size(), numbers_of(rows));
}

std::string entities(std::string_view list) {
    return fmt::format(
        R"({{"__identifier": "Entities", "__type": "Entities", "__gridSize": 16, "entityInstances": [{}]}},)", list);
}

/// 64 px each way.
std::string level(std::string_view name, std::string_view layers, int x = 0, int y = 0) {
    return fmt::format(
        R"({{"identifier": "{0}", "iid": "iid-{0}", "worldX": {1}, "worldY": {2}, "pxWid": 64, "pxHei": 64,
                           "layerInstances": [{3}]}},)",
        name, x, y, layers);
}

std::string project(std::string_view levels, std::string_view more = "") {
    return fmt::format(R"({{{} "jsonVersion": "1.5.3", "levels": [{}], "defs": {{
        "tilesets": [{{"uid": 2, "relPath": "art.png", "tileGridSize": 16,
                      "enumTags": [{{"enumValueId": "Spikes", "tileIds": [3]}}]}}],
        "layers": [{{"uid": 1, "intGridValues": [
            {{"value": 2, "identifier": "ladder"}}, {{"value": 1, "identifier": "walls"}},
            {{"value": 3, "identifier": "light"}}, {{"value": 4, "identifier": null}},
            {{"value": 5, "identifier": "Platform"}}, {{"value": 6, "identifier": "coin"}}]}}]}}}})",
                       more, levels);
}

const std::string floor_grid = int_grid("Collisions", {"....", "....", "....", "1111"});

/// Plays until a door is taken, and returns the level beyond with the player where the game puts them.
Level beyond_door(const std::string& text, const Level& from, std::string_view keys) {
    const Playthrough run = play(from, keys);
    const auto taken =
        std::ranges::find_if(run.events, [](const auto& it) { return it.second.type == EventType::door; });
    if (taken == run.events.end()) throw std::logic_error("no door was taken");
    const Trigger& door = from.triggers.at(taken->second.index);
    Level next = import_map(text, {}, follow_reference({"map"}, door.to, files_in_memory({{"map", text}}))).get();
    next.spawn = run.last().position + door.offset.value();
    return next;
}

TEST(Ldtk, NotEveryValueIsAWall) {
    const std::string text = project(level("A", int_grid("Collisions", {"34..", "55.2", "...2", "1111"})));
    const Imported map = import_map(text);
    EXPECT_EQ(map.blocks(), Rects{box(0, 48, 64, 16)});
    EXPECT_EQ(map.blocks(BlockType::one_way), Rects{box(0, 16, 32, 16)});
    EXPECT_EQ(map.triggers(TriggerType::ladder), Rects{box(48, 16, 16, 32)});
    EXPECT_THAT(map.said, HasSubstr("only drawn: value `light`, value `Collisions:4`"));

    EXPECT_EQ(import_map(text, {}, {"map", "", {"Collisions:4", "LIGHT"}}).blocks(), Rects{box(0, 0, 32, 16)});
    EXPECT_EQ(import_map(text, {}, {"map", "", {"Collisions"}}).blocks(),
              (Rects{box(16, 0, 16, 16), box(0, 48, 64, 16)}));
}

TEST(Ldtk, NotEveryIntGridIsCollision) {
    EXPECT_EQ(import_map(project(level("A", floor_grid + int_grid("Background", {"1111"})))).blocks(),
              Rects{box(0, 48, 64, 16)});
}

TEST(Ldtk, ALayerHasItsOwnGridAndOffset) {
    const Imported map =
        import_map(project(level("A", int_grid("Walls", {"11"}, R"("__gridSize": 8, "__pxTotalOffsetY": 20,)"))));
    EXPECT_EQ(map.blocks(), Rects{box(0, 20, 16, 8)});
    EXPECT_EQ(map.get().tuning.width, 6_px);
}

TEST(Ldtk, EntitiesStandOnTheirPivotsAndTakeOurKeysAsFields) {
    const Imported map = import_map(project(level("A", entities(R"(
        {"__identifier": "Player", "px": [24, 48], "__pivot": [0.5, 1], "width": 20, "height": 20},
        {"__identifier": "Solid", "iid": "lift", "px": [32, 0], "__grid": [2, 0], "width": 16, "height": 8, "fieldInstances": [
            {"__identifier": "Path", "__value": [{"cx": 3, "cy": 1}]}, {"__identifier": "Wait", "__value": null}]},
        {"__identifier": "Switch", "px": [0, 0], "fieldInstances": [{"__identifier": "targets", "__value": [{"entityIid": "lift"}]}]},
        {"__identifier": "Door", "px": [48, 32], "fieldInstances": [{"__identifier": "Destination", "__value": "B"}]})") +
                                                           floor_grid) +
                                            level("B", floor_grid, 500)));
    const Level& got = map.get();
    EXPECT_EQ(got.spawn, (Point{18_px, 34_px}));
    EXPECT_EQ(got.live_blocks.at(0).travel.path.stops(), (std::vector{Point{48_px, 16_px}}));
    EXPECT_EQ(*got.triggers.at(0).signal.targets, std::vector{*got.live_blocks[0].link.id});
    EXPECT_EQ(got.triggers.at(1).to, "map#B");
}

TEST(Ldtk, TheFirstLayerIsDrawnLastAndTagsCount) {
    const Imported map = import_map(project(
        level("A",
              R"({"__identifier": "Tiles", "__type": "Tiles", "__gridSize": 16, "__tilesetDefUid": 2, "__opacity": 0.5,
            "gridTiles": [{"px": [48, 32], "src": [48, 0], "t": 3, "f": 2}]},)" +
                  int_grid("Collisions", {"6...", "....", "....", "1111"}, R"("__tilesetDefUid": 2, "autoLayerTiles": [
            {"px": [0, 0], "src": [16, 0]}, {"px": [32, 48], "src": [0, 0]}],)"))));
    const std::vector<SceneryPiece>& pieces = map.get().scenery.pieces;
    ASSERT_EQ(pieces.size(), 2U) << "the coin takes its tile along";
    EXPECT_EQ(pieces[0].box, box(32, 48, 16, 16));
    EXPECT_TRUE(pieces[1].mirror_y && !pieces[1].mirror_x);
    EXPECT_EQ(pieces[1].opacity, 0.5F);
    EXPECT_EQ(map.triggers(TriggerType::hazard), Rects{box(48, 40, 16, 8)});
}

TEST(Ldtk, ListsAndFindsTheLevelsOfEveryWorld) {
    const std::string text =
        project("", R"("worlds": [{"identifier": "One", "levels": [)" + level("A", floor_grid) +
                        R"(]}, {"identifier": "Two", "levels": [)" + level("A", "") +
                        R"({"identifier": "B", "layerInstances": null, "externalRelPath": "levels/b.ldtkl"}]}],)");
    EXPECT_EQ(load_level({"map"}, files_in_memory({{"map", text}})).level_names, (Rows{"One/A", "Two/A", "B"}));
    EXPECT_EQ(load_level({"map"}, files_in_memory({{"map", tiled_map(ground_layer)}})).level_names, Rows{});
    EXPECT_EQ(import_map(text).blocks().size(), 1U);
    EXPECT_EQ(import_map(text, {}, {"map", "two/a"}).blocks().size(), 0U);
    EXPECT_THAT(import_map(text, {}, {"map", "C"}).said,
                HasSubstr("choose from --level One/A, --level Two/A, --level B"));

    std::string external = level("B", floor_grid);
    external.pop_back();
    const Imported map = import_map(text, {{"levels/b.ldtkl", external}}, {"map", "B"});
    EXPECT_EQ(map.blocks().size(), 1U);
    EXPECT_THAT(map.files, testing::Contains("levels/b.ldtkl"));
    EXPECT_THAT(import_map(text, {}, {"map", "B"}).said,
                HasSubstr("error: the level file `levels/b.ldtkl` is missing"));
    EXPECT_THAT(import_map(external).said, HasSubstr("open the project's `.ldtk` file with --level B"));
}

TEST(Ldtk, DataOfTheWrongLengthNamesItsLayer) {
    EXPECT_THAT(
        import_map(project(level("A", int_grid("Collisions", {"11", "1"})))).said,
        HasSubstr("error: layer `Collisions`: `intGridCsv` has the wrong length: 3 cells, where 2 by 2 makes 4"));
}

TEST(Ldtk, AFieldThatWasNeverSetSaysNothing) {
    const std::string door = entities(R"({"__identifier": "Door", "px": [48, 32], "fieldInstances": [
        {"__identifier": "locked", "__value": false}, {"__identifier": "crumble", "__value": 0}, {"__identifier": "lock", "__value": 0}]})");
    const Imported alone = import_map(project(level("A", door + floor_grid)));
    EXPECT_EQ(alone.triggers(TriggerType::goal), Rects{box(48, 32, 16, 16)});
    EXPECT_THAT(alone.said, testing::Not(HasSubstr("warning")));
    EXPECT_EQ(
        import_map(project(level("A", door + floor_grid) + level("B", floor_grid, 64))).triggers(TriggerType::goal),
        Rects{})
        << "between rooms it is a gate";
}

/// With these definitions, and a floor that has art.
Imported ldtk_with(std::string_view definitions, std::string_view layers, std::string_view of_level = "") {
    return import_map(fmt::format(
        R"({{"jsonVersion": "1.5.3", "defs": {{{} "tilesets": [{{"uid": 2, "relPath": "art.png", "tileGridSize": 16,
        "enumTags": [{{"enumValueId": "Stone", "tileIds": [1]}}]}}, {{"uid": 3, "relPath": "art.png", "tileGridSize": 32}}]}},
        "levels": [{{{} "identifier": "A", "pxWid": 64, "pxHei": 64, "layerInstances": [{}]}}]}})",
        definitions, of_level, layers));
}

TEST(LdtkArt, AnEntitysTileIsDrawnByItsMode) {
    const auto pieces = [](std::string_view mode) {
        const Imported map = ldtk_with(
            fmt::format(
                R"("entities": [{{"uid": 7, "tileRenderMode": "{}", "nineSliceBorders": [4, 4, 4, 4], "tileOpacity": 0.25}}],)",
                mode),
            entities(
                R"({"__identifier": "Rug", "defUid": 7, "px": [0, 0], "width": 40, "height": 12, "__tile": {"tilesetUid": 2, "srcRect": [16, 0, 16, 16]}})") +
                floor_grid);
        return map.get().scenery.pieces;
    };
    EXPECT_EQ(pieces("FitInside").at(0).box, box(0, 0, 12, 12));
    EXPECT_EQ(pieces("FitInside").at(0).opacity, 0.25F);
    EXPECT_EQ(pieces("FullSizeUncropped").at(0).box, box(0, 0, 16, 16));
    EXPECT_EQ(cut_of(pieces("FullSizeCropped").at(0)), box(16, 0, 16, 12));
    EXPECT_EQ(cut_of(pieces("Cover").at(0)), box(16, 0, 16, 5));
    EXPECT_EQ(pieces("Repeat").back().box, box(32, 0, 8, 12));
    const std::vector<SceneryPiece> frame = pieces("NineSlice");
    ASSERT_EQ(frame.size(), 18U);
    EXPECT_EQ(std::pair(frame[7].box, cut_of(frame[7])), std::pair(box(36, 8, 4, 4), box(28, 12, 4, 4)));
}

TEST(LdtkArt, ALayerHasItsPivotAndItsParallax) {
    const auto piece = [](std::string_view keys) {
        return ldtk_with(fmt::format(R"("layers": [{{"uid": 5, {}}}],)", keys),
                         R"({"__identifier": "Far", "__type": "Tiles", "layerDefUid": 5, "__gridSize": 16,
            "__tilesetDefUid": 3, "gridTiles": [{"px": [32, 32], "src": [0, 0]}]},)" +
                             floor_grid)
            .pieces()
            .at(0);
    };
    EXPECT_EQ(piece(R"("tilePivotX": 1, "tilePivotY": 1)"), box(16, 16, 32, 32));
    EXPECT_EQ(piece(R"("parallaxFactorX": 0.5)"), box(16, 32, 32, 32)) << "in its place when the view is on x = 32";
    EXPECT_EQ(piece(R"("parallaxFactorX": 0.5, "parallaxFactorY": 0.5, "parallaxScaling": true)"), box(16, 16, 16, 16));
}

TEST(LdtkArt, ABackgroundRepeatsAndIsNoPaintingOfTheGround) {
    const Scenery scenery =
        ldtk_with(
            "", floor_grid,
            R"("bgRelPath": "art.png", "bgPos": "Repeat", "__bgPos": {"topLeftPx": [0, 0], "scale": [1, 1], "cropRect": [0, 0, 64, 64]},)")
            .get()
            .scenery;
    EXPECT_TRUE(scenery.pieces.at(0).repeats_x && scenery.pieces.at(0).repeats_y);
    EXPECT_TRUE(scenery.shown_blocks.empty());
}

TEST(LdtkArt, RulesOfAnotherLayerDressItsValuesAndTheirTagsMakeNoWalls) {
    const Imported map = ldtk_with(
        R"("layers": [{"uid": 1, "identifier": "Grid", "intGridValues": [{"identifier": "wall"}, {"identifier": "coin"}]}, {"uid": 5, "autoSourceLayerDefUid": 1}],)",
        R"({"__identifier": "Art", "__type": "AutoLayer", "layerDefUid": 5, "__gridSize": 16, "__tilesetDefUid": 2, "autoLayerTiles": [
            {"px": [0, 0], "src": [0, 0], "t": 0}, {"px": [32, 0], "src": [16, 0], "t": 1}]},)" +
            int_grid("Grid", {"2...", "....", "....", "1111"}));
    EXPECT_EQ(map.blocks(), Rects{box(0, 48, 64, 16)});
    EXPECT_EQ(map.pieces(), Rects{box(32, 0, 16, 16)});
    EXPECT_TRUE(map.get().scenery.costumes.contains(map.get().entities.at(0).box));
}

TEST(Ldtk, ItsOwnFileHasASectionForEachLevel) {
    const std::string text =
        project(level("A", int_grid("Collisions", {"3...", "....", "....", "1111"})) + level("B", floor_grid, 500));
    const Files files{{"map.foothold.json", R"({"player": {"run_speed": 50, "gravity": 900}, "roles": {"light": "coin"},
        "levels": {"B": {"player": {"run_speed": 70}, "entities": [{"type": "saw", "x": 40, "y": 0}]}, "C": {}}})"}};
    const Imported a = import_map(text, files);
    const Imported b = import_map(text, files, {"map", "b"});
    EXPECT_EQ(a.get().entities.at(0).type, EntityType::coin);
    EXPECT_EQ(std::pair(a.get().tuning.run_speed, b.get().tuning.run_speed),
              std::pair(Speed::whole(50), Speed::whole(70)));
    EXPECT_EQ(b.get().tuning.gravity, Acceleration::whole(900));
    EXPECT_EQ(b.get().entities.at(0).origin.item, 0);
    EXPECT_THAT(b.said, HasSubstr("map.foothold.json:2:"));
    EXPECT_THAT(b.said, HasSubstr("warning: the map has no level `C`"));
}

TEST(LdtkEdges, LeadIntoALevelThatOverlaps) {
    const std::string text = project(level("West", floor_grid) +
                                     level("East", int_grid("Collisions", {"1...", "1...", "1...", "1111"}), 48));
    const Level east = beyond_door(text, import_map(text).get(), "60R");
    EXPECT_EQ(east.name, "East");
    EXPECT_NEAR(east.spawn.x.to_double(), 18, 1.5);
}

TEST(LdtkEdges, DoNotJoinStagesThatEachHaveAStartAndAFinish) {
    const std::string stage =
        entities(R"({"__identifier": "Start", "px": [0, 32]}, {"__identifier": "Finish", "px": [48, 32]})") +
        int_grid("Collisions", {"....", "....", "....", "1..1"});
    EXPECT_EQ(import_map(project(level("A", stage) + level("B", stage, 0, 64))).triggers(TriggerType::door), Rects{});
}

TEST(LdtkEdges, LeadSidewaysAndBack) {
    const std::string text =
        project(level("West", floor_grid) + level("East", int_grid("Collisions", {"....", "....", "1111"}), 64, 16));
    const Level east = beyond_door(text, import_map(text).get(), "60R");
    EXPECT_EQ(east.name, "East");
    EXPECT_EQ(east.spawn.y, 18_px);
    EXPECT_LE(east.spawn.x, 3_px);
    EXPECT_FALSE(play(east, "30").states.back().finished);

    const Level west = beyond_door(text, east, "30L");
    EXPECT_EQ(west.name, "West");
    EXPECT_GE(west.spawn.x, 49_px);
    EXPECT_FALSE(play(west, "30").states.back().finished);
}

TEST(LdtkEdges, LeadDownAndUpALadder) {
    const std::string text = project(level("Top", entities(R"({"__identifier": "Player", "px": [16, 32]})") +
                                                      int_grid("Collisions", {"....", "....", "....", "1211"})) +
                                     level("Cellar", int_grid("Collisions", {"2111", "2...", "2...", "1111"}), 16, 64));
    const Level cellar = beyond_door(text, import_map(text).get(), "60D");
    EXPECT_EQ(cellar.spawn.x, 2_px);
    EXPECT_FALSE(play(cellar, "60D").states.back().finished);

    const Level top = beyond_door(text, cellar, "30U");
    EXPECT_EQ(top.name, "Top");
    const Playthrough climb = play(top, "40U");
    EXPECT_FALSE(climb.states.back().finished);
    EXPECT_LT(climb.last().position.y, 34_px);
}

TEST(LdtkEdges, AreOnlyWhereBothSidesAreOpen) {
    const std::string walled = int_grid("Collisions", {"1...", "1...", "1...", "1111"});
    EXPECT_EQ(import_map(project(level("A", floor_grid) + level("B", walled, 64) + level("C", "", 0, 64) +
                                 level("D", "", -64, -64)))
                  .triggers(TriggerType::door),
              Rects{});
}

TEST(LdtkEdges, ABrokenNeighbourCostsOnlyTheWayThere) {
    const Imported map =
        import_map(project(level("A", floor_grid) +
                           R"({"identifier": "B", "worldX": 64, "pxWid": 64, "pxHei": 64, "externalRelPath": "b"})"),
                   {{"b", "{\"oops"}});
    EXPECT_TRUE(map.level);
    EXPECT_THAT(map.said, HasSubstr("warning: no edge leads to the level `B`"));
}

TEST(LdtkEdges, InAHorizontalLayoutTheRightEdgeLeadsOn) {
    const Imported map = import_map(project(level("A", floor_grid, -1, -1) + level("B", floor_grid, -1, -1),
                                            R"("worldLayout": "LinearHorizontal",)"));
    EXPECT_EQ(map.get().triggers.at(0).to, "map#B");
    EXPECT_TRUE(play(map.get(), "60R").states.back().finished);
}

}  // namespace
}  // namespace foothold
