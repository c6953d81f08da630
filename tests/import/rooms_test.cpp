#include "import/maps.hpp"

namespace foothold::testing_support {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string placed(std::string_view file, int x = 0, int y = 0) {
    return fmt::format(R"({{"file": "{}", "x": {}, "y": {}}},)", file, x, y);
}

std::string world_of(const std::string& rooms, std::string_view more = "") {
    return fmt::format(R"({{{} "rooms": [{}]}})", more, rooms);
}

const std::string west = R"({"grid": {"rows": ["....", "K.P.", "####"]}})";
const std::string east = R"({"theme": "cavern", "grid": {"rows": ["####", ".L.G", "####"]}})";

TEST(Rooms, PlayAsTheOneLevelThatTheyAddUpTo) {
    const Imported world = import_map(world_of(placed("west") + placed("east", 64)), {{"west", west}, {"east", east}});
    EXPECT_EQ(world.said, "");
    const Level whole = level_of_rows({"....####", "K.P..L.G", "########"});
    EXPECT_EQ(world.get().bounds, whole.bounds);
    const Playthrough run = play(world.get(), "30L 90R");
    EXPECT_EQ(run.ticks_of(EventType::goal), play(whole, "30L 90R").ticks_of(EventType::goal));
    EXPECT_EQ(run.count(EventType::goal), 1U);
    EXPECT_EQ(play(world.get(), "200R").count(EventType::goal), 0U) << "the lock holds without the other room's key";
}

TEST(Rooms, FindAThemesFolderFromTheFileThatNamesIt) {
    const auto load = [](std::string_view theme) {
        return load_level(
            {"game/level.json"},
            files_in_memory({{"game/level.json", R"({"rooms": [{"file": "deep/room.json", "x": 0, "y": 0}]})"},
                             {"game/deep/room.json",
                              fmt::format("{{\"grid\": {{\"rows\": [\"P.G\", \"###\"]}},\n\"theme\": \"{}\"}}", theme)},
                             {"game/deep/near/theme.json", "{}"},
                             {"game/look/theme.json", "{}"}}));
    };
    for (const char* written : {"../look", "../look/", "..\\\\look", "../look/theme.json"}) {
        const LoadedLevel loaded = load(written);
        EXPECT_TRUE(loaded.diagnostics.empty()) << written;
        EXPECT_EQ(loaded.level->rooms.at(0).theme.folder.lexically_normal(), "game/look") << written;
    }
    for (const auto& [written, words] : {std::pair("./look", "theme.json"), {"cave", "did you mean `cavern`?"}}) {
        const LoadedLevel loaded = load(written);
        ASSERT_EQ(loaded.diagnostics.size(), 1);
        EXPECT_THAT(format_diagnostic(loaded.diagnostics[0]),
                    testing::AllOf(testing::HasSubstr("room.json:2:10: warning"), testing::HasSubstr(words)));
        EXPECT_EQ(loaded.level->rooms.at(0).theme.name, "");
    }
}

TEST(Rooms, HaveTheirFilesSizeAndThemeAndKeepThemWhenConverted) {
    const std::string inner = world_of(placed("west") + placed("east", 64), R"("theme": "summit",)");
    const Imported world =
        import_map(world_of(placed("inner", 16, -48)), {{"inner", inner}, {"west", west}, {"east", east}});
    for (const Level& level : {world.get(), level_from(write_level(world.get()))}) {
        const auto room = [&](Length x) { return *room_at(level, {x, -8_px}); };
        EXPECT_EQ(room(79_px).box, box(16, -48, 64, 48));
        EXPECT_EQ(room(79_px).theme.name, "summit");
        EXPECT_EQ(room(80_px).box, box(80, -48, 64, 48));
        EXPECT_EQ(room(80_px).theme.name, "cavern");
        EXPECT_EQ(room_at(level, {}), nullptr);
    }
}

TEST(Rooms, ThatAreOnlyAreasLeaveTheFingerprintAlone) {
    const Rows rows{"P..G", "####"};
    EXPECT_EQ(fingerprint(level_of_rows(rows, R"("rooms": [{"x": 0, "y": 0, "width": 32, "height": 32}])")),
              fingerprint(level_of_rows(rows)));
}

TEST(Rooms, MoveTheirPathsAndKeepTheirDoorsLeadingToTheSamePlace) {
    const std::string room = R"({"spawn": {"x": 0, "y": 0},
        "blocks": [{"x": 0, "y": 20, "width": 16, "height": 8, "path": [{"x": 40, "y": 20}], "speed": 9}],
        "triggers": [{"type": "door", "to": "next", "offset": {"x": 5, "y": 0}, "x": 20, "y": 0, "width": 8, "height": 8}]})";
    const Imported world =
        import_map(world_of(placed("deep/room", 100, 50)), {{"deep/room", room}, {"deep/next", west}});
    EXPECT_EQ(world.said, "");
    EXPECT_EQ(world.get().spawn, (Point{100_px, 50_px}));
    EXPECT_THAT(world.get().live_blocks.at(0).travel.path.stops(), ElementsAre(Point{140_px, 70_px}));
    EXPECT_EQ(*world.get().triggers.at(0).to, "deep/next");
    EXPECT_EQ(world.get().triggers.at(0).offset, (Point{-95_px, -50_px}));
}

TEST(Rooms, GiveTheSpawnOnlyToALevelWithoutOneAndFitItsPlayer) {
    const Files files{{"west", west}, {"east", east}};
    const std::string rooms = placed("east", 128) + placed("west", 64) + placed("west");
    EXPECT_EQ(import_map(world_of(rooms), files).get().spawn, (Point{98_px, 18_px}));
    EXPECT_EQ(import_map(world_of(rooms, R"("player": {"height": 20},)"), files).get().spawn, (Point{98_px, 12_px}));
    EXPECT_EQ(import_map(world_of(rooms, R"("spawn": {"x": 1, "y": 2},)"), files).get().spawn, (Point{1_px, 2_px}));
}

TEST(Rooms, MayBeMapsWhoseIdsAreShared) {
    const std::string map = tiled_map(ground_layer + object_layer("things", R"({"type": "solid", "x": 32, "y": 0,
        "width": 16, "height": 48, "properties": [{"name": "id", "type": "string", "value": "gate"}]})"));
    const std::string lever = R"("spawn": {"x": 0, "y": 34}, "triggers": [
        {"type": "switch", "targets": ["gate"], "x": 0, "y": 34, "width": 8, "height": 8},
        {"type": "goal", "x": 200, "y": 0, "width": 8, "height": 48}],)";
    const Imported world = import_map(world_of(placed("a.tmj") + placed("a.tmj", 128), lever), {{"a.tmj", map}},
                                      {"map", "", {"ground", "things"}});
    EXPECT_EQ(play(world.get(), "150R").count(EventType::goal), 1U) << world.said;
    EXPECT_TRUE(world.get().rooms.at(1).has_scenery);
    EXPECT_EQ(world.get().scenery.images.size(), 1U);
    EXPECT_EQ(world.get().scenery.pieces.back().box, box(240, 48, 16, 16));
}

TEST(Rooms, AreNamedInTheirOwnMessagesOnceEach) {
    const auto said = [](const std::string& room) {
        return import_map(world_of(placed("west") + placed("room", 64) + placed("room", 128)),
                          {{"west", west}, {"room", room}})
            .said;
    };
    EXPECT_THAT(said("{\n\"blocks\": 3}"), testing::MatchesRegex("room:2:11: error: [^\n]*\n"));
    EXPECT_THAT(said("{\"entities\": [\n\n {\"type\": \"coin\", \"x\": -60, \"y\": 36}]}"),
                HasSubstr("room:3:2: warning: the coin at 4, 36 is buried"));
    EXPECT_THAT(said(R"({"blocks": [{"x": 0, "y": 0, "width": 9, "height": 9, "lock": "gold"}]})"),
                HasSubstr("room:1:13: error: `lock` names `gold`"));
    EXPECT_THAT(said(R"({"player": {"gravity": 5}, "grid": {"rows": ["G"]}})"),
                HasSubstr("room:1:2: warning: a room's `player` is ignored"));
    EXPECT_THAT(said("{}"), HasSubstr("error: this room is empty"));
}

TEST(Rooms, ThatAreMissingOrIncludeThemselvesAreErrorsAndAreWatched) {
    const Imported missing = import_map(world_of(placed("absent")));
    EXPECT_THAT(missing.said, testing::MatchesRegex("map:1:22: error: the room `absent` does not exist[^\n]*\n"));
    EXPECT_THAT(missing.files, ElementsAre("map", "absent"));
    EXPECT_THAT(import_map(world_of(placed("./map"))).said, HasSubstr("`./map` includes itself"));
    EXPECT_THAT(import_map(world_of(placed("a")), {{"a", world_of(placed("map"))}}).said,
                HasSubstr("a:1:22: error: the room `map` includes itself"));
    EXPECT_THAT(import_map(R"({"rooms": [{"x": 0, "y": 0, "width": 5}]})").said, HasSubstr("`height`"));
}

TEST(Rooms, PastALimitAreRefused) {
    Files files{{"0", west}};
    for (int depth = 1; depth < 10; ++depth) {
        std::string rooms;
        for (int copy = 0; copy < 10; ++copy) rooms += placed(std::to_string(depth - 1));
        files[std::to_string(depth)] = world_of(rooms);
    }
    EXPECT_THAT(import_map(world_of(placed("6")), files).said, HasSubstr("limit of 10,000 rooms"));
    EXPECT_THAT(import_map(world_of(placed("9")), files).said, HasSubstr("limit of 8 rooms within"));
    EXPECT_THAT(import_map(world_of(placed("0", 9'999'990)), files).said, HasSubstr("limit of 10,000,000 px"));
    files["door"] = R"({"triggers": [{"type": "door", "to": "0", "offset": {"x": 1e7, "y": 0},
                                      "x": 0, "y": 0, "width": 8, "height": 8}]})";
    EXPECT_THAT(import_map(world_of(placed("door", -16)), files).said, HasSubstr("limit of 10,000,000 px"));
}

}  // namespace
}  // namespace foothold::testing_support
