#include <gmock/gmock.h>
#include <sys/resource.h>

#include "driver/game_driver.hpp"
#include "platform/files.hpp"
#include "platform/operating_system.hpp"
#include "support/levels.hpp"

namespace foothold::testing_support {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Saves : public testing::Test {
protected:
    [[nodiscard]] std::string text_of(const std::string& name) const { return read_file(folder.path() / name); }
    static Outcome finish(Ticks ticks, int coins = 0) { return {ticks, true, 0, coins, {}}; }

    ScratchFolder folder;
    const LevelRequest level{levels_folder() / "campaign" / "one.json"};
};

TEST_F(Saves, KeepTheBestOfEachAndAssistedTimesApart) {
    Profile profile(folder.path());
    EXPECT_FALSE(profile.record_finish(level, finish(900, 5), false, true));
    EXPECT_TRUE(profile.record_finish(level, finish(800, 2), false, true));
    EXPECT_FALSE(profile.record_finish(level, finish(850), false, true));
    profile.record_finish(level, finish(300), true, true);
    profile.record_finish(level, finish(10), false, false);
    EXPECT_EQ(Profile(folder.path()).record_of(level), (LevelRecord{800, 300, 5}));
}

// These two texts are what the first release wrote. They must open, whole, in every later one.
TEST_F(Saves, OfFormatOneStillOpen) {
    folder.write(
        "progress.json",
        R"({"format": 1, "levels": {"campaign/one.json": {"coins": 3, "best_ticks": 700, "best_assisted_ticks": 650}}})");
    folder.write("settings.json",
                 R"({"format": 1, "music_volume": 3, "effects_volume": 10, "full_screen": true, "show_ghost": false,
        "shake_and_flash": false, "assists": {"game_speed": 0.7, "no_damage": true},
        "keyboard": {"left": ["J"], "right": ["L"], "up": ["I"], "down": ["K"], "jump": ["Z", "Space"], "dash": ["C"]},
        "gamepad": {"left": ["dpleft"], "right": ["dpright"], "up": ["dpup"], "down": ["dpdown"], "jump": ["b"], "dash": ["a"]}})");
    Profile profile(folder.path());
    const Settings expected{3,
                            10,
                            true,
                            false,
                            false,
                            true,
                            {70, true},
                            {{{"J"}, {"L"}, {"I"}, {"K"}, {"Z", "Space"}, {"C"}}},
                            {{{"dpleft"}, {"dpright"}, {"dpup"}, {"dpdown"}, {"b"}, {"a"}}}};
    EXPECT_EQ(profile.settings(), expected);
    EXPECT_EQ(profile.record_of(level), (LevelRecord{700, 650, 3}));
    profile.change_settings(expected);
    EXPECT_EQ(Profile(folder.path()).settings(), expected);
}

TEST_F(Saves, ThatAreDamagedAreSetAsideAndNeverOverwritten) {
    for (const char* const damage : {R"({"first)", R"({"second)"}) {
        folder.write("progress.json", damage);
        Profile profile(folder.path());
        profile.flush();
        EXPECT_THAT(profile.take_notices(), ElementsAre(HasSubstr("set aside")));
    }
    EXPECT_EQ(text_of("progress.json.damaged"), R"({"first)");
    EXPECT_EQ(text_of("progress.json.damaged-2"), R"({"second)");
}

TEST_F(Saves, ThatAreDamagedAreSetAsideWithThePlaceAndTheCause) {
    folder.write("settings.json", "{\"format\": 1,\n  \"music_volume\": \"loud\"}");
    EXPECT_THAT(Profile(folder.path()).take_notices(),
                ElementsAre(HasSubstr("settings.json.damaged. Line 2, column 19: `music_volume` must be")));
}

TEST_F(Saves, KeepTheCoinsOfALevelThatWasLeftWithoutCountingItAsFinished) {
    Profile(folder.path()).record_finds(level, 0, 0);
    EXPECT_FALSE(Profile(folder.path()).record_of(level));
    Profile(folder.path()).record_finds(level, 3, 1);
    EXPECT_FALSE(Profile(folder.path()).has_finished(level));
    EXPECT_EQ(Profile(folder.path()).record_of(level), (LevelRecord{{}, {}, 3, 1, false}));

    Profile(folder.path()).record_finish(level, finish(900, 1), false, true);
    Profile(folder.path()).record_finds(level, 4, 0);
    EXPECT_EQ(Profile(folder.path()).record_of(level), (LevelRecord{900, {}, 4, 1, true}));
}

TEST_F(Saves, FromANewerVersionAreLeftUntouched) {
    const std::string newer = R"({"format": 2, "levels": [1, 2]})";
    folder.write("progress.json", newer);
    Profile profile(folder.path());
    profile.record_finish(level, finish(900), false, true);
    profile.flush();
    EXPECT_EQ(text_of("progress.json"), newer);
    EXPECT_THAT(profile.take_notices(), ElementsAre(HasSubstr("newer version")));
    EXPECT_TRUE(profile.record_of(level));
}

TEST_F(Saves, ThatFailHalfwayKeepTheOldFileAndAreTriedAgain) {
    Profile profile(folder.path());
    profile.record_finish(level, finish(900), false, true);
    const std::string before = text_of("progress.json");

    survive_failed_writes();
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit half_a_file{before.size() / 2, usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &half_a_file);
    profile.record_finish(level, finish(800), false, true);
    setrlimit(RLIMIT_FSIZE, &usual);

    EXPECT_EQ(text_of("progress.json"), before);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
    EXPECT_THAT(profile.take_notices(), ElementsAre(HasSubstr("Could not save progress.json")));
    profile.flush();
    EXPECT_THAT(text_of("progress.json"), HasSubstr("800"));
}

TEST_F(Saves, OfTwoGamesAtOnceAreMerged) {
    const LevelRequest other{folder.path() / "a \"quoted\" name.json"};
    Profile first(folder.path());
    Profile second(folder.path());
    first.record_finish(level, finish(900), false, true);
    second.record_finish(other, finish(500), false, true);
    first.flush();
    const Profile later(folder.path());
    EXPECT_TRUE(later.record_of(level) && later.record_of(other));
}

TEST_F(Saves, OfSettingsKeepWhatEachOfTwoGamesChanged) {
    Profile first(folder.path());
    Profile second(folder.path());
    Settings of_first;
    of_first.music_volume = 1;
    of_first.assists.no_damage = true;
    of_first.keyboard.at(4) = {"Z"};
    first.change_settings(of_first);
    Settings of_second;
    of_second.show_ghost = false;
    of_second.assists.game_speed_percent = 50;
    of_second.keyboard.at(5) = {"C"};
    second.change_settings(of_second);
    first.flush();

    Settings both = of_first;
    both.show_ghost = false;
    both.assists.game_speed_percent = 50;
    both.keyboard.at(5) = {"C"};
    EXPECT_EQ(Profile(folder.path()).settings(), both);

    of_second.keyboard.at(5) = {"Z"};
    second.change_settings(of_second);
    EXPECT_EQ(Profile(folder.path()).settings().keyboard, of_second.keyboard) << "one key cannot do two things";
}

TEST_F(Saves, ClearAwayTheDraftsOfAKilledGameButNotOfARunningOne) {
    std::filesystem::create_directory(folder.path() / "ghosts");
    const auto abandoned = {folder.path() / ".foothold-1.tmp", folder.path() / "ghosts" / ".foothold-2.tmp"};
    const auto kept = {folder.path() / ".foothold-3.tmp", folder.path() / ".foothold-notes.tmp"};
    for (const auto& files : {abandoned, kept}) {
        for (const std::filesystem::path& file : files) write_new_file(file, "half");
    }
    const OpenFile in_use = open_file(*kept.begin(), "rb");
    ASSERT_TRUE(try_lock(in_use.get()));
    const Profile profile(folder.path());
    EXPECT_TRUE(std::ranges::none_of(abandoned, file_exists));
    EXPECT_TRUE(std::ranges::all_of(kept, file_exists));
}

TEST_F(Saves, KeepAGhostThatRestedOnACorrectedRuleAndSayWhyItIsHidden) {
    const World world(level_of_rows({"P...G", "#####"}));
    Replay old = record_replay(world, {.keys = script_from("30R"), .keep_ground_speed = false});
    old.outcome->ticks -= 1;
    Profile profile(folder.path());
    profile.offer_ghost(level, world, old);
    const std::filesystem::path file = files_in(folder.path() / "ghosts").at(0);
    const std::string text = read_file(file);
    EXPECT_FALSE(profile.ghost_of(level, world));
    EXPECT_NE(profile.take_notices().at(0).find("now corrected"), std::string::npos);

    profile.offer_ghost(level, world, record_replay(world, {script_from("20 30R")}));
    EXPECT_EQ(profile.ghost_of(level, world).value().keys, script_from("20 30R"));
    EXPECT_EQ(read_file(file), text);
}

TEST_F(Saves, KeepTheFastestGhostAndHideItOnceStale) {
    const World world(level_of_rows({"P...G", "#####"}));
    const Replay fast = record_replay(world, {script_from("30R")});
    Profile profile(folder.path());
    profile.offer_ghost(level, world, record_replay(world, {script_from("20 30R")}));
    profile.offer_ghost(level, world, fast);
    profile.offer_ghost(level, world, record_replay(world, {script_from("10 30R")}));
    EXPECT_EQ(profile.ghost_of(level, world).value().keys, fast.keys);
    EXPECT_FALSE(profile.ghost_of(level, World(level_of_rows({"P....G", "######"}))));
}

}  // namespace
}  // namespace foothold::testing_support
