#include "import/maps.hpp"

// The habits of other games' maps, and the forms in which Tiled saves things.

namespace foothold {
namespace {

using namespace testing_support;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

Entity enemy_with(std::string_view members) {
    return with_objects(fmt::format(R"({{{}, "x": 64, "y": 48}})", members)).get().entities.at(0);
}

/// Imports `map` from a folder that can be listed.
Level level_in_folder(const Files& files, const std::string& map) {
    FileSource source = files_in_memory(files);
    source.list = [&](const std::filesystem::path& /*folder*/) {
        std::vector<std::filesystem::path> all;
        for (const auto& [name, text] : files) all.emplace_back(name);
        return all;
    };
    return load_level({map}, source).level.value();
}

TEST(Habits, AnEnemyThatSaysSoIsSpikyChasesOrHops) {
    EXPECT_FALSE(enemy_with(R"("type": "enemy", "name": "spikey")").stompable);
    EXPECT_FALSE(enemy_with(R"("type": "SpikeEnemy")").stompable);
    EXPECT_EQ(enemy_with(R"("type": "enemy", "properties": {"chase": true})").chase, 96_px);
    EXPECT_EQ(enemy_with(R"("type": "bat", "properties": {"behaviour": "follow"})").chase, 96_px);
    EXPECT_EQ(enemy_with(R"("type": "chaser", "properties": {"chase": 40})").chase, 40_px);
    EXPECT_GT(enemy_with(R"("type": "JumpingSlime")").hop, Speed{});
    EXPECT_THAT(with_objects(R"({"type": "walker", "x": 64, "y": 48, "properties": {"hop": true}})").said,
                Not(HasSubstr("ignored")));
}

TEST(Habits, APlayersSpeedThatIsNoNumberIsNotDroppedInSilence) {
    EXPECT_THAT(with_objects(R"({"type": "spawn", "x": 64, "y": 48, "properties": {"run_speed": "150,5"}})").said,
                HasSubstr("run_speed"));
}

TEST(Habits, AnEnemyThatDeniesThemHasNone) {
    EXPECT_FALSE(enemy_with(R"("type": "frog", "properties": {"canJump": false})").hunts());
    EXPECT_FALSE(enemy_with(R"("type": "enemy", "properties": {"no_chase": true, "jump_sound": 1})").hunts());
    EXPECT_TRUE(enemy_with(R"("type": "spiny", "properties": {"stompable": true})").stompable);
}

TEST(Habits, WallsThatTurnEnemiesAreNoEnemies) {
    for (const std::string_view name : {"Enemy-Stopper", "mob_walls", "MonsterBarriers"}) {
        const Imported map =
            import_map(tiled_map(ground_layer + object_layer(name, R"({"x": 40, "width": 1, "height": 8})")));
        EXPECT_THAT(map.get().entities, IsEmpty()) << name;
        EXPECT_EQ(map.blocks(), Rects{whole_floor}) << name;
    }
}

TEST(Habits, ALayerThatCanBeJumpedThroughIsOneWay) {
    for (const std::string_view name : {"Jump-Through", "collision_thru", "Jumpable Platforms", "drop down ground"}) {
        EXPECT_EQ(import_map(tiled_map(ground_layer + tile_layer(name, {"22"}))).blocks(BlockType::one_way),
                  Rects{box(0, 0, 32, 16)})
            << name;
    }
    EXPECT_THAT(import_map(tiled_map(ground_layer + tile_layer("see through", {"22"}))).blocks(BlockType::one_way),
                IsEmpty());
}

TEST(Habits, TheSpawnsOfOtherThingsAreNoStart) {
    const std::string meteors = object_layer("meteor-spawns", R"({"x": 90, "y": 2}, {"x": 100, "y": 2})");
    EXPECT_FALSE(import_map(tiled_map(ground_layer + meteors)).reading.marks_start);
    const Imported map = import_map(tiled_map(ground_layer + meteors + object_layer("begin", R"({"x": 40, "y": 48})") +
                                              object_layer("final", R"({"x": 96, "width": 8, "height": 48})")));
    EXPECT_EQ(map.get().spawn.x, 34_px);
    EXPECT_EQ(map.triggers(TriggerType::goal), Rects{box(96, 0, 8, 48)});
}

TEST(Habits, WhereADoorArrivesIsNoFinish) {
    const std::string door =
        R"({"type": "door", "x": 112, "y": 16, "width": 16, "height": 32, "properties": {"leads": "exit2"}},)";
    for (const std::string_view point :
         {R"("type": "door")", R"("name": "portal_destination")", R"("name": "exit2")"}) {
        const Imported map = with_objects(fmt::format(R"({} {{{}, "x": 40, "y": 48}})", door, point));
        EXPECT_EQ(map.triggers(TriggerType::goal), Rects{box(112, 16, 16, 32)}) << point;
        EXPECT_EQ(map.get().spawn.x, 34_px) << point;
    }
}

TEST(Habits, StrayTilesOnAFlagLayerAreNoFinish) {
    const Imported map = import_map(tiled_map(ground_layer + tile_layer("flag", {"........", ".......2", "...2...2"})));
    EXPECT_EQ(map.triggers(TriggerType::goal), Rects{box(112, 16, 16, 32)});
}

TEST(Habits, AValueCalledForegroundOnACollisionLayerIsSolid) {
    const Imported map = import_map(R"({"jsonVersion": "1.5.3",
        "defs": {"layers": [{"uid": 1, "intGridValues": [{"value": 1, "identifier": "fg"}, {"value": 2, "identifier": "bg"}]}]},
        "levels": [{"identifier": "A", "pxWid": 32, "pxHei": 32, "layerInstances": [{"__identifier": "Collider",
        "__type": "IntGrid", "layerDefUid": 1, "__gridSize": 16, "__cWid": 2, "__cHei": 2, "intGridCsv": [2, 2, 1, 1]}]}]})");
    EXPECT_EQ(map.blocks(), Rects{box(0, 16, 32, 16)});
}

TEST(TiledForms, AnEnumThatIsSavedAsANumberHasItsName) {
    const Files files{
        {"p.tiled-project", R"({"propertyTypes": [{"name": "Kind", "values": ["none", "lava"]},
            {"name": "Powers", "values": ["wall_jump", "air_jump", "dash"], "valuesAsFlags": true},
            {"name": "Pool", "members": [{"name": "kind", "type": "int", "propertyType": "Kind", "value": 1}]}]})"},
        {"map", tiled_map(ground_layer + object_layer("things", R"({"type": "Pool", "x": 64, "width": 8, "height": 8},
            {"name": "spawn", "x": 8, "y": 48, "properties": [{"name": "abilities", "type": "int", "propertytype": "Powers", "value": 5}]})"))}};
    const Level level = level_in_folder(files, "map");
    EXPECT_EQ(level.triggers.at(0).type, TriggerType::hazard);
    EXPECT_EQ(level.tuning.abilities, (Abilities{Ability::wall_jump, Ability::dash}));
}

TEST(TiledForms, ATilesetsClassGivesItsTilesTheirDefaults) {
    const Files files{
        {"p.tiled-project",
         R"({"propertyTypes": [{"name": "Steps", "members": [{"name": "one_way", "value": true}]}]})"},
        {"map",
         R"({"width": 1, "height": 2, "tilewidth": 16, "tileheight": 16, "tilesets": [{"firstgid": 1, "class": "Steps"}],
            "layers": [)" +
             tile_layer("a", {".", "1"}) + "]}"}};
    EXPECT_EQ(level_in_folder(files, "map").blocks.at(0).type, BlockType::one_way);
}

TEST(TiledForms, AWorldHasPerlsPatternsAndPropertiesOfItsOwn) {
    const Files files{{"M_0_0.tmj", tiled_map(ground_layer)},
                      {"m_1_0.tmj", tiled_map(ground_layer)},
                      {"m_2_0.png", tiny_png},
                      {"a.world", R"json({"patterns": [{"regexp": "(?i)m_(?<x>\\d+)_(?P<y>\\d+)", "multiplierX": 128}],
                          "properties": [{"name": "jump_speed", "value": 400}, {"name": "name", "value": "Deep"}]})json"}};
    const Level level = level_in_folder(files, "a.world");
    EXPECT_EQ(level.bounds.width, 256_px);
    EXPECT_EQ(level.tuning.jump_speed, Speed::whole(400));
    EXPECT_EQ(level.name, "Deep");
}

}  // namespace
}  // namespace foothold
