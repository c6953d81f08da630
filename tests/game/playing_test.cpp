#include <SDL.h>
#include <gmock/gmock.h>

#include "driver/game_driver.hpp"
#include "formats/replay_file.hpp"
#include "game/disk.hpp"
#include "game/screens/navigation.hpp"
#include "support/labels.hpp"
#include "support/levels.hpp"

namespace foothold::testing_support {
namespace {

constexpr std::string_view yard =
    R"({"grid": {"rows": ["..........#.........", "P.........#........G", "####################"]}})";
constexpr std::string_view open_yard =
    R"({"grid": {"rows": ["....................", "P..................G", "####################"]}})";

class Playing : public testing::Test {
protected:
    GameDriver& start(std::string_view level, SessionOptions options = {}) {
        driver_.emplace(shipped_pack("campaign"), folder.path() / "data");
        open_level(driver_->game(), {folder.write("level.json", level)}, std::move(options));
        driver_->game().frame(Duration::zero());
        return *driver_;
    }

    ScratchFolder folder;

private:
    std::optional<GameDriver> driver_;
};

TEST_F(Playing, TheSameKeysGiveTheSameStatesAtAnyFrameRate) {
    // The keys change every sixth of a second, when all of these rates have a frame.
    const KeyScript script = script_from("20R 10RJ 10 20RJ 10L 20LJ 10R 10J 10");
    const Playthrough expected = play(level_from(yard), to_string(script));
    for (const std::int64_t rate : {30, 60, 144, 240}) {
        GameDriver& driver = start(yard);
        const auto time_of = [&](std::int64_t frame) { return Duration((frame * 1'000'000'000 + rate - 1) / rate); };
        std::int64_t frame = 0;
        for (const KeyRun& run : script.runs()) {
            driver.hold(run.keys);
            for (const std::int64_t end = frame + run.ticks * rate / ticks_per_second; frame < end; ++frame) {
                driver.game().frame(time_of(frame + 1) - time_of(frame));
                ASSERT_TRUE(driver.state() == expected.states.at(static_cast<std::size_t>(driver.state().tick)))
                    << rate;
            }
        }
        EXPECT_EQ(driver.state().tick, script.ticks()) << rate;
    }
}

TEST_F(Playing, EscapeAndLosingTheFocusPauseAndRRestarts) {
    GameDriver& driver = start(yard);
    driver.play(script_from("10R"));
    driver.tap({SDL_SCANCODE_ESCAPE});
    driver.run_frames(5);
    driver.tap({SDL_SCANCODE_ESCAPE});
    EXPECT_EQ(driver.state().tick, 10);

    GameDriver::send_focus(false);
    driver.run_frames(30);
    EXPECT_EQ(driver.state().tick, 10);
    GameDriver::send_focus(true);
    driver.run_frames(30);
    EXPECT_GT(driver.state().tick, 10);

    driver.tap({SDL_SCANCODE_R});
    EXPECT_TRUE(driver.state() == initial_state(driver.playing()->session().world()));
}

constexpr std::string_view flagged_yard = R"({"grid": {"rows": ["P.C..........", "#############"]}})";

TEST_F(Playing, KAndThePauseMenuGoBackToTheCheckpoint) {
    GameDriver& driver = start(flagged_yard);
    driver.play(script_from("60R 1K 40"));
    EXPECT_EQ(driver.state().deaths, 1);
    driver.play(script_from("30R 1"));
    driver.tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    driver.run_frames(40);
    EXPECT_EQ(driver.state().deaths, 2);
    EXPECT_EQ(driver.state().player.position.x, 34_px);
}

TEST_F(Playing, PastACheckpointRestartNeedsAHold) {
    GameDriver& driver = start(flagged_yard);
    driver.play(script_from("60R 1"));
    driver.tap({SDL_SCANCODE_R, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_R});
    driver.run_frames(45);
    GameDriver::send_key(SDL_SCANCODE_R, true);
    driver.run_frames(30);
    EXPECT_TRUE(driver.playing()->past_checkpoint());
    driver.run_frames(10);
    EXPECT_LT(driver.state().tick, 10);
}

TEST_F(Playing, TheInspectorFreezesAndSteps) {
    GameDriver& driver = start(yard);
    driver.tap({SDL_SCANCODE_F3, SDL_SCANCODE_F4});
    driver.run_frames(5);
    driver.tap({SDL_SCANCODE_F5, SDL_SCANCODE_F5});
    EXPECT_EQ(driver.state().tick, 2);
    driver.tap({SDL_SCANCODE_F4});
    driver.run_frames(3);
    EXPECT_EQ(driver.state().tick, 5);
}

TEST_F(Playing, ASaveKeepsThePlayersPlaceAndSpeedAndEndsTheRecording) {
    GameDriver& driver = start(yard, {.record = folder.path() / "run.json"});
    driver.play(script_from("20R 5RJ"));
    const Player before = driver.state().player;
    GameDriver::send_focus(false);

    folder.write("level.json", "{ broken");
    driver.run_frames(6);
    EXPECT_EQ(driver.playing()->session().world().level().blocks.size(), 2);

    folder.write("level.json", std::string(open_yard) + "\n");
    driver.run_frames(6);
    EXPECT_EQ(driver.playing()->session().world().level().blocks.size(), 1);
    EXPECT_EQ(driver.state().player.position, before.position);
    EXPECT_EQ(driver.state().player.velocity, before.velocity);
    const Loaded<Replay> recorded = load_replay_for(World(level_from(yard)), folder.path() / "run.json", disk());
    EXPECT_EQ(to_string(recorded.value.value().keys), "20R 5RJ");
}

LABELLED_TEST_F(slow, Playing, AMapWithNoGoalIsFittedOnOfferAndReloads) {
    GameDriver& driver = start(R"({"width": 8, "height": 3, "tilewidth": 16, "tileheight": 16, "layers": [
        {"type": "objectgroup", "name": "ground", "objects": [{"y": 32, "width": 128, "height": 16}]}]})");
    PlayScreen& play = *driver.playing();
    const auto run_until = [&](const auto& done) {
        for (int frame = 0; frame < 100'000 && !done(); ++frame) driver.run_frames(1);
        return done();
    };
    ASSERT_TRUE(run_until([&] { return play.fit_offer().is_open(); }));
    driver.tap({SDL_SCANCODE_F6});
    ASSERT_TRUE(run_until([&] { return !play.session().world().level().triggers.empty(); }));
    EXPECT_FALSE(play.fit_offer().is_open());
}

TEST_F(Playing, SavingAnyOfManyRoomsReloads) {
    std::string rooms;
    for (int room = 0; room < 40; ++room) {
        const std::string name = std::to_string(room) + ".json";
        folder.write(name, open_yard);
        rooms += R"({"file": ")" + name + R"(", "y": 0, "x": )" + std::to_string(room * 320) + "},";
    }
    GameDriver& driver = start(R"({"rooms": [)" + rooms + "]}");
    folder.write("37.json", std::string(yard) + "\n");
    driver.run_frames(12);
    EXPECT_EQ(driver.playing()->session().world().level().blocks.size(), 41);
}

TEST_F(Playing, SavingThePackReloadsWithItsPlayerAndKinds) {
    folder.write("pack.json", R"({"levels": ["level.json"], "kinds": {"gem": {"type": "coin"}}})");
    GameDriver& driver = start(R"({"grid": {"rows": ["P.g.G", "#####"], "legend": {"g": {"type": "gem"}}}})");
    folder.write("pack.json",
                 R"({"levels": ["level.json"], "player": {"health": 3}, "kinds": {"gem": {"type": "spring"}}})");
    driver.run_frames(12);
    const Level& level = driver.playing()->session().world().level();
    EXPECT_EQ(level.tuning.health.value, 3);
    EXPECT_EQ(level.entities.at(0).type, EntityType::spring);
}

TEST_F(Playing, ASaveThatBuriesThePlayerSendsThemToTheSpawn) {
    GameDriver& driver = start(open_yard);
    driver.play(script_from("54R"));
    GameDriver::send_focus(false);
    folder.write("level.json", std::string(yard) + "\n");
    driver.run_frames(6);
    EXPECT_EQ(driver.state().player.position, level_from(yard).spawn);
}

TEST_F(Playing, AnUnfocusedGameShowsTheLevelAndNotThePauseMenu) {
    GameDriver& driver = start(yard);
    driver.run_frames(30);
    const auto middle = [&] { return driver.game().window().canvas().read_back().at(150, 135); };
    const std::uint32_t level_pixel = middle();
    driver.tap({SDL_SCANCODE_ESCAPE});
    EXPECT_NE(middle(), level_pixel);
    GameDriver::send_focus(false);
    driver.run_frames(1);
    EXPECT_EQ(middle(), level_pixel);
}

TEST_F(Playing, ADoorLeadsToItsLevelAndOneWithoutToOpensTheMenu) {
    folder.write("next.json", R"({"name": "Next", "grid": {"rows": ["P..G", "####"]},
                                  "triggers": [{"type": "door", "x": 0, "y": 0, "width": 16, "height": 16}]})");
    GameDriver& driver = start(R"({"grid": {"rows": ["P...", "####"]},
                                   "triggers": [{"type": "door", "x": 0, "y": 0, "width": 16, "height": 16, "to": "next.json"}]})");
    driver.play(script_from("10U"));
    ASSERT_NE(driver.playing(), nullptr) << "Up, still held, must not open the next door too";
    EXPECT_EQ(driver.playing()->session().world().level().name, "Next");
    driver.play(script_from("1 1U"));
    EXPECT_EQ(driver.playing(), nullptr);
}

TEST_F(Playing, AnEdgeIsCrossedAtFullSpeed) {
    folder.write("next.json", open_yard);
    GameDriver& driver = start(R"({"grid": {"rows": ["....", "P...", "####"]}, "triggers": [{"type": "door", "x": 63.9,
        "y": 0, "width": 0.1, "height": 32, "to": "next.json", "automatic": true, "offset": {"x": 48, "y": 0}}]})");
    driver.hold({Key::right});
    for (int tick = 0; tick < 60 && driver.playing()->level().file.filename() != "next.json"; ++tick)
        driver.run_frames(1);
    EXPECT_EQ(driver.state().player.position.x, 99.99_px);
    EXPECT_EQ(driver.state().player.velocity.x, Tuning{}.run_speed);
}

TEST_F(Playing, AReboundKeyJumpsAndSignsNameIt) {
    GameDriver& driver = start(yard);
    const auto down = SDL_SCANCODE_DOWN;
    const auto up = SDL_SCANCODE_UP;
    const auto enter = SDL_SCANCODE_RETURN;
    const auto back = SDL_SCANCODE_ESCAPE;
    driver.tap({back, down, down, down, enter, up, up, up, enter, down, down, down, down, enter, SDL_SCANCODE_K, back,
                back, back});
    EXPECT_EQ(driver.game().input().with_controls("{jump} to jump"), "[K] to jump");
    driver.tap({SDL_SCANCODE_SPACE});
    driver.run_frames(1);
    EXPECT_TRUE(driver.state().player.grounded);
    driver.tap({SDL_SCANCODE_K});
    driver.run_frames(1);
    EXPECT_FALSE(driver.state().player.grounded);
}

TEST_F(Playing, AGamepadCanBePluggedInPlayedWithAndPulledOut) {
    GameDriver& driver = start(open_yard);
    const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                 SDL_CONTROLLER_BUTTON_MAX, 0);
    ASSERT_GE(device, 0) << SDL_GetError();
    driver.run_frames(2);
    SDL_Joystick* const pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
    ASSERT_NE(pad, nullptr) << "the game did not open it";

    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 30'000);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    driver.run_frames(10);
    EXPECT_GT(driver.state().player.velocity.x, Speed{});
    EXPECT_LT(driver.state().player.velocity.y, Speed{});
    EXPECT_EQ(driver.game().input().with_controls("{jump}"), "[A]");

    SDL_JoystickDetachVirtual(device);
    driver.run_frames(2);
    EXPECT_EQ(driver.playing(), nullptr) << "losing the pad should pause";
    driver.tap({SDL_SCANCODE_ESCAPE});
    driver.run_frames(20);
    EXPECT_EQ(driver.state().player.velocity.x, Speed{});
}

TEST_F(Playing, AJumpThatIsHeldThroughAPauseOrALossOfFocusGoesOn) {
    const Playthrough unbroken = play(level_from(yard), "15J");
    GameDriver& driver = start(yard);
    driver.hold({Key::jump});
    driver.run_frames(3);
    driver.tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE});
    driver.run_frames(2);
    EXPECT_TRUE(driver.state() == unbroken.states.at(5));

    GameDriver::send_focus(false);
    driver.hold({});
    driver.run_frames(1);
    GameDriver::send_focus(true);
    driver.hold({Key::jump});
    while (driver.state().tick < 15) driver.run_frames(1);
    EXPECT_TRUE(driver.state() == unbroken.states.back());
}

TEST_F(Playing, AJumpThatIsHeldAcrossAnEdgeGoesOn) {
    folder.write("next.json", open_yard);
    GameDriver& driver = start(R"({"grid": {"rows": ["....", "P...", "####"]}, "triggers": [{"type": "door", "x": 0,
        "y": 0, "width": 64, "height": 8, "to": "next.json", "automatic": true, "offset": {"x": 0, "y": 0}}]})");
    driver.play(script_from("20J"));
    EXPECT_EQ(driver.playing()->level().file.filename(), "next.json");
    EXPECT_EQ(driver.state().player.position, play(level_from(open_yard), "20J").last().position);
}

TEST_F(Playing, PullingAGamepadOutWhilePausedDoesNotResume) {
    GameDriver& driver = start(yard);
    const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                 SDL_CONTROLLER_BUTTON_MAX, 0);
    driver.run_frames(2);
    SDL_JoystickSetVirtualButton(SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device)),
                                 SDL_CONTROLLER_BUTTON_START, SDL_PRESSED);
    driver.run_frames(2);
    ASSERT_EQ(driver.playing(), nullptr);
    SDL_JoystickDetachVirtual(device);
    driver.run_frames(2);
    EXPECT_EQ(driver.playing(), nullptr);
}

TEST_F(Playing, AnUnfinishedRecordingIsKeptBesideAFinishedOne) {
    const auto record = [&](std::string_view keys) {
        GameDriver& driver = start(open_yard, {.record = folder.path() / "run.json"});
        driver.play(script_from(keys));
        driver.game().quit();
        driver.run_frames(1);
    };
    const auto recorded = [&](const char* name) {
        return load_file<Replay>(folder.path() / name, disk(), read_replay).value.value();
    };
    record("1");
    record("2");
    EXPECT_EQ(recorded("run.json").keys.ticks(), 2);
    record("130R");
    record("3");
    EXPECT_TRUE(recorded("run.json").outcome.value().goal);
    folder.write("run.json", R"({"keys": "200R"})");
    record("4");
    EXPECT_EQ(recorded("run.json").keys.ticks(), 200);
    EXPECT_EQ(recorded("run.unfinished.json").keys.ticks(), 3);
    EXPECT_EQ(recorded("run.unfinished-2.json").keys.ticks(), 4);
}

TEST_F(Playing, ATimeMadeWithAnAssistIsMarked) {
    GameDriver& driver = start(open_yard);
    const LevelRequest level = driver.playing()->level();
    Settings settings;
    settings.assists.no_damage = true;
    driver.game().change_settings(settings);
    driver.play(script_from("20R"));
    driver.game().change_settings({});
    driver.play(script_from("100R"));
    const LevelRecord record = driver.game().profile().record_of(level).value();
    EXPECT_TRUE(record.best_assisted_ticks && !record.best_ticks);
}

TEST(SignBoard, SaysWhatTheZoneLessonTeaches) {
    Simulation simulation(level_from(project_file("levels/lessons/zone.json")));
    SignBoard signs;
    std::vector<std::string> shown;
    for (int tick = 0; tick < 600 && !simulation.state().finished; ++tick) {
        if (signs.update(simulation.world(), simulation.advance({Key::right}))) shown.push_back(signs.text());
    }
    EXPECT_THAT(shown, testing::ElementsAre(testing::StartsWith("A zone is"), testing::StartsWith("Trigger Activated!"),
                                            testing::StartsWith("Zone Cleared")));
}

TEST(Campaign, GoesFromTheTitleThroughLevelOneToLevelTwoAndRemembersIt) {
    const ScratchFolder data;
    const Pack campaign = shipped_pack("campaign");
    {
        GameDriver driver(campaign, data.path());
        open_title(driver.game());
        driver.tap({SDL_SCANCODE_RETURN});
        const State start = driver.state();
        ASSERT_EQ(driver.playing()->level(), campaign.levels.at(0));
        driver.play(solve(driver.playing()->session().world(), start, {.seconds = 600}).keys);
        driver.run_frames(60);
        driver.tap({SDL_SCANCODE_RETURN});
        ASSERT_NE(driver.playing(), nullptr);
        EXPECT_EQ(driver.playing()->level(), campaign.levels.at(1));
    }
    GameDriver driver(campaign, data.path());
    open_title(driver.game());
    driver.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN});
    EXPECT_EQ(driver.playing(), nullptr) << "level 3 is still locked";
    driver.tap({SDL_SCANCODE_LEFT, SDL_SCANCODE_RETURN});
    ASSERT_NE(driver.playing(), nullptr);
    EXPECT_EQ(driver.playing()->level(), campaign.levels.at(1));
}

TEST(Pack, NamesALevelThatIsMissingAtItsLine) {
    ScratchFolder folder;
    folder.write("one.json", yard);
    folder.write("pack.json", "{\"levels\": [\n\"one.json\",\n\"two.json\"]}");
    const Loaded<Pack> pack = load_pack(folder.path());
    EXPECT_FALSE(pack.value);
    ASSERT_EQ(pack.diagnostics.size(), 1);
    EXPECT_THAT(format_diagnostic(pack.diagnostics[0]),
                testing::HasSubstr("pack.json:3:1: error: there is no level `two.json`"));
}

}  // namespace
}  // namespace foothold::testing_support
