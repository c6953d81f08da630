// A run that is left within a level goes on later, from its last checkpoint.

#include <SDL.h>
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "driver/game_driver.hpp"
#include "game/disk.hpp"
#include "support/levels.hpp"

namespace foothold::testing_support {
namespace {

namespace fs = std::filesystem;

/// A coin, a secret, a key and a checkpoint; and further on a second coin, the key's lock and the goal.
constexpr std::string_view long_hall = "P.osK.C.........o..........L.G";
constexpr std::string_view to_checkpoint = "60R";
constexpr std::string_view to_second_coin = "140R";
constexpr std::string_view to_the_end = "260R";

/// In `row`, `s` is a secret, `D` a door to the first level, and `B` an automatic one to the bonus level.
std::string hall_of(std::string_view row, std::string_view name = "") {
    return fmt::format(R"({{"name": "{}", "ceiling": true, "grid": {{"rows": ["", "", "{}", "{}"], "legend": {{
        "s": {{"type": "secret"}}, "D": {{"type": "door", "to": "first.json"}},
        "B": {{"type": "door", "to": "bonus.json", "automatic": true}}}}}}}})",
                       name, row, std::string(row.size(), '#'));
}

class KeptRun : public testing::Test {
protected:
    KeptRun() {
        fs::create_directory(folder.path() / "game");
        for (const std::string name : {"first", "second", "bonus", "unlisted"})
            folder.write("game/" + name + ".json", hall_of(long_hall));
        folder.write("game/pack.json", R"({"id": "kept", "levels": ["first.json", "second.json", "bonus.json"],
            "bonus": {"bonus.json": 50}})");
    }

    [[nodiscard]] LevelRequest level(const std::string& name = "second") const {
        return {game_folder / (name + ".json")};
    }
    [[nodiscard]] fs::path data() const { return folder.path() / "data"; }
    [[nodiscard]] Pack pack() const { return load_pack(game_folder).value.value(); }
    [[nodiscard]] RunSlot slot() const { return run_slot_of(pack(), level()).value(); }
    [[nodiscard]] fs::path run_file() const { return data() / slot().file; }
    Game& game() { return driver->game(); }
    const Session& session() { return driver->playing()->session(); }
    void play(std::string_view keys) { driver->play(script_from(keys)); }

    /// Any game that is still running ends as if it were killed.
    void launch() { driver.emplace(pack(), data()); }
    void enter(const std::string& name = "second", SessionOptions options = {}, std::optional<Arrival> arrival = {}) {
        launch();
        open_level(game(), level(name), std::move(options), arrival);
        game().frame(Duration::zero());
    }
    void quit() {
        game().quit();
        game().run();
    }
    void play_and_quit(std::string_view keys, const std::string& name = "second") {
        enter(name);
        play(keys);
        quit();
    }
    /// Chooses the first item of the title, and returns what was said on standard error.
    std::string go_on() {
        launch();
        testing::internal::CaptureStderr();
        open_title(game());
        driver->tap({SDL_SCANCODE_RETURN});
        return testing::internal::GetCapturedStderr();
    }
    /// Quits and continues, and expects all that a death would have left.
    void expect_to_go_on() {
        const State before = driver->state();
        const LevelRequest left = driver->playing()->level();
        quit();
        EXPECT_EQ(go_on(), "");
        ASSERT_TRUE(session().resumed());
        const State& after = driver->state();
        EXPECT_EQ(driver->playing()->level(), left);
        EXPECT_EQ(after.player.position, before.checkpoint.position);
        EXPECT_TRUE(after.player.alive());
        EXPECT_EQ(after.checkpoint, before.checkpoint);
        EXPECT_EQ(after.machinery, before.checkpoint.machinery);
        EXPECT_EQ(after.collected_coins, before.collected_coins);
        EXPECT_EQ(std::pair(after.deaths, after.tick), std::pair(before.deaths, before.tick + 1));
    }
    void set_no_damage(bool on) {
        Settings settings = game().settings();
        settings.assists.no_damage = on;
        game().change_settings(settings);
    }

    ScratchFolder folder;
    fs::path game_folder = folder.path() / "game";
    std::optional<GameDriver> driver;
};

TEST_F(KeptRun, GoesOnAgainAndAgainWithAllThatItHad) {
    enter();
    play("1K 30");
    play(to_second_coin);
    ASSERT_EQ(std::pair(driver->state().deaths, driver->state().collected_coins.count()), std::pair(1, 2));
    expect_to_go_on();
    play("20RJ 1K 3");
    expect_to_go_on();
    EXPECT_EQ(driver->playing()->secrets_found(), 1);
    play(to_the_end);
    EXPECT_TRUE(game().profile().has_finished(level())) << "the key from before opens the lock";
}

TEST_F(KeptRun, FinishesWithItsFindsButNoTimeOrGhostAndIsThenForgotten) {
    play_and_quit(to_checkpoint);
    go_on();
    const std::shared_ptr<const World> world = session().simulation().shared_world();
    play(to_the_end);
    EXPECT_EQ(game().profile().record_of(level()), (LevelRecord{{}, {}, 2, 1}));
    EXPECT_FALSE(game().profile().ghost_of(level(), *world));
    quit();
    EXPECT_THAT(files_in(data() / "runs"), testing::IsEmpty());
}

TEST_F(KeptRun, IsForgottenByARestartWhichSetsATimeAgain) {
    play_and_quit(to_checkpoint);
    go_on();
    driver->playing()->restart();
    EXPECT_FALSE(file_exists(run_file()));
    play(to_the_end);
    EXPECT_TRUE(game().profile().record_of(level()).value().best_ticks);
}

TEST_F(KeptRun, SurvivesAKillUpToTheLastCheckpoint) {
    enter();
    play(to_second_coin);
    const State before = driver->state();
    go_on();
    EXPECT_EQ(driver->state().checkpoint, before.checkpoint);
    EXPECT_EQ(driver->state().collected_coins.count(), 1);
}

TEST_F(KeptRun, NeedsACheckpointACoinOrASecret) {
    for (const std::string row : {"P......G", "P.C....G", "P.o....G", "P.s....G"}) {
        folder.write("game/second.json", hall_of(row));
        fs::remove_all(data());
        play_and_quit("30R");
        EXPECT_EQ(file_exists(run_file()), row[2] != '.') << row;
    }
}

TEST_F(KeptRun, IsFoundByTheMenusWithoutClosingTheGame) {
    enter();
    play(to_second_coin);
    driver->tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
    EXPECT_EQ(driver->playing()->level(), level());
    EXPECT_EQ(driver->state().collected_coins.count(), 2);
}

TEST_F(KeptRun, OfEachLevelIsApartAndContinueTakesTheLatestAlsoOfAnUnlistedOne) {
    play_and_quit(to_second_coin);
    enter("unlisted");
    play(to_checkpoint);
    expect_to_go_on();
    enter();
    EXPECT_EQ(driver->state().collected_coins.count(), 2);
}

TEST_F(KeptRun, MovesWithItsPack) {
    play_and_quit(to_checkpoint);
    fs::rename(game_folder, folder.path() / "moved");
    game_folder = folder.path() / "moved";
    go_on();
    EXPECT_TRUE(session().resumed());
}

TEST_F(KeptRun, OutlastsANewNameButNotANewLayout) {
    play_and_quit(to_checkpoint);
    folder.write("game/second.json", hall_of(long_hall, "Renamed"));
    EXPECT_EQ(go_on(), "");
    EXPECT_TRUE(session().resumed());

    folder.write("game/second.json", hall_of("P.C..G"));
    EXPECT_THAT(go_on(), testing::HasSubstr("This level has changed"));
    EXPECT_EQ(std::pair(driver->playing()->level(), driver->state().tick), std::pair(level(), 0));
    EXPECT_TRUE(driver->playing()->sets_time());
    EXPECT_TRUE(file_exists(run_file().concat(".stale")));
    EXPECT_EQ(go_on(), "") << "it is said once";
}

TEST_F(KeptRun, ThatCameInAtAnEdgeIsPlayedFromThere) {
    play_and_quit(to_second_coin);
    const Player player{.position = {Length::from_units(180'000'001), 20_px},
                        .velocity = {Speed::from_units(1'234'567), Speed::whole(-50)}};
    enter("second", {}, Arrival{player, {Key::jump}});
    ASSERT_EQ(driver->state().player.position, player.position);
    play("40R");
    expect_to_go_on();
}

TEST_F(KeptRun, GoesOnInALevelThatWasReloadedMeanwhile) {
    enter();
    play("30R");
    folder.write("game/second.json", hall_of("P.......C.o..................G"));
    play("20 70R");
    ASSERT_FALSE(session().from_spawn());
    expect_to_go_on();
}

TEST_F(KeptRun, RemembersWhenTheAssistWasOnAndStaysAssisted) {
    folder.write("game/second.json", hall_of("P.^.C.....^..G"));
    enter();
    set_no_damage(true);
    play("50R");
    set_no_damage(false);
    play("20R");
    ASSERT_EQ(driver->state().deaths, 1);
    expect_to_go_on();
    EXPECT_TRUE(session().assisted());
    EXPECT_FALSE(driver->state().no_damage);
}

TEST_F(KeptRun, PassesADoorThatWasShutAndEndsAtAnOpenOne) {
    folder.write("game/second.json", hall_of("G.P.B.C..DDDD"));
    enter();
    play(to_checkpoint);
    expect_to_go_on();
    play("60R 1U 1");
    EXPECT_EQ(driver->playing()->level(), level("first"));
    EXPECT_FALSE(file_exists(run_file()));
}

TEST_F(KeptRun, IsLeftAloneByARecording) {
    play_and_quit(to_second_coin);
    const std::string saved = read_file(run_file());
    enter("second", {.record = folder.path() / "recording.json"});
    EXPECT_EQ(driver->state().tick, 0);
    play(to_the_end);
    quit();
    EXPECT_EQ(read_file(run_file()), saved);
}

TEST_F(KeptRun, OfAnotherCopyIsNotOverwrittenByAGameThatStoodStill) {
    enter();
    play(to_checkpoint);
    driver->tap({SDL_SCANCODE_ESCAPE});
    game().runs().finish_writing();
    write_file_atomically(run_file(), "the other copy's");
    quit();
    EXPECT_EQ(read_file(run_file()), "the other copy's");
}

TEST_F(KeptRun, ThatIsDamagedIsSetAsideAndANewerOneIsLeftAlone) {
    play_and_quit(to_checkpoint);
    write_file_atomically(run_file(), read_file(run_file()).substr(0, 90));
    EXPECT_THAT(go_on(), testing::HasSubstr("was damaged"));
    EXPECT_EQ(driver->state().tick, 0);
    EXPECT_TRUE(file_exists(run_file().concat(".damaged")));

    write_file_atomically(run_file(), R"({"format": 2})");
    EXPECT_THAT(go_on(), testing::HasSubstr("newer version"));
    play(to_the_end);
    quit();
    EXPECT_EQ(read_file(run_file()), R"({"format": 2})");
}

TEST_F(KeptRun, WhoseKeysLeadElsewhereStartsAfresh) {
    for (const std::string_view keys : {std::string_view("60L"), to_the_end}) {
        play_and_quit(to_checkpoint);
        SavedRun run = game().runs().load(slot()).value();
        run.replay.keys = script_from(keys);
        write_file_atomically(run_file(), write_run(run));
        EXPECT_THAT(go_on(), testing::HasSubstr("no longer plays as it was saved"));
        EXPECT_EQ(driver->state().tick, 0);
        EXPECT_FALSE(game().profile().record_of(level()));
    }
}

TEST_F(KeptRun, OfManyDaysDoesNotHoldUpTheGame) {
    play_and_quit(to_checkpoint);
    SavedRun run = game().runs().load(slot()).value();
    run.replay.keys.append({}, 900'000'000);
    write_file_atomically(run_file(), write_run(run));
    go_on();
    ASSERT_EQ(driver->playing(), nullptr);
    driver->tap({SDL_SCANCODE_ESCAPE});
    EXPECT_TRUE(file_exists(run_file())) << "going back keeps it";
    driver->tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_BACKSPACE});
    EXPECT_EQ(driver->state().tick, 0);
    EXPECT_FALSE(file_exists(run_file()));
}

}  // namespace
}  // namespace foothold::testing_support
