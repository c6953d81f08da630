// A pack as a whole game: its look, its progress, its order and its ending.

#include <SDL.h>
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "driver/game_driver.hpp"
#include "editor/ui/edited_pack.hpp"
#include "formats/replay_file.hpp"
#include "game/disk.hpp"
#include "game/play/struggle.hpp"
#include "game/screens/navigation.hpp"
#include "support/levels.hpp"

namespace foothold::testing_support {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view short_walk = R"({"grid": {"rows": ["P.o.G", "#####"]}})";

class OwnGame : public testing::Test {
protected:
    /// With the levels a, b and c.
    Pack pack_with(std::string_view more) {
        fs::create_directories(folder.path() / "caves/earlier");
        for (const std::string name : {"a", "b", "c"}) folder.write("caves/" + name + ".json", short_walk);
        folder.write("caves/pack.json", fmt::format(R"({{"levels": ["a.json", "b.json", "c.json"], {}}})", more));
        return *load_pack(folder.path() / "caves").value;
    }

    void paint(const std::string& name, PixelPoint size, std::uint32_t colour) {
        Image image(size.x, size.y);
        for (int at = 0; at < size.x * size.y; ++at) image.at(at % size.x, at / size.x) = colour;
        folder.write(name, image.to_png());
    }

    [[nodiscard]] fs::path data() const { return folder.path() / "data"; }
    static Outcome finish(Ticks ticks, int coins = 0) { return {ticks, true, 0, coins, {}}; }
    static std::ptrdiff_t count(GameDriver& driver, std::uint32_t colour) {
        return std::ranges::count(driver.game().window().canvas().read_back().pixels(), colour);
    }
    static void win(GameDriver& driver) {
        driver.play(script_from("60R"));
        driver.hold({});
        driver.run_frames(60);
    }

    ScratchFolder folder;
};

TEST_F(OwnGame, HasItsOwnNameLogoAndThemeAndNoLessons) {
    fs::create_directories(folder.path() / "caves/look");
    folder.write("caves/look/theme.json", R"({"backdrop": [{"picture": "sky"}]})");
    paint("caves/look/sky.png", {480, 270}, 0xFF0000FF);
    paint("caves/logo.png", {100, 50}, 0xFF00FF01);
    GameDriver driver(pack_with(R"("name": "Caves", "theme": "./look", "logo": "logo.png")"), data());
    open_title(driver.game());
    driver.run_frames(30);
    EXPECT_STREQ(SDL_GetWindowTitle(SDL_GetWindowFromID(driver.game().window().id())), "Caves - Foothold");
    EXPECT_GT(count(driver, 0xFF0000FF), 40'000);
    EXPECT_NEAR(static_cast<double>(count(driver, 0xFF00FF01)), 5000, 100);

    driver.tap({SDL_SCANCODE_RETURN});
    driver.run_frames(30);
    EXPECT_GT(count(driver, 0xFF0000FF), 1000) << "a level that names no theme has the pack's";
    open_title(driver.game());
    driver.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    EXPECT_FALSE(driver.game().running()) << "the fifth choice is Quit";
}

TEST_F(OwnGame, ASavedPictureShowsAtOnceAndABrokenOneGivesWayToTheBase) {
    fs::create_directories(folder.path() / "caves/look");
    folder.write("caves/look/theme.json", "{}");
    const Pack pack = pack_with(R"("theme": "./look")");
    GameDriver driver(pack, data());
    open_level(driver.game(), pack.levels[0]);
    driver.run_frames(30);
    const auto after_saving = [&](std::uint32_t colour) {
        driver.run_frames(3);
        return count(driver, colour);
    };
    EXPECT_EQ(after_saving(0xFF01FF01), 0);
    paint("caves/look/terrain_fill.png", {64, 64}, 0xFF01FF01);
    EXPECT_GT(after_saving(0xFF01FF01), 100);
    folder.write("caves/look/theme.json", R"({"light": {"ground": "#ff80ff"}})");
    EXPECT_GT(after_saving(0xFF018001), 100);
    folder.write("caves/look/terrain_fill.png", "half a picture");
    EXPECT_EQ(after_saving(0xFF018001), 0);
}

TEST_F(OwnGame, KeepsItsProgressWhenItsFolderMovesAndTakesOverThatOfReleaseOne) {
    const Pack pack = pack_with(R"("name": "Caves")");
    const World world(level_from(short_walk));
    {
        // Outside a game, a level is saved under its full path, as release 1 saved all.
        Profile before(data());
        before.record_finish(pack.levels[0], finish(500), false, true);
        before.offer_ghost(pack.levels[0], world, record_replay(world, {script_from("60R")}));
        before.record_finish({folder.path() / "gone/caves/c.json"}, finish(700), false, true);
        GameDriver(pack, data()).game().profile().record_finish(pack.levels[1], finish(600), false, true);
    }
    fs::rename(folder.path() / "caves", folder.path() / "moved");
    const Pack moved = *load_pack(folder.path() / "moved").value;
    GameDriver driver(moved, data());
    Profile& profile = driver.game().profile();
    for (std::size_t at = 0; at < 3; ++at)
        EXPECT_EQ(profile.record_of(moved.levels[at]).value_or(LevelRecord{}).best_ticks, 500 + 100 * at);
    EXPECT_TRUE(profile.ghost_of(moved.levels[0], world));

    Pack other = moved;
    other.about.id = "another game of that name";
    driver.game().set_pack(other);
    EXPECT_FALSE(profile.record_of(moved.levels[1]));
}

TEST_F(OwnGame, EachPackThatTheEditorMakesHasAnIdOfItsOwn) {
    std::set<std::string> ids;
    for (const std::string place : {"one/game", "two/game"}) {
        fs::create_directories(folder.path() / place);
        folder.write(place + "/a.json", short_walk);
        editor::EditedPack edited(folder.path() / place / "pack.json");
        ASSERT_TRUE(edited.change([](JsonText& json) { editor::add_level(json, "a.json"); }));
        const Pack pack = load_pack(folder.path() / place).value.value();
        EXPECT_EQ(pack.about.former_id, "");
        ids.insert(pack.saved_as());
    }
    EXPECT_EQ(ids.size(), 2U);
}

TEST_F(OwnGame, KeepsItsProgressWhenTheEditorRenamesItAndThenSharesNoMore) {
    const Pack nameless = pack_with(R"("in_order": true)");
    const World world(level_from(short_walk));
    const auto profile_in = [&](const Pack& pack) {
        Profile profile(data());
        profile.enter_game(pack.saved_as(), pack.about.former_id, pack.folder, pack.levels);
        return profile;
    };
    profile_in(nameless).record_finish(nameless.levels[0], finish(500), false, true);
    profile_in(nameless).offer_ghost(nameless.levels[0], world, record_replay(world, {script_from("60R")}));

    editor::EditedPack edited(nameless.folder / "pack.json");
    for (const char* const name : {"Grottoes", "Caverns"})
        ASSERT_TRUE(edited.change([&](JsonText& json) { editor::set_pack_text(json, "name", name); }));
    const Pack renamed = load_pack(nameless.folder).value.value();
    EXPECT_EQ(profile_in(renamed).record_of(renamed.levels[0]).value().best_ticks, 500);
    EXPECT_TRUE(profile_in(renamed).ghost_of(renamed.levels[0], world));

    profile_in(nameless).record_finish(nameless.levels[1], finish(600), false, true);
    EXPECT_FALSE(profile_in(renamed).record_of(renamed.levels[1])) << "that was another game in a folder `caves`";
}

TEST_F(OwnGame, CoinsOpenABonusLevelWhichIsNotOnTheWay) {
    const Pack pack = pack_with(R"("in_order": true, "bonus": {"b.json": 3})");
    Profile profile(data());
    EXPECT_FALSE(pack.is_open(2, profile));
    profile.record_finish(pack.levels[0], finish(500, 2), false, true);
    EXPECT_FALSE(pack.is_open(1, profile));
    EXPECT_TRUE(pack.is_open(2, profile));
    EXPECT_EQ(pack.first_unfinished(profile), 2);
    profile.record_finish(pack.levels[2], finish(500, 1), false, true);
    EXPECT_TRUE(pack.is_open(1, profile));
    EXPECT_EQ(pack.first_unfinished(profile), 3);
}

TEST_F(OwnGame, ANewEditionKeepsTheOldTimeApartAndLeavesOpenWhatWasOpen) {
    Profile profile(data());
    profile.record_finish(pack_with("").levels[0], finish(100, 4), false, true);
    folder.write("caves/earlier/a.json", short_walk);
    folder.write("caves/earlier/pack.json", R"({"levels": ["a.json", "c.json"]})");
    const Pack pack = pack_with(R"("in_order": true)");
    EXPECT_FALSE(profile.record_of(pack.levels[0]));
    EXPECT_TRUE(pack.is_open(1, profile) && pack.is_open(2, profile));

    profile.record_finish(pack.levels[0], finish(900, 1), false, true);
    EXPECT_EQ(profile.record_of(pack.levels[0])->best_ticks, 900);
    EXPECT_EQ(profile.record_of(*profile.finished_edition_of(pack.levels[0]))->best_ticks, 100);
    EXPECT_EQ(pack.coins_held(profile), 4);

    Profile newcomer(folder.path() / "other data");
    newcomer.record_finish(pack.levels[0], finish(900), false, true);
    EXPECT_FALSE(pack.is_open(2, newcomer));
}

TEST_F(OwnGame, ALevelWithARecordCanBeRacedUntilItChanges) {
    const Pack pack = pack_with("");
    fs::create_directories(folder.path() / "caves/records");
    const Replay record = record_replay(World(level_from(short_walk)), {script_from("60R")});
    folder.write("caves/records/a.json", write_replay(record));
    GameDriver driver(pack, data());
    open_level(driver.game(), pack.levels[0]);
    driver.run_frames(1);
    EXPECT_EQ(driver.playing()->record_ticks(), record.outcome->ticks);
    EXPECT_FALSE(driver.playing()->is_racing());
    win(driver);
    driver.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    ASSERT_NE(driver.playing(), nullptr);
    EXPECT_TRUE(driver.playing()->is_racing());

    folder.write("caves/a.json", R"({"grid": {"rows": ["P.o..G", "######"]}})");
    driver.run_frames(10);
    EXPECT_FALSE(driver.playing()->record_ticks() || driver.playing()->is_racing());
}

TEST_F(OwnGame, EndsWithASceneThatIsHeardOutAndThenItsWords) {
    fs::create_directories(folder.path() / "caves");
    folder.write("caves/end.json", R"({"grid": {"rows": ["P.........G", "###########"]},
        "entities": [{"type": "character", "x": 80, "y": 0, "lines": ["One.", "Two."]}]})");
    const Pack pack = pack_with(R"("ending_scene": "end.json", "ending": "1\n2\n3\n4\n5")");
    GameDriver driver(pack, data());
    open_level(driver.game(), pack.levels[2]);
    win(driver);
    driver.tap({SDL_SCANCODE_RETURN});
    const Screen* const ending = driver.game().top();
    int presses = 0;
    for (; presses < 9 && driver.game().top() == ending; ++presses) {
        driver.run_frames(80);
        driver.tap({SDL_SCANCODE_RETURN});
    }
    EXPECT_EQ(presses, 4) << "two lines, and two pages";
}

TEST(Struggle, OffersHelpOnceAfterFourDeathsInOneSpot) {
    Struggle struggle;
    std::vector<bool> offers;
    for (const Length x : {0_px, 0_px, 0_px, 900_px, 920_px, 880_px, 900_px, 900_px})
        offers.push_back(struggle.note_death({x, 0_px, 12_px, 14_px}));
    EXPECT_THAT(offers, testing::ElementsAre(false, false, false, false, false, false, true, false));
}

}  // namespace
}  // namespace foothold::testing_support
