#include "editor/model/map_edits.hpp"

#include "editor/model/role_tree.hpp"
#include "formats/map_file.hpp"
#include "import/maps.hpp"

namespace foothold::editor {
namespace {

using namespace testing_support;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string yard_map = tiled_map(tile_layer("Ebene", {"........", "........", "........", "11221111"}) +
                                       object_layer("things", R"({"id": 1, "name": "spawn", "x": 8, "y": 48},
        {"id": 2, "type": "Blob", "x": 70, "y": 40}, {"id": 3, "type": "Blob", "x": 90, "y": 40},
        {"id": 4, "type": "goal", "x": 112, "y": 16, "width": 16, "height": 32})"));

class MapEdits : public testing::Test {
protected:
    static Workbench open(std::string own, const std::string& map = yard_map) {
        return Workbench(Document({{"map.tmj.foothold.json"}}, std::move(own),
                                  files_in_memory({{"map.tmj", map}, {"art.png", tiny_png}})));
    }
    [[nodiscard]] const Document& document() const { return bench.document(); }
    [[nodiscard]] const RoleList& roles() const { return document().roles(); }
    [[nodiscard]] std::size_t entry(std::string_view key) const {
        return static_cast<std::size_t>(std::ranges::find(roles(), key, &RoleEntry::key) - roles().begin());
    }
    [[nodiscard]] std::vector<std::string> keys_of(const std::vector<std::size_t>& entries) const {
        std::vector<std::string> keys;
        keys.reserve(entries.size());
        for (const std::size_t at : entries) keys.push_back(roles()[at].key);
        return keys;
    }

    Workbench bench = open(std::string(blank_map_file));
    const Point lava{40_px, 56_px};
    const Point blob{70_px, 40_px};
};

TEST_F(MapEdits, AClickMeansOneTileButAWholeClass) {
    EXPECT_THAT(keys_of(subjects_at(roles(), lava)), ElementsAre(testing::EndsWith("#1"), "Ebene"));
    EXPECT_THAT(keys_of(subjects_at(roles(), blob)), ElementsAre("things:Blob", "#2", "things"));
    EXPECT_THAT(subjects_at(roles(), {40_px, 8_px}), IsEmpty());
}

TEST_F(MapEdits, AnObjectWithARoleOfItsOwnComesBeforeItsClass) {
    ASSERT_TRUE(give_role(bench, entry("#2"), "coin"));
    EXPECT_THAT(keys_of(subjects_at(roles(), blob)), ElementsAre("#2", "things:Blob", "things"));
}

TEST_F(MapEdits, AClassWhoseNamesRepeatIsListedByName) {
    bench = open("{}", tiled_map(ground_layer + object_layer("things", R"(
        {"id": 1, "type": "Bounds", "name": "Reset", "x": 70, "y": 40}, {"id": 2, "type": "Bounds", "name": "Reset", "x": 90, "y": 40},
        {"id": 3, "type": "Bounds", "name": "Turn", "x": 30, "y": 40})")));
    ASSERT_TRUE(give_role(bench, subjects_at(roles(), blob).front(), "coin"));
    EXPECT_EQ(document().level().entities.size(), 2U);
}

TEST_F(MapEdits, ARoleIsOneStepAndCanBeTakenBack) {
    const std::size_t tile = subjects_at(roles(), lava).front();
    EXPECT_THAT(explain_role(roles()[tile]), HasSubstr("Solid, guessed: The map does not say what is solid"));
    ASSERT_TRUE(give_role(bench, tile, "hazard"));
    EXPECT_THAT(explain_role(roles()[tile]), HasSubstr("Deadly, said by you"));
    EXPECT_THAT(document().level().triggers, Contains(testing::Field(&Trigger::type, TriggerType::hazard)));

    ASSERT_TRUE(give_role(bench, tile, ""));
    EXPECT_EQ(roles()[tile].role, "solid");
    bench.undo();
    bench.undo();
    EXPECT_EQ(document().json().text(), blank_map_file);
}

TEST_F(MapEdits, TheGamesKindsAreOfferedAsRoles) {
    bench = open(R"({"kinds": {"brute": {"type": "walker", "hits": 3}}})");
    const std::size_t blobs = entry("things:Blob");
    ASSERT_TRUE(give_role(bench, blobs, roles_to_offer(document(), roles()[blobs]).back().role));
    ASSERT_EQ(document().level().entities.size(), 2U);
    EXPECT_EQ(document().level().entities[0].hits, Count{3});
}

TEST_F(MapEdits, TheStartAndTheFinishLandOnTheGround) {
    ASSERT_TRUE(place_landmark(bench, landmark_at(document(), Landmark::Type::start, {56_px, 4_px})));
    ASSERT_TRUE(place_landmark(bench, landmark_at(document(), Landmark::Type::finish, {24_px, 60_px})));
    const std::vector<Landmark> landmarks = landmarks_of(document());
    ASSERT_EQ(landmarks.size(), 2U);
    EXPECT_EQ(landmarks[0].box.centre().x, 56_px);
    EXPECT_EQ(landmarks[1].box.centre().x, 24_px);
    for (const Landmark& landmark : landmarks) EXPECT_EQ(landmark.box.bottom(), 48_px);
}

TEST_F(MapEdits, TheListUnfoldsOnlyForWhatWasLastRevealed) {
    RoleTree tree;
    const std::vector<std::size_t> usual = tree.rows(roles());
    EXPECT_THAT(keys_of(usual), ElementsAre("things", "things:Blob", "things:goal", "things:spawn", "Ebene"));
    tree.reveal(roles(), entry("#3"));
    EXPECT_THAT(keys_of(tree.rows(roles())), Contains("#3"));
    tree.reveal(roles(), entry("things:goal"));
    EXPECT_EQ(tree.rows(roles()), usual);
    tree.toggle(roles(), entry("things"));
    EXPECT_THAT(keys_of(tree.rows(roles())), ElementsAre("things", "Ebene"));
}

}  // namespace
}  // namespace foothold::editor
