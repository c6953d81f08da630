#include "import/maps.hpp"
#include "import/meaning/vocabulary.hpp"

namespace foothold {
namespace {

using namespace testing_support;
using importing::Role;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST(Vocabulary, FindsTheTellingWordOfAName) {
    const std::map<std::string_view, Role> expected{{"COLLISIONS", Role::solid},
                                                    {"groundlayer", Role::solid},
                                                    {"Background Collision", Role::solid},
                                                    {"player_collision", Role::solid},
                                                    {"Foreground walls", Role::solid},
                                                    {"background", Role::scenery},
                                                    {"BGWalls", Role::scenery},
                                                    {"Wall_shadows", Role::scenery},
                                                    {"no-collision", Role::scenery},
                                                    {"collision(one way)", Role::one_way},
                                                    {"GroundSpikes2", Role::spikes},
                                                    {"killzone", Role::hazard},
                                                    {"spawnpoint", Role::spawn},
                                                    {"start flag", Role::spawn},
                                                    {"enemy_spawn", importing::role_of(EntityType::walker)},
                                                    {"Enemies", importing::role_of(EntityType::walker)},
                                                    {"player exit", Role::goal},
                                                    {"checkpoint flag", Role::checkpoint},
                                                    {"Win", Role::goal},
                                                    {"Dead", Role::hazard},
                                                    {"killing_floor", Role::hazard},
                                                    {"path for enemy", Role::scenery},
                                                    {"enemy paths", Role::scenery},
                                                    {"exitArrowSign", Role::scenery},
                                                    {"deep water", Role::water},
                                                    {"Pinchos", Role::spikes},
                                                    {"LevelTrigger", Role::goal},
                                                    {"Tile Layer 1", Role::none},
                                                    {"monkey", Role::none},
                                                    {"starter", Role::none}};
    for (const auto& [name, role] : expected)
        EXPECT_EQ(name_of(importing::meaning_of_name(name).role), name_of(role)) << name;
    EXPECT_EQ(importing::meaning_of_property("isSolid").role, Role::solid);
    EXPECT_EQ(importing::meaning_of_property("solidColor").role, Role::none);
}

TEST(Solids, APropertyOutweighsAName) {
    const Imported map = import_map(tiled_map(
        tile_layer("background", {"1"}) + tile_layer("walls", {"..22"}) + tile_layer("main", {"....", "1112"}),
        R"({"id": 0, "properties": [{"name": "collides", "value": true}]})"));
    EXPECT_EQ(map.blocks(), Rects{box(0, 16, 48, 16)});
    EXPECT_THAT(map.said, AllOf(HasSubstr("solid: `collides` tiles on layer `main`"),
                                HasSubstr("only drawn: layer `background`, layer `walls`")));
}

TEST(Solids, OneMarkedCrateDoesNotUnmakeTheGround) {
    const Imported map = import_map(
        tiled_map(ground_layer + tile_layer("things", {"2"}), R"({"id": 1, "properties": {"solid": true}})"));
    EXPECT_EQ(map.blocks(), (Rects{box(0, 0, 16, 16), whole_floor}));
}

TEST(Solids, AHiddenCollisionLayerMakesTheRestArt) {
    const std::string collision = tile_layer("collision", {"..", "11"}, R"("visible": false,)");
    const Imported covered = import_map(tiled_map(ground_layer + tile_layer("platforms", {"1.", "11"}) + collision));
    EXPECT_EQ(covered.get().blocks.size(), 1U);
    EXPECT_EQ(covered.blocks(), Rects{box(0, 16, 32, 16)});

    const Imported apart = import_map(tiled_map(tile_layer("platforms", {"...11"}) + collision));
    EXPECT_EQ(apart.blocks(BlockType::one_way), Rects{box(48, 0, 32, 16)});
}

TEST(Solids, AFewMarkedTilesDoNotUnmakeTheRestOfTheirLayer) {
    const Rows rows{"2.......", "11111111", "11111111"};
    for (const auto& [layer, mark] : {std::pair{"collision", R"("solid": true)"}, {"main", R"("slope": "2_2")"}}) {
        const std::string tile = fmt::format(R"({{"id": 1, "properties": {{{}}}}})", mark);
        EXPECT_EQ(import_map(tiled_map(tile_layer(layer, rows), tile)).blocks(),
                  (Rects{box(0, 0, 16, 16), box(0, 16, 128, 32)}))
            << layer;
    }
}

TEST(Solids, AGroupSpeaksForItsLayers) {
    const auto group = [](std::string_view name, const std::string& layer) {
        return fmt::format(R"({{"type": "group", "name": "{}", "layers": [{}]}},)", name, layer);
    };
    EXPECT_EQ(import_map(tiled_map(group("Background", tile_layer("walls", {"1"})) + ground_layer)).blocks(),
              Rects{whole_floor});
    EXPECT_EQ(import_map(tiled_map(group("Collision", tile_layer("trees", {"1"})))).blocks(), Rects{box(0, 0, 16, 16)});
}

TEST(Solids, WhereTheMapDoesNotSayItGuessesAndListsTheFlags) {
    const std::string text = tiled_map(tile_layer("Tile Layer 1", {"111", "111"}) + tile_layer("top", {"...", "11."}));
    const Imported guessed = import_map(text);
    EXPECT_EQ(guessed.blocks(), Rects{box(0, 16, 32, 16)});
    EXPECT_THAT(guessed.said, HasSubstr(R"(one or more of: --solid top, --solid "Tile Layer 1")"));

    const Imported told = import_map(text, {}, {"map", "", {"tile layer 1"}});
    EXPECT_EQ(told.blocks(), Rects{box(0, 0, 48, 32)});
    EXPECT_THAT(told.said, Not(HasSubstr("guess")));
    EXPECT_THAT(import_map(text, {}, {"map", "", {"tip"}}).said,
                AllOf(HasSubstr("error: `--solid` names `tip`"), HasSubstr("--solid top")));
}

TEST(Roles, ASpikeThatCollidesIsStillASpikeAndFacesAwayFromItsSupport) {
    const Imported map = import_map(tiled_map(tile_layer("main", {"1111", "22..", ".22.", "1111"}), R"(
        {"id": 0, "properties": {"collides": true}}, {"id": 1, "properties": {"collides": true, "isSpike": true}})"));
    EXPECT_EQ(map.blocks().size(), 2U);
    EXPECT_EQ(map.triggers(TriggerType::hazard), (Rects{box(16, 40, 32, 8), box(0, 16, 32, 8)}));
}

TEST(Roles, AShapeOnACoinDoesNotMakeItSolid) {
    const Imported map = import_map(tiled_map(ground_layer + tile_layer("coins", {"22"}),
                                              R"({"id": 1, "objectgroup": {"objects": [{"width": 9, "height": 9}]}})"));
    EXPECT_EQ(map.blocks(), Rects{whole_floor});
    ASSERT_EQ(map.get().entities.size(), 2U);
    EXPECT_EQ(map.get().entities[1].box, box(20, 4, 8, 8));
}

TEST(Roles, ADoorIsTheGoalOnlyIfNothingSurerIs) {
    const std::string door = R"({"type": "door", "x": 64, "y": 16, "width": 16, "height": 32},)";
    EXPECT_EQ(with_objects(door).triggers(TriggerType::goal), Rects{box(64, 16, 16, 32)});
    EXPECT_EQ(with_objects(door + R"({"name": "Exit", "x": 120, "y": 48})").triggers(TriggerType::goal),
              Rects{box(112, 16, 16, 32)});
    EXPECT_EQ(with_objects(door + R"({"name": "player", "x": 70, "y": 48})").triggers(TriggerType::goal), Rects{});
}

TEST(Ladders, AreCappedWhereTheyComeUpThroughAFloor) {
    const Imported map = import_map(tiled_map(tile_layer("ground", {"........", "112111..", "..2....2", "11111111"}) +
                                                  object_layer("things", R"({"name": "spawn", "x": 8, "y": 16})"),
                                              R"({"id": 1, "type": "ladder"})"));
    EXPECT_EQ(map.triggers(TriggerType::ladder), (Rects{box(32, 16, 16, 32), box(112, 32, 16, 16)}));
    EXPECT_EQ(map.blocks(BlockType::one_way), Rects{box(32, 16, 16, 4)});
    EXPECT_LT(play(map.get(), "22R").last().position.y, 3_px);
}

TEST(Slopes, AreWalkedUpAndDownWithoutLeavingTheGround) {
    const Imported map = import_map(tiled_map(object_layer("collision", R"({"name": "spawn", "x": 8, "y": 64},
        {"polygon": [{"x": 0, "y": 64}, {"x": 24, "y": 64}, {"x": 56, "y": 32}, {"x": 64, "y": 32},
                     {"x": 96, "y": 64}, {"x": 128, "y": 64}, {"x": 128, "y": 70}, {"x": 0, "y": 70}]})")));
    ASSERT_EQ(map.get().slopes.size(), 2U);
    EXPECT_EQ(map.get().slopes[0].box, box(24, 32, 32, 32));
    EXPECT_EQ(map.get().slopes[1].slope, Side::left);
    const Playthrough run = play(map.get(), "60R");
    EXPECT_GE(run.rise(), 31_px);
    EXPECT_GT(run.last().position.x, 110_px);
    for (Ticks tick = 1; tick <= 60; ++tick) EXPECT_TRUE(run.at(tick).grounded) << tick;
}

TEST(Slopes, AWallThatLeansALittleIsStillAWall) {
    const Imported map = import_map(tiled_map(object_layer("collision", R"({"name": "spawn", "x": 8, "y": 48},
        {"polygon": [{"x": 0, "y": 48}, {"x": 40, "y": 47}, {"x": 44, "y": 0}, {"x": 60, "y": 64}, {"x": 0, "y": 64}]})")));
    EXPECT_LT(play(map.get(), "60R").rise(), 2_px);
}

TEST(Slopes, ATileWithNoShapeRisesTowardsItsNeighbour) {
    const Imported map = import_map(tiled_map(tile_layer("ground", {".21", "111"}), R"({"id": 1, "type": "slope"})"));
    EXPECT_EQ(map.get().slopes.at(0).box, box(16, 0, 16, 16));
    EXPECT_EQ(map.get().slopes.at(0).slope, Side::right);
}

TEST(Slopes, OfAnySteepnessUpToTwoInOneAreWalkedUp) {
    for (const std::string_view shape : {"polygon", "polyline"}) {
        for (const int width : {18, 30, 32, 64}) {
            const Imported map = with_objects(fmt::format(R"({{"name": "spawn", "x": 8, "y": 48}},
                {{"type": "solid", "y": 48, "width": 128, "height": 16}}, {{"type": "solid", "x": 24, "y": 48,
                "{0}": [{{"x": 0, "y": 0}}, {{"x": {1}, "y": -32}}, {{"x": 104, "y": -32}}, {{"x": 104, "y": 0}}]}})",
                                                          shape, width));
            EXPECT_LT(play(map.get(), "70R").last().position.y, 3_px) << shape << width;
        }
    }
}

TEST(Slopes, AOneWayHillHasNoLedgeInsideAndOneThatMovesBecomesSteps) {
    const std::string hill =
        R"("x": 24, "y": 48, "polygon": [{"x": 0, "y": 0}, {"x": 64, "y": -32}, {"x": 64, "y": 8}, {"x": 0, "y": 8}]})";
    const Imported still = with_objects(R"({"type": "one_way", )" + hill);
    EXPECT_EQ(still.get().slopes.at(0).type, BlockType::one_way);
    EXPECT_EQ(still.blocks(BlockType::one_way), Rects{});
    const Imported moving = with_objects(R"({"type": "solid", "properties": {"path": "0,-8"}, )" + hill);
    EXPECT_TRUE(moving.get().slopes.empty());
    EXPECT_EQ(moving.get().live_blocks.size(), 16U);
}

TEST(Ladders, LeadThroughASolidFloorButNotIntoTheGround) {
    const Imported map = import_map(tiled_map(
        tile_layer("ground", {"........", "1111111.", "........", "11111111"}) +
        object_layer(
            "things",
            R"({"name": "spawn", "x": 40, "y": 48}, {"type": "ladder", "x": 36, "y": 16, "width": 8, "height": 48})")));
    EXPECT_THAT(map.blocks(), testing::UnorderedElementsAre(box(0, 16, 33, 16), box(47, 16, 65, 16), whole_floor));
    EXPECT_LT(play(map.get(), "40U").last().position.y, 3_px);
}

TEST(Roles, APropertysWordsCountWithAnEnginesPrefix) {
    const auto is_solid = [](std::string_view property) {
        return with_objects(fmt::format(R"({{"x": 64, "width": 8, "height": 8, "properties": {{{}}}}})", property))
                   .blocks()
                   .size() == 2;
    };
    for (const std::string_view yes :
         {R"("ge_collide": true)", R"("body": {"isSolid": true})", R"("collisionEnabled": 1)", R"("blocked": "")"})
        EXPECT_TRUE(is_solid(yes)) << yes;
    for (const std::string_view no : {R"("ge_collide": false)", R"("ignore_collision": true)",
                                      R"("enemy_collide": true)", R"("solidColor": true)", R"("max_collisions": 4)"})
        EXPECT_FALSE(is_solid(no)) << no;
}

TEST(Roles, ALabelIsNotWhatItTellsOf) {
    const Imported map = with_objects(R"({"name": "lava ahead", "type": "text", "x": 8, "width": 8, "height": 8},
        {"type": "ExitSign", "x": 32, "width": 8, "height": 8}, {"type": "keyHint", "x": 48}, {"type": "door", "x": 96, "width": 8, "height": 8})");
    EXPECT_EQ(map.triggers(TriggerType::hazard), Rects{});
    EXPECT_EQ(map.triggers(TriggerType::goal), Rects{box(96, 0, 8, 8)});
    EXPECT_TRUE(map.get().entities.empty());
    EXPECT_EQ(map.reading.goal_signs, Rects{box(32, 0, 8, 8)});
}

TEST(Roles, TheLaterPartsAreReadButNotAnotherGamesOfTheSameName) {
    const Imported map =
        import_map(tiled_map(ground_layer + tile_layer("Water", {"....", "2222"}) + object_layer("things", R"(
        {"type": "power", "x": 8, "y": 8, "properties": {"abilities": "dash"}}, {"type": "power", "x": 30, "y": 8},
        {"type": "cannon", "x": 64, "y": 48, "properties": {"facing": "right", "period": 3}},
        {"type": "npc", "x": 80, "y": 48, "properties": {"lines": "Hello, you.|Bye"}},
        {"type": "character", "name": "player", "x": 110, "y": 48},
        {"type": "wind", "x": 0, "width": 8, "height": 8, "properties": {"push": "0,-90"}},
        {"type": "lava", "x": 20, "width": 40, "height": 8, "properties": {"path": "0,16", "duration": 4}})")));
    const std::string text = write_level(map.get());
    for (const std::string_view line :
         {R"("abilities": ["dash"])", R"("facing": "right", "period": 3)", R"("lines": ["Hello, you.", "Bye"])",
          R"("push": {"x": 0, "y": -90})", R"("width": 40, "height": 8, "path": [{"x": 20, "y": 16}], "speed": 60})"})
        EXPECT_THAT(text, HasSubstr(std::string(line)));
    EXPECT_EQ(map.get().entities.size(), 3U);
    EXPECT_EQ(map.triggers(TriggerType::water), Rects{box(0, 16, 64, 16)});
    EXPECT_EQ(map.get().spawn.x, 104_px);
}

TEST(Roles, PortalsThatReferToEachOtherAreNoGoals) {
    const Imported map = with_objects(R"({"name": "spawn", "x": 24, "y": 48},
        {"id": 1, "type": "Portal", "x": 16, "y": 32, "width": 16, "height": 16, "properties": [{"name": "other", "type": "object", "value": 2}]},
        {"id": 2, "type": "Portal", "x": 96, "y": 32, "width": 16, "height": 16})");
    EXPECT_EQ(map.triggers(TriggerType::goal), Rects{});
    EXPECT_EQ(play(map.get(), "2 1U 5").last().position.x, 98_px);
    EXPECT_EQ(play(map.get(), "2 1U 5 1U 5").last().position.x, 18_px);
}

TEST(Roles, APlatformWithASpeedAndNoPathIsWarnedOf) {
    EXPECT_THAT(with_objects(R"({"type": "platform", "width": 32, "height": 8, "properties": {"speed": 40}})").said,
                HasSubstr("warning: this block seems meant to move"));
}

TEST(Solids, FloatingPlatformsBesideOtherGroundAreOneWay) {
    EXPECT_EQ(import_map(tiled_map(ground_layer + tile_layer("Platforms", {"...", "222"}))).blocks(BlockType::one_way),
              Rects{box(0, 16, 48, 16)});
    EXPECT_EQ(import_map(tiled_map(ground_layer + tile_layer("Platforms", {"22", "22"}))).blocks(BlockType::one_way),
              Rects{});
    EXPECT_EQ(import_map(tiled_map(tile_layer("Platforms", {"...", "222"}))).blocks(BlockType::one_way), Rects{});
}

TEST(Solids, AShapeCalledPlatformStaysOneWayOverAGroundOfShapes) {
    const Imported map = import_map(tiled_map(object_layer("block", R"({"y": 48, "width": 128, "height": 16})") +
                                              object_layer("platform", R"({"y": 16, "width": 48, "height": 16})")));
    EXPECT_EQ(map.blocks(BlockType::one_way), Rects{box(0, 16, 48, 16)});
}

TEST(Solids, LargeNamelessShapesJoinAGroundOfShapes) {
    const Imported map =
        import_map(tiled_map(object_layer("Ground", R"({"y": 48, "width": 128, "height": 16})") +
                             object_layer("Chimneys", R"({"x": 64, "y": 16, "width": 16, "height": 32})") +
                             object_layer("Moths", R"({"x": 32, "y": 32, "width": 16, "height": 16})") +
                             object_layer("Triggers", R"({"x": 96, "width": 16, "height": 48})")));
    EXPECT_EQ(map.blocks(), (Rects{box(64, 16, 16, 32), whole_floor}));
}

TEST(Spawn, IsALoneSpawnerUnlessThatGivesSomethingElse) {
    EXPECT_EQ(with_objects(R"({"type": "spawner", "x": 100, "y": 48})").get().spawn.x, 94_px);
    const Imported map = with_objects(R"({"type": "spawn", "name": "potion_box", "x": 60, "y": 48},
        {"type": "spawner", "x": 40, "y": 48, "properties": {"what": "bat"}},
        {"type": "door", "x": 0, "y": 16, "width": 16, "height": 32},
        {"type": "door", "name": "main", "x": 96, "y": 16, "width": 16, "height": 32, "properties": {"to": "hall"}})");
    EXPECT_EQ(map.get().spawn, (Point{98_px, 34_px}));
    EXPECT_EQ(map.triggers(TriggerType::goal), Rects{box(0, 16, 16, 32)});
    EXPECT_EQ(map.get().entities.at(0).type, EntityType::flyer);
}

TEST(Spawn, IsNotChosenOnTopOfAWall) {
    EXPECT_EQ(import_map(tiled_map(tile_layer("ground", {"........", "1.......", "1.......", "11111111"}))).get().spawn,
              (Point{18_px, 34_px}));
}

TEST(Spawn, IsChosenOnTheLeftThoughThatFloorIsOffTheGrid) {
    const Imported map = import_map(tiled_map(object_layer("ground", R"({"y": 39.5, "width": 64, "height": 24.5},
        {"x": 64, "y": 48, "width": 64, "height": 16})")));
    EXPECT_EQ(map.get().spawn, (Point{2_px, 25.5_px}));
}

TEST(Spawn, StandsOnASlopeThatItIsMarkedIn) {
    const Imported map = with_objects(R"({"name": "spawn", "x": 64, "y": 32},
        {"type": "solid", "x": 0, "y": 16, "width": 128, "height": 32, "properties": {"slope": "right"}})");
    EXPECT_EQ(map.get().spawn.x, 58_px);
    EXPECT_NEAR(map.get().spawn.y.to_double(), 16.5, 0.01);
}

TEST(Spawn, IsMovedOutOfTheGround) {
    EXPECT_EQ(with_objects(R"({"name": "player", "x": 32, "y": 40, "width": 16, "height": 16})").get().spawn,
              (Point{34_px, 34_px}));
    EXPECT_THAT(with_objects(R"({"name": "player", "x": -900, "y": 40})").said,
                HasSubstr("warning: the spawn is outside"));
}

TEST(Spawn, IsChosenClearOfPocketsAndHazards) {
    const Imported map = import_map(tiled_map(tile_layer("ground", {"11111111", ".1......", ".122....", "11111111"}),
                                              R"({"id": 1, "type": "lava"})"));
    EXPECT_EQ(map.get().spawn, (Point{82_px, 34_px}));
    EXPECT_THAT(map.said, HasSubstr("note: the map marks no spawn, so the player starts at 82, 34"));
}

TEST(Scale, FollowsTheTileSize) {
    const Imported map = import_map(R"({"width": 2, "height": 2, "tilewidth": 70, "tileheight": 70,
        "tilesets": [{"firstgid": 1}], "layers": [)" +
                                    tile_layer("ground", {"..", "11"}) + tile_layer("coins", {"1"}) + "]}");
    EXPECT_EQ(map.get().tuning, scaled({}, 70.0 / 16));
    EXPECT_EQ(map.get().entities.at(0).box, box(17.5, 17.5, 35, 35));
}

TEST(OwnKeys, ReachEveryPart) {
    const Imported map = with_objects(
        R"(
        {"id": 1, "type": "one_way", "x": 16, "y": 8, "width": 16, "height": 4, "properties": [
            {"name": "path", "type": "object", "value": 2}, {"name": "Speed", "value": 30}, {"name": "start", "value": "Switch"}]},
        {"id": 2, "x": 0, "y": 0, "polyline": [{"x": 5, "y": 5}, {"x": 25, "y": 5}]},
        {"type": "switch", "x": 0, "y": 0, "width": 8, "height": 8, "properties": [
            {"name": "targets", "type": "object", "value": 1}, {"name": "once", "value": true}]},
        {"type": "key", "name": "brass", "x": 40, "y": 20},
        {"type": "solid", "x": 90, "y": 0, "width": 8, "height": 48, "properties": {"lock": "brass"}},
        {"type": "saw", "x": 64, "y": 8, "width": 6, "height": 6, "properties": {"path": "0,10 -5,10", "wait": 1}},
        {"type": "checkpoint", "x": 50, "y": 32, "width": 8, "height": 16, "properties": {"active": false}},
        {"x": 70, "y": 32, "width": 8, "height": 16, "text": {"text": "Mind the saw"}},
        {"type": "door", "x": 110, "y": 32, "width": 8, "height": 16, "properties": {"to": "map", "offset": "1,2"}},
        {"type": "spawn", "x": 8, "y": 48, "properties": {"abilities": "dash, WallJump", "height": 10}})",
        R"("properties": {"name": "Mill", "theme": "cavern", "view_width": 320, "player": {"preset": "classic"}},)");
    const std::string text = write_level(map.get());
    for (const std::string_view line :
         {R"("name": "Mill",)", R"("theme": "cavern",)", R"("view": {"width": 320, "height": 180},)",
          R"("preset": "classic",)", R"("height": 10,)", R"("abilities": ["wall_jump", "dash"])",
          R"("type": "one_way", "path": [{"x": 36, "y": 8}], "speed": 30, "start": "switch"})",
          R"("targets": ["object-1"], "once": true})", R"({"id": "brass", "type": "key", "x": 34, "y": 14})",
          R"("lock": "brass"})", R"("height": 6, "path": [{"x": 64, "y": 18}, {"x": 59, "y": 18}], "wait": 1})",
          R"("height": 16, "active": false})", R"("text": "Mind the saw"})",
          R"("to": "map", "offset": {"x": 1, "y": 2}})"}) {
        EXPECT_THAT(text, HasSubstr(std::string(line)));
    }
    EXPECT_THAT(map.said, Not(HasSubstr("warning")));
}

TEST(OwnKeys, OnALayerTheyApplyToEachOfItsTiles) {
    const Imported map =
        import_map(tiled_map(tile_layer("ground", {"..", "11"}, R"("properties": {"crumble": 0.5},)")));
    ASSERT_EQ(map.get().live_blocks.size(), 2U);
    EXPECT_EQ(map.get().live_blocks[0].crumble_ticks, 30);
}

TEST(OwnKeys, ThoseOfAnotherGameEarnAtMostAWarning) {
    const Imported map = with_objects(R"(
        {"type": "Enemy", "x": 100, "y": 48, "properties": {"speed": "fast", "damage": 3, "health": 2}},
        {"type": "switch", "x": 0, "y": 0, "width": 8, "height": 8, "properties": {"targets": "lamp"}},
        {"type": "solid", "x": 40, "y": 0, "width": 8, "height": 8, "properties": {"crumbel": 1}},
        {"name": "portal", "x": 60, "y": 48, "properties": {"to": "castle"}})",
                                      R"("properties": {"gravity": 9.8},)");
    EXPECT_EQ(map.get().tuning, Tuning{});
    EXPECT_EQ(map.get().entities.at(0).type, EntityType::walker);
    EXPECT_EQ(map.triggers(TriggerType::goal).size(), 1U);
    EXPECT_THAT(map.said, AllOf(HasSubstr("a property is ignored: `speed`"), HasSubstr("`targets` names `lamp`"),
                                HasSubstr("did you mean `crumble`"), HasSubstr("name it `player_gravity`"),
                                HasSubstr("it is a goal instead"), Not(HasSubstr("health"))));
}

}  // namespace
}  // namespace foothold
