// The `player` and the `kinds` of a pack, in levels, rooms and maps; and crates and plates in maps.

#include "import/maps.hpp"

namespace foothold {
namespace {

using namespace testing_support;
using testing::HasSubstr;

const std::string brutish_pack =
    R"({"levels": ["map"], "player": {"run_speed": 100, "jump_speed": 300, "abilities": ["dash"]},
    "kinds": {"brute": {"type": "walker", "width": 30, "height": 20, "speed": 90, "hits": 3},
              "big_gem": {"type": "coin", "targets": ["gate"]},
              "brick": {"width": 8, "height": 4, "breakable": true}}})";

Imported load_in_pack(const std::string& name, std::string text, Files files = {}) {
    files.emplace("pack.json", brutish_pack);
    files.emplace(name, std::move(text));
    return import_map("", std::move(files), {name});
}

std::string with_a_brute(std::string_view more = "") {
    return fmt::format(R"({{{} "spawn": {{"x": 0, "y": 0}}, "entities": [{{"type": "brute", "x": 50, "y": 0}}]}})",
                       more);
}

Imported map_in_pack(std::string_view objects, Files files = {}, std::string_view more = "") {
    files.emplace("pack.json", brutish_pack);
    return import_map(tiled_map(ground_layer + object_layer("things", objects), "", more), std::move(files));
}

TEST(PackDefaults, ALevelTakesThemKeyByKey) {
    const Imported level =
        load_in_pack("one.json", with_a_brute(R"("player": {"jump_speed": 250, "preset": "classic"},)"));
    const Level in_full = level_from(R"({"spawn": {"x": 0, "y": 0},
        "player": {"preset": "classic", "run_speed": 100, "jump_speed": 250, "abilities": ["dash"]},
        "entities": [{"type": "walker", "x": 50, "y": 0, "width": 30, "height": 20, "speed": 90, "hits": 3}]})");
    EXPECT_EQ(fingerprint(level.get()), fingerprint(in_full));
    EXPECT_THAT(level.files, testing::Contains("pack.json"));
    EXPECT_EQ(load_in_pack("one.json", with_a_brute()).get().tuning.jump_speed, Speed::whole(300));
    EXPECT_FALSE(load_in_pack("one.json", with_a_brute(R"("player": {"abilities": []},)"))
                     .get()
                     .tuning.abilities.has(Ability::dash));
}

TEST(PackDefaults, ComeFromTheNearestPackUpToTwoFoldersAbove) {
    EXPECT_TRUE(load_in_pack("a/b/one.json", with_a_brute()).level);
    EXPECT_FALSE(load_in_pack("a/b/c/one.json", with_a_brute()).level);
    EXPECT_FALSE(load_in_pack("a/one.json", with_a_brute(), {{"a/pack.json", R"({"levels": ["one.json"]})"}}).level);
}

TEST(PackDefaults, AnEditionTakesNeither) {
    EXPECT_THAT(load_in_pack("earlier/one.json", with_a_brute()).said, HasSubstr("`type` cannot be `brute`"));
    const std::string plain = R"({"spawn": {"x": 0, "y": 0}})";
    EXPECT_EQ(load_in_pack("earlier/one.json", plain, {{"earlier/pack.json", brutish_pack}}).get().tuning, Tuning{});
    // A game may itself be called `earlier`.
    EXPECT_TRUE(import_map("", {{"earlier/pack.json", brutish_pack}, {"earlier/one.json", with_a_brute()}},
                           {"earlier/one.json"})
                    .level);
}

TEST(PackDefaults, OnlyAnErrorInThemStopsALevel) {
    const auto beside = [](const std::string& pack) {
        return load_in_pack("one.json", R"({"spawn": {"x": 0, "y": 0}})", {{"pack.json", pack}});
    };
    EXPECT_THAT(beside(R"({"player": {"gravity": "much"}})").said,
                testing::StartsWith("pack.json:1:24: error: `gravity`"));
    EXPECT_FALSE(beside(R"({"levels": [1 2], "player": {}})").level);
    EXPECT_TRUE(beside(R"({"levels": [1 2]})").level);
    EXPECT_EQ(beside(R"({"levels": 7, "player": {"health": 2}})").get().tuning.health.value, 2);
}

TEST(PackDefaults, ARoomSeesTheNearestKindOfAName) {
    const std::string wing =
        R"({{"kinds": {{"brute": {{"type": "walker", "hits": {}}}}}, "rooms": [{{"file": "cell.json", "x": 0, "y": 0}}]}})";
    const Imported level = load_in_pack(
        "one.json", R"({"spawn": {"x": 0, "y": 0}, "rooms": [{"file": "cell.json", "x": 0, "y": 0},
            {"file": "east.json", "x": 100, "y": 0}, {"file": "west.json", "x": 200, "y": 0}]})",
        {{"cell.json", R"({"player": {"run_speed": 100}, "entities": [{"type": "brute", "x": 50, "y": 0}]})"},
         {"east.json", fmt::format(fmt::runtime(wing), 4)},
         {"west.json", fmt::format(fmt::runtime(wing), 5)}});
    std::vector<int> hits;
    for (const Entity& brute : level.get().entities) hits.push_back(brute.hits.value);
    EXPECT_THAT(hits, testing::ElementsAre(3, 4, 5));
    EXPECT_THAT(level.said, testing::Not(HasSubstr("`player` is ignored")));
}

TEST(KindsInMaps, AClassIsAKindAndWhatTheObjectSaysWins) {
    const Imported map = map_in_pack(R"({"type": "brute", "x": 40, "y": 48, "point": true},
        {"type": "brute", "x": 80, "y": 32, "width": 10, "height": 16, "properties": {"speed": 50}},
        {"type": "brick", "x": 20, "y": 8, "point": true, "properties": {"blink": "1,0.5"}},
        {"type": "BigGem", "x": 100, "y": 8, "point": true},
        {"type": "solid", "name": "gate", "x": 120, "y": 0, "width": 8, "height": 48})");
    Level level = map.get();
    std::ranges::sort(level.entities, {}, [](const Entity& it) { return it.box.x; });
    std::ranges::sort(level.live_blocks, {}, [](const LiveBlock& it) { return it.box.x; });
    ASSERT_EQ(level.entities.size(), 3U) << map.said;
    EXPECT_EQ(level.entities[0].box, box(25, 28, 30, 20));
    EXPECT_EQ(level.entities[0].travel.speed, Speed::whole(90));
    EXPECT_EQ(level.entities[1].box, box(80, 32, 10, 16));
    EXPECT_EQ(level.entities[1].travel.speed, Speed::whole(50));
    EXPECT_EQ(level.entities[1].hits.value, 3);
    EXPECT_THAT(*level.entities[2].signal.targets, testing::ElementsAre("gate"));
    ASSERT_EQ(level.live_blocks.size(), 2U);
    EXPECT_EQ(level.live_blocks[0].box, box(16, 4, 8, 4));
    EXPECT_TRUE(level.live_blocks[0].breakable);
    EXPECT_EQ(level.live_blocks[0].blink, (Blink{60, 30}));
}

TEST(KindsInMaps, ServeForTilesLayersAndRoles) {
    const std::string layers = ground_layer + tile_layer("a", {"2.......", "........"}) +
                               tile_layer("b", {"..33....", "........"}, R"("class": "brick",)") +
                               tile_layer("c", {".....4..", "........"});
    const Imported map =
        import_map(tiled_map(layers, R"({"id": 1, "type": "brick"})"),
                   {{"pack.json", brutish_pack},
                    {"map.foothold.json", R"({"kinds": {"ice": {"grip": 0.5}}, "roles": {"c": "ice"}})"}});
    std::vector<std::pair<Rect, bool>> blocks;
    for (const LiveBlock& block : map.get().live_blocks) blocks.emplace_back(block.box, block.breakable);
    EXPECT_THAT(blocks,
                testing::ElementsAre(std::pair(box(0, 0, 16, 16), true), std::pair(box(32, 0, 16, 16), true),
                                     std::pair(box(48, 0, 16, 16), true), std::pair(box(80, 0, 16, 16), false)));
    EXPECT_EQ(map.blocks(), Rects{whole_floor});
}

TEST(KindsInMaps, AnLdtkEntityIsOne) {
    const Imported map =
        import_map(R"({"jsonVersion": "1.5.3", "defs": {}, "levels": [{"identifier": "A", "pxWid": 99, "pxHei": 64,
        "layerInstances": [{"__identifier": "Entities", "__type": "Entities", "__gridSize": 16, "entityInstances": [
            {"__identifier": "Solid", "px": [0, 48], "__pivot": [0, 0], "width": 99, "height": 16},
            {"__identifier": "Brute", "px": [40, 28], "__pivot": [0, 0], "width": 30, "height": 20},
            {"__identifier": "Crate", "px": [80, 32], "__pivot": [0, 0], "width": 16, "height": 16}]}]}]})",
                   {{"pack.json", brutish_pack}});
    ASSERT_EQ(map.get().entities.size(), 2U) << map.said;
    EXPECT_EQ(map.get().entities[0].hits.value, 3);
    EXPECT_EQ(map.get().entities[1].type, EntityType::crate);
}

TEST(KindsInMaps, ThePacksPlayerComesAfterTheMapAndItsOwnFile) {
    const Tuning tuning =
        map_in_pack("", {}, R"("properties": {"jump_speed": 250, "abilities": "wall_jump"},)").get().tuning;
    EXPECT_EQ(tuning.run_speed, Speed::whole(100));
    EXPECT_EQ(tuning.jump_speed, Speed::whole(250));
    EXPECT_FALSE(tuning.abilities.has(Ability::dash));
    const Tuning classic =
        map_in_pack("", {{"map.foothold.json", R"({"player": {"preset": "classic"}})"}}).get().tuning;
    EXPECT_EQ(classic.run_speed, Speed::whole(100));
    EXPECT_EQ(classic.coyote_ticks, 0);
}

TEST(CratesInMaps, AnObjectOfThatClassIsPushedOntoAPlate) {
    const Imported map = with_objects(R"({"type": "crate", "x": 20, "y": 32, "width": 16, "height": 16},
        {"type": "plate", "x": 40, "y": 44, "width": 24, "height": 4, "properties": {"targets": "gate", "action": "off"}},
        {"type": "plate", "x": 70, "y": 44, "width": 24, "height": 4},
        {"type": "solid", "name": "gate", "x": 120, "y": 0, "width": 8, "height": 48})");
    EXPECT_EQ(map.get().entities.at(0).type, EntityType::crate);
    EXPECT_EQ(map.triggers(TriggerType::plate), Rects{box(40, 44, 24, 4)});
    EXPECT_EQ(map.get().triggers.at(0).signal.action, SwitchAction::off);
    EXPECT_THAT(map.said, testing::Not(HasSubstr("left out")));
}

TEST(CratesInMaps, ThoseOfOtherGamesStayWallsAndPictures) {
    const std::string crate = R"({"type": "crate", "x": 20, "y": 32, "width": 16, "height": 16})";
    const std::string cells = tile_layer("ground", {"........", "........", "..2.....", "11111111"});
    for (const std::string& layers :
         {cells, ground_layer + object_layer("collision", crate), ground_layer + object_layer("background", crate),
          ground_layer +
              object_layer("things", R"({"type": "crate", "width": 9, "height": 9, "properties": {"solid": true}})")}) {
        EXPECT_TRUE(import_map(tiled_map(layers, R"({"id": 1, "type": "crate"})")).get().entities.empty()) << layers;
    }
}

TEST(CratesInMaps, CountTowardsTheLimitWithThoseOfOtherRooms) {
    const auto with_crates = [](std::size_t crates) {
        return tiled_map(ground_layer + tile_layer("boxes", {std::string(crates, '2')}));
    };
    const Files roles{{"map.foothold.json", R"({"roles": {"boxes": "crate"}})"}};
    EXPECT_THAT(import_map(with_crates(max_bodies + 1), roles).said,
                HasSubstr("error: the level has more than the limit of 5,000"));
    Files files = roles;
    files["two.json"] =
        R"({"spawn": {"x": 0, "y": -99}, "rooms": [{"file": "map", "x": 0, "y": 0}, {"file": "map", "x": 0, "y": 99}]})";
    EXPECT_THAT(import_map(with_crates(max_bodies / 2 + 1), files, {"two.json"}).said, HasSubstr("limit of 5,000"));
}

}  // namespace
}  // namespace foothold
