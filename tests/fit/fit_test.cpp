#include "fit/fit.hpp"

#include "import/maps.hpp"
#include "sim/jump_measures.hpp"

namespace foothold {
namespace {

using namespace testing_support;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

/// 20 by 10 tiles. `rows` are the lowest ones.
std::string low_layer(std::string_view name, Rows rows) {
    rows.insert(rows.begin(), 10 - rows.size(), std::string(20, '.'));
    return tile_layer(name, rows);
}

const std::string flat = low_layer("ground", {"11111111111111111111"});
constexpr std::string_view start = R"({"name": "spawn", "x": 24, "y": 144},)";
const std::string start_and_goal =
    std::string(start) + R"({"name": "goal", "x": 288, "y": 112, "width": 16, "height": 32})";

std::string course(const std::string& layers, std::string_view objects) {
    return fmt::format(
        R"({{"width": 20, "height": 10, "tilewidth": 16, "tileheight": 16, "tilesets": [{{"firstgid": 1}}], "layers": [{}]}})",
        layers + object_layer("things", objects));
}

std::string walled(int tiles) {
    Rows rows(static_cast<std::size_t>(tiles), "..........11........");
    rows.emplace_back(20, '1');
    return course(low_layer("ground", rows), start_and_goal);
}

struct Fitted : Fit {
    Imported map;
};

Fitted fitted(const std::string& text, Files files = {}) {
    files.emplace("map", text);
    const Fit fit = fit_map({"map"}, files_in_memory(files), {.seconds = usual_fit_seconds});
    if (fit.after) files["map.foothold.json"] = *fit.after;
    return {fit, import_map(text, files)};
}

TEST(Fit, AMapThatPlaysGetsNoFile) {
    const Fitted fit =
        fitted(course(flat + low_layer("trees", {"..2.......2.........", "...................."}), start_and_goal));
    EXPECT_TRUE(fit.finishes);
    EXPECT_FALSE(fit.after);
    EXPECT_THAT(fit.guesses, ElementsAre());
    EXPECT_EQ(why_unplayable(fit.map.get()), "");
}

TEST(Fit, AFloorThatWasOnlyDrawnBecomesSolid) {
    const std::string text =
        course(low_layer("Ebene", {"11111111111111111111"}) +
                   low_layer("collision", {"..........22........", "....................", "...................."}),
               start_and_goal);
    EXPECT_THAT(why_unplayable(import_map(text).get()), HasSubstr("nothing to stand on"));
    const Fitted fit = fitted(text);
    EXPECT_THAT(fit.choices, ElementsAre(AllOf(HasSubstr("`Ebene` is solid too"), HasSubstr("never stands"))));
    EXPECT_EQ(fit.after, "{\n  \"format\": 1,\n  \"guessed_roles\": {\"Ebene\": \"solid\"}\n}\n");
    EXPECT_EQ(fit.map.blocks().size(), 2U);
}

TEST(Fit, AWrongGuessAtTheFloorIsSwapped) {
    Rows specks(6, ".....2.2.2.2.2.2.2.2");
    for (std::size_t row = 0; row < specks.size(); row += 2) specks[row] = std::string(20, '.');
    const std::string text = course(tile_layer("A", specks) + low_layer("B", {"11111111111111111111"}), start_and_goal);
    ASSERT_EQ(import_map(text).reading.guessed_floor, "A");
    EXPECT_EQ(fitted(text).map.blocks(), Rects{box(0, 144, 320, 16)});
}

LABELLED_TEST(slow, Fit, SaysWhichOfTheFloorTheStartAndTheFinishAreGuesses) {
    const std::string text = course(low_layer("Ebene", {"11111111111111111111"}), "");
    const Fitted fit = fitted(text);
    EXPECT_THAT(fit.guesses, ElementsAre(HasSubstr("the floor, which is layer `Ebene`"), HasSubstr("the start"),
                                         HasSubstr("the finish")));
    EXPECT_THAT(fitted(text, {{"map.foothold.json", fit.after.value()}}).guesses,
                testing::Contains(HasSubstr("the floor")));
    EXPECT_THAT(fitted(course(flat, start)).guesses, ElementsAre(HasSubstr("the finish")));
}

LABELLED_TEST(slow, Fit, PutsNeitherTheStartNorTheFinishOnARoof) {
    // The hall has a skylight, and its roof goes on further than its floor.
    const std::string hall =
        low_layer("ground", {"111111..111111111111", "1..............11111", "1..............11111",
                             "1..............11111", "11111111111111111111"});
    for (const std::string_view objects : {start, std::string_view()}) {
        const Fitted fit = fitted(course(hall, objects));
        EXPECT_EQ(fit.map.get().spawn.y, 130_px);
        const Rect goal = fit.map.triggers(TriggerType::goal).at(0);
        EXPECT_TRUE(contains(box(208, 96, 48, 48), goal));
    }
}

LABELLED_TEST(slow, Fit, GroundAboveACellarIsNoRoofIfTheStartIsMarkedThere) {
    const std::string field = low_layer(
        "ground", {"11111111111111111111", "1..................1", "1..................1", "11111111111111111111"});
    const Fitted fit = fitted(course(field, R"({"name": "spawn", "x": 24, "y": 96})"));
    EXPECT_EQ(fit.map.triggers(TriggerType::goal), Rects{box(304, 0, 16, 96)});
}

TEST(Fit, AStartOverAPitIsMoved) {
    const Fitted fit = fitted(course(low_layer("ground", {"............11111111"}),
                                     R"({"name": "spawn", "x": 8, "y": 140}, {"name": "goal", "x": 304, "y": 144})"));
    EXPECT_TRUE(fit.finishes);
    EXPECT_EQ(fit.map.get().spawn, (Point{208_px, 130_px}));
}

LABELLED_TEST(slow, Fit, WithNoGoalTheFinishIsALoneFarCheckpointOrElseTheFarEdge) {
    const auto goals = [](std::string_view objects) {
        return fitted(course(flat, objects)).map.triggers(TriggerType::goal);
    };
    const auto with_checkpoint_at = [&](int x) {
        return goals(
            fmt::format(R"({} {{"type": "Checkpoint", "x": {}, "y": 112, "width": 16, "height": 32}})", start, x));
    };
    EXPECT_EQ(with_checkpoint_at(272), Rects{box(272, 112, 16, 32)});
    EXPECT_EQ(with_checkpoint_at(128), Rects{box(304, 0, 16, 144)});
    EXPECT_EQ(goals(R"({"name": "spawn", "x": 300, "y": 144})"), Rects{box(0, 0, 16, 144)});
}

TEST(Fit, AGoalThatIsAPointInTheSkyIsAFinishLine) {
    const Fitted fit = fitted(course(flat, std::string(start) + R"({"name": "finish", "x": 280, "y": 10})"));
    EXPECT_EQ(fit.map.get().tuning, Tuning{});
    EXPECT_NEAR(play(fit.map.get(), "200R").last().position.x.to_double(), 262, 3);
}

TEST(Fit, TheJumpGrowsOnlyAsMuchAsTheWallNeeds) {
    for (const int tiles : {4, 6}) {
        const Fitted fit = fitted(walled(tiles));
        EXPECT_TRUE(fit.finishes);
        EXPECT_NEAR(measure_jump(fit.map.get().tuning).full_height.to_double(), tiles * 16 + 4, 1);
    }
    EXPECT_THAT(why_unplayable(import_map(walled(6)).get()), HasSubstr("no way to its goal"));
}

TEST(Fit, ChangesNoEntryAndKeepsTheFileAsItIsWritten) {
    const std::string own =
        encode_text("{ // mine\r\n  \"player\": {\"jump_speed\": 221}\r\n}\r\n", Encoding::utf16_little_endian);
    const Fitted fit = fitted(walled(5), {{"map.foothold.json", own}});
    EXPECT_EQ(fit.before, own);
    EXPECT_EQ(fit.after,
              encode_text("{ // mine\r\n  \"player\": {\"jump_speed\": 221, \"abilities\": [\"air_jump\"]}\r\n}\r\n",
                          Encoding::utf16_little_endian));
}

LABELLED_TEST(slow, Fit, SaysWhatItCannotSettle) {
    const Fitted fit = fitted(course(low_layer("ground", {"................1111", "................1..1",
                                                          "................1..1", "11111111111111111111"}),
                                     start_and_goal));
    EXPECT_FALSE(fit.finishes);
    EXPECT_FALSE(fit.after);
    EXPECT_EQ(fit.unsettled.size(), 1U);
}

LABELLED_TEST(slow, Fit, WritesALevelOfAProjectIntoItsOwnSection) {
    const std::string project =
        R"({"jsonVersion": "1.5.3", "defs": {}, "levels": [{"identifier": "Hall", "pxWid": 128, "pxHei": 48, "layerInstances": [
        {"__identifier": "Walls", "__type": "IntGrid", "__gridSize": 16, "__cWid": 8, "__cHei": 3, "intGridCsv": )" +
        numbers_of({"........", "........", "11111111"}) + "}]}]}";
    const Fitted fit = fitted(project);
    EXPECT_THAT(fit.after.value(), AllOf(HasSubstr(R"("levels": {)"), HasSubstr(R"("Hall": {)")));
    EXPECT_GT(fit.map.triggers(TriggerType::goal).at(0).right(), 120_px);
}

}  // namespace
}  // namespace foothold
