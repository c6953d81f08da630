#include "import/roles/role_list.hpp"

#include "formats/map_file.hpp"
#include "import/maps.hpp"

namespace foothold {
namespace {

using namespace testing_support;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// A map with its own file, as the editor holds them.
struct Mending {
    explicit Mending(std::string map_text, std::string own = std::string(blank_map_file), std::string level_name = "")
        : text(std::move(map_text)), level(std::move(level_name)), json(map_file_section(std::move(own), level)) {}

    [[nodiscard]] Imported load() const {
        return import_map(text, {{"map.foothold.json", json.text()}}, {"map", level});
    }
    [[nodiscard]] RoleList list() const { return list_roles(load().reading); }
    [[nodiscard]] RoleEntry entry(std::string_view key) const {
        const RoleList all = list();
        return all.at(static_cast<std::size_t>(std::ranges::find(all, key, &RoleEntry::key) - all.begin()));
    }
    void choose(std::string_view key, std::string_view role) { set_role(json, entry(key), role); }

    std::string text;
    std::string level;
    JsonText json;
};

std::vector<std::string> keys_in(const RoleList& list) {
    std::vector<std::string> keys;
    for (const RoleEntry& entry : list) keys.push_back(entry.key);
    return keys;
}

const std::string lava_yard = tiled_map(
    tile_layer("sky", {"4444", "4444", "4444", "4444"}) +
    tile_layer("Ebene", {"........", "....33..", "........", "11221111"}) +
    object_layer("things", R"({"id": 1, "name": "spawn", "x": 8, "y": 48}, {"id": 2, "type": "Blob", "x": 70, "y": 48},
        {"id": 3, "type": "Blob", "x": 90, "y": 48}, {"id": 4, "type": "door", "x": 112, "y": 16, "width": 16, "height": 32})"));

const std::string two_halls = [] {
    const auto hall = [](std::string_view name, int x) {
        return fmt::format(R"({{"identifier": "{0}", "worldX": {1}, "pxWid": 64, "pxHei": 32, "layerInstances": [
            {{"__identifier": "Things", "__type": "Entities", "__gridSize": 16, "entityInstances": [
                {{"__identifier": "Blob", "iid": "{0}-1", "px": [0, 0]}}, {{"__identifier": "Blob", "iid": "{0}-2", "px": [48, 0]}}]}},
            {{"__identifier": "Walls", "__type": "IntGrid", "__gridSize": 16, "__cWid": 4, "__cHei": 2, "__tilesetDefUid": 2,
              "intGridCsv": [0, 0, 0, 0, 1, 1, 1, 2], "autoLayerTiles": [{{"px": [16, 16], "src": [16, 0], "t": 1}}]}}]}},)",
                           name, x);
    };
    return R"({"jsonVersion": "1.5.3", "defs": {"tilesets": [{"uid": 2, "identifier": "Cave", "relPath": "art.png",
        "tileGridSize": 16}]}, "levels": [)" +
           hall("East", 0) + hall("West", 640) + "]}";
}();

TEST(RoleList, HasEveryLayerWithWhatIsOnIt) {
    const Mending map(lava_yard);
    EXPECT_THAT(keys_in(map.list()),
                ElementsAre("things", "things:Blob", "#2", "#3", "things:door", "#4", "things:spawn", "#1", "Ebene",
                            "Ebene:tileset#0", "Ebene:tileset#2", "Ebene:tileset#1", "sky", "sky:tileset#3"));
    EXPECT_EQ(map.entry("#3").parent, 1U);
    EXPECT_TRUE(map.entry("things").is_mixed);

    const RoleEntry tile = map.entry("Ebene:tileset#1");
    EXPECT_EQ(tile.places, Rects{box(32, 48, 32, 16)});
    EXPECT_EQ(tile.count, 2U);
    EXPECT_EQ(tile.picture.value().image.file.filename(), "art.png");
    EXPECT_EQ(tile.picture.value().cut.x, 16);
    EXPECT_EQ(map.entry("sky").places, Rects{box(0, 0, 64, 64)});
}

TEST(RoleList, SaysWhatWasGuessedAndByWhichRule) {
    Mending map(lava_yard);
    const auto reading_of = [&](std::string_view key) { return std::pair(map.entry(key).role, map.entry(key).basis); };
    EXPECT_EQ(reading_of("Ebene"), std::pair(std::string("solid"), RoleBasis::guessed));
    EXPECT_THAT(std::string(map.entry("Ebene").rule), HasSubstr("the most to stand on"));
    EXPECT_EQ(reading_of("#4"), std::pair(std::string("goal"), RoleBasis::guessed));
    EXPECT_EQ(reading_of("#2"), std::pair(std::string("art"), RoleBasis::guessed));
    EXPECT_EQ(reading_of("#1"), std::pair(std::string("spawn"), RoleBasis::said_by_map));
    EXPECT_EQ(map.entry("sky").word, "sky");
    map.choose("Ebene", "solid");
    EXPECT_EQ(reading_of("Ebene"), std::pair(std::string("solid"), RoleBasis::said_by_own_file));
}

TEST(RoleList, APlaceFindsWhatPlaysBeforeWhatIsOnlyDrawn) {
    const RoleList list = Mending(lava_yard).list();
    const auto keys_at = [&](Point place) {
        std::vector<std::string> keys;
        for (const std::size_t at : entries_at(list, place)) keys.push_back(list[at].key);
        return keys;
    };
    EXPECT_THAT(keys_at({40_px, 56_px}), ElementsAre("Ebene:tileset#1", "sky:tileset#3"));
    EXPECT_THAT(keys_at({91_px, 46_px}), ElementsAre("#3"));
    EXPECT_THAT(keys_at({100_px, 4_px}), IsEmpty());
}

TEST(RoleList, AnEnemyInWaterIsFoundBeforeTheWater) {
    const RoleList list = Mending(tiled_map(object_layer("enemies", R"({"id": 1, "width": 20, "height": 20})") +
                                            tile_layer("water", {"22", "22"}) + ground_layer))
                              .list();
    EXPECT_EQ(list.at(entries_at(list, {8_px, 8_px}).at(0)).key, "#1");
}

TEST(RoleList, TilesOfASolidLayerBecomeLavaAndLedges) {
    Mending map(lava_yard);
    map.choose("Ebene:tileset#1", "hazard");
    map.choose("Ebene:tileset#2", "one_way");
    map.choose("Ebene", "solid");
    const Imported mended = map.load();
    EXPECT_EQ(mended.triggers(TriggerType::hazard), Rects{box(32, 48, 32, 16)});
    EXPECT_EQ(mended.blocks(BlockType::one_way), Rects{box(64, 16, 32, 16)});
    EXPECT_EQ(mended.blocks(), (Rects{box(0, 48, 32, 16), box(64, 48, 64, 16)}));
    EXPECT_THAT(mended.said, Not(HasSubstr("warning")));
    EXPECT_EQ(map.entry("Ebene").role, "solid");
}

TEST(RoleList, ATileBecomesSpikesOrASlope) {
    Mending map(tiled_map(tile_layer("ground", {"........", "........", ".2.31...", "11111111"})));
    map.choose("ground:tileset#1", "spikes");
    map.choose("ground:tileset#2", "slope");
    EXPECT_EQ(map.load().triggers(TriggerType::hazard), Rects{box(16, 40, 16, 8)});
    EXPECT_EQ(map.load().get().slopes.at(0).box, box(48, 32, 16, 16));
    EXPECT_EQ(map.entry("ground:tileset#2").role, "slope");
}

TEST(RoleList, OneObjectWinsOverItsClassInAnyOrder) {
    Mending map(lava_yard);
    map.choose("#3", "coin");
    map.choose("things:Blob", "walker");
    EXPECT_EQ(map.entry("#2").role, "walker");
    EXPECT_EQ(map.entry("#3").role, "coin");
    EXPECT_EQ(map.load().get().entities.size(), 2U);
}

TEST(RoleList, EveryChoiceThatIsOfferedTakesEffect) {
    const Mending before(lava_yard);
    for (const std::string_view key : {"Ebene:tileset#1", "sky", "things:Blob", "#4"}) {
        for (const RoleChoice& choice : choices_for(before.entry(key))) {
            Mending map = before;
            map.choose(key, choice.role);
            // Only one of a group can be the start.
            const RoleEntry after = map.entry(key);
            EXPECT_TRUE(after.role == choice.role || (choice.role == "spawn" && after.is_mixed)) << key << choice.role;
        }
    }
    EXPECT_EQ(std::ranges::count(choices_for(before.entry("#2")), "solid", &RoleChoice::role), 0);
}

TEST(RoleList, AChangeKeepsTheRestOfTheTextAndCanBeTakenBack) {
    const std::string own = "{ // mine\n  \"roles\": {\"EBENE\": \"solid\" /* sure */}\n}\n";
    Mending map(lava_yard, own);
    map.choose("Ebene", "one_way");
    EXPECT_EQ(map.json.text(), "{ // mine\n  \"roles\": {\"EBENE\": \"one_way\" /* sure */}\n}\n");

    Mending blank(lava_yard);
    blank.choose("#2", "coin");
    blank.choose("#2", "");
    EXPECT_EQ(blank.json.text(), blank_map_file);
}

TEST(RoleList, LayersThatShareANameAreToldApart) {
    Mending map(
        tiled_map(tile_layer("a", {"1."}, R"("id": 7,)") + tile_layer("a", {".1"}, R"("id": 9,)") + ground_layer));
    map.choose("layer#9", "ladder");
    map.choose("layer#7:tileset#0", "water");
    EXPECT_EQ(map.load().triggers(TriggerType::ladder), Rects{box(16, 0, 16, 16)});
    EXPECT_EQ(map.load().triggers(TriggerType::water), Rects{box(0, 0, 16, 16)});
}

TEST(RoleList, AnObjectWithNoIdGoesByItsPlace) {
    Mending map(tiled_map(ground_layer + object_layer("things", R"({"x": 40, "y": 20}, {"x": 80, "y": 20})")));
    map.choose("things:@80,20", "coin");
    ASSERT_EQ(map.load().get().entities.size(), 1U);
    EXPECT_EQ(map.load().get().entities[0].box.centre().x, 80_px);
}

TEST(RoleList, ATileOrAnObjectThatIsGoneEarnsAWarning) {
    EXPECT_THAT(Mending(lava_yard, R"({"roles": {"#99": "coin"}})").load().said,
                HasSubstr("no tile or object in the map is called `#99`"));
}

TEST(RoleList, TheStartAndTheFinishCanBeReplaced) {
    Mending map(lava_yard, R"({"spawn": {"x": 100, "y": 34}})");
    EXPECT_EQ(map.entry("#1").role, "art");
    map.choose("#2", "spawn");
    EXPECT_EQ(map.load().get().spawn.x, 64_px);

    set_finish(map.json, map.list(), box(0, 0, 16, 32));
    EXPECT_EQ(map.load().triggers(TriggerType::goal), Rects{box(0, 0, 16, 32)});
    set_finish(map.json, map.list(), box(16, 0, 16, 32));
    EXPECT_EQ(map.load().triggers(TriggerType::goal), Rects{box(16, 0, 16, 32)});
}

TEST(RoleList, InAProjectAValueHoldsForEveryLevelAndAnObjectForItsOwn) {
    Mending east(two_halls, std::string(blank_map_file), "East");
    east.choose("Walls:2", "hazard");
    east.choose("#East-2", "coin");
    EXPECT_EQ(east.load().get().entities.size(), 1U);

    const Imported west = Mending(two_halls, east.json.text(), "West").load();
    EXPECT_EQ(west.triggers(TriggerType::hazard), Rects{box(48, 16, 16, 16)});
    EXPECT_THAT(west.get().entities, IsEmpty());
}

TEST(RoleList, ATileThatIsLavaTakesThePlaceOfTheIntGridBelowIt) {
    Mending map(two_halls, std::string(blank_map_file), "East");
    EXPECT_THAT(keys_in(map.list()), AllOf(Contains("Walls"), Contains("tiles#Walls")));
    map.choose("Walls:Cave#1", "hazard");
    EXPECT_EQ(map.load().triggers(TriggerType::hazard), Rects{box(16, 16, 16, 16)});
    EXPECT_EQ(map.load().blocks(), (Rects{box(0, 16, 16, 16), box(32, 16, 32, 16)}));
}

TEST(RoleList, WhatFitChoseStaysAGuessUntilItIsConfirmed) {
    Mending map(lava_yard, R"({"guessed_roles": {"Ebene": "solid"}})");
    EXPECT_EQ(map.entry("Ebene").basis, RoleBasis::guessed);
    map.choose("Ebene", "solid");
    EXPECT_THAT(map.json.text(), Not(HasSubstr("guessed_roles")));
}

}  // namespace
}  // namespace foothold
