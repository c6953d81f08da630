#include <SDL.h>
#include <gmock/gmock.h>

#include <ranges>

#include "driver/game_driver.hpp"
#include "game/disk.hpp"
#include "support/levels.hpp"
#include "views/scene/pursuers.hpp"
#include "views/ui/hud_view.hpp"

namespace foothold::testing_support {
namespace {

using testing::ElementsAre;

constexpr std::string_view tall_yard = R"({"spawn": {"x": 600, "y": 586}, "player": {"abilities": ["dash"]},
    "bounds": {"x": 0, "y": 0, "width": 3000, "height": 1200},
    "blocks": [{"type": "one_way", "x": 0, "y": 600, "width": 3000, "height": 16}],
    "grid": {"x": 2900, "y": 584, "rows": ["G"]})";

/// A level with a long plank half way up, and whatever `more` adds.
std::string yard_with(std::string_view more = {}) { return std::string(tall_yard).append(more) + "}"; }

class Feel : public testing::Test {
protected:
    void present(const std::string& level) {
        session.emplace(std::make_shared<const World>(level_from(level)), Assists{}, SessionOptions{});
        presenter.emplace(driver.game(), *session);
        hold({}, 5);
    }
    void hold(Keys keys, int ticks) {
        for (; ticks > 0; --ticks) presenter->tick(session->tick(keys));
    }
    void open(const std::string& level) {
        open_level(driver.game(), {folder.write("level.json", level)});
        driver.run_frames(20);
    }
    /// Returns, for each tick of a dash, which of its ticks the picture shows.
    std::vector<std::ptrdiff_t> ticks_shown_of_a_dash() {
        std::vector<Length> places;
        std::vector<std::ptrdiff_t> shown;
        for (int tick = 0; tick < 9; ++tick) {
            hold({Key::right, Key::dash}, 1);
            places.push_back(session->state().player.position.x);
            shown.push_back(std::ranges::find(places, presenter->hero_box(1).x) - places.begin());
        }
        return shown;
    }
    double top_of_view() { return presenter->draw_world(1).viewport.origin.y; }
    Colour pixel(int x, int y) { return Colour::rgb(driver.game().window().canvas().read_back().at(x, y)); }

    ScratchFolder folder;
    GameDriver driver{shipped_pack("campaign"), folder.path()};
    std::optional<Session> session;
    std::optional<Presenter> presenter;
};

TEST_F(Feel, ADashFreezesThePictureForThreeFramesAndThenItCatchesUp) {
    present(yard_with());
    EXPECT_THAT(ticks_shown_of_a_dash(), ElementsAre(0, 0, 0, 0, 2, 4, 6, 7, 8));
    EXPECT_EQ(session->state().tick, 14);
}

TEST_F(Feel, ThePictureNeverFreezesWithShakeAndFlashOff) {
    Settings settings;
    settings.shake_and_flash = false;
    driver.game().change_settings(settings);
    present(yard_with());
    EXPECT_THAT(ticks_shown_of_a_dash(), ElementsAre(0, 1, 2, 3, 4, 5, 6, 7, 8));
}

TEST(HitStop, ImpactsInARowLoseNoTickAndLeaveThePictureAtMostThreeBehind) {
    HitStop hit_stop;
    Ticks shown = 0;
    for (Ticks tick = 1; tick <= 40; ++tick) {
        ShownTick moment{};
        moment.state.tick = tick;
        if (tick < 30 && tick % 7 < 3) moment.events.push_back({EventType::stomp, 0});
        for (const ShownTick& passed : hit_stop.pass(moment)) EXPECT_EQ(passed.state.tick, ++shown);
        EXPECT_LE(tick - shown, 3);
    }
    EXPECT_EQ(shown, 40);
    EXPECT_FALSE(hit_stop.is_busy());
}

TEST_F(Feel, HoldingDownOrUpLooksThatWayButATapDoesNot) {
    present(yard_with());
    const double usual = top_of_view();
    hold({Key::down}, 12);
    EXPECT_NEAR(top_of_view(), usual, 0.5);
    hold({Key::down}, 70);
    EXPECT_GT(top_of_view(), usual + 80);
    hold({Key::up}, 120);
    EXPECT_LT(top_of_view(), usual - 80);
    hold({}, 120);
    EXPECT_NEAR(top_of_view(), usual, 1);
}

TEST_F(Feel, TheClockStandsStillDuringTalkUntilTheLastLineOrAStep) {
    open(yard_with(R"(, "entities": [{"type": "character", "x": 610, "y": 584, "lines": ["One.", "Two."]}])"));
    const auto ticks_in_a_second = [&] {
        const Ticks before = driver.state().tick;
        driver.run_frames(60);
        return driver.state().tick - before;
    };
    for (const Ticks expected : {0, 0, 60, 0}) {
        driver.tap({SDL_SCANCODE_UP});
        driver.run_frames(1);
        EXPECT_EQ(ticks_in_a_second(), expected);
    }
    driver.hold({Key::left});
    EXPECT_EQ(ticks_in_a_second(), 60);
}

TEST_F(Feel, TappingJumpThroughTheGoalDoesNotSkipTheResults) {
    open(R"({"grid": {"rows": ["P.G", "###"]}})");
    driver.play(script_from("20R"));
    while (driver.playing() != nullptr) driver.run_frames(1);
    for (int tap = 0; tap < 10; ++tap) {
        driver.tap({SDL_SCANCODE_SPACE});
        driver.run_frames(10);
        ASSERT_EQ(driver.playing(), nullptr) << tap;
    }
    driver.run_frames(30);
    driver.tap({SDL_SCANCODE_SPACE});
    EXPECT_NE(driver.playing(), nullptr);
}

TEST_F(Feel, TheDashShowsInTheHudOfALevelThatStartsWithIt) {
    const auto hud = [&](const std::string& level) {
        open(level);
        const Image picture = driver.game().window().canvas().read_back();
        return std::ranges::count_if(std::views::iota(0, 200),
                                     [&](int x) { return picture.at(x, 5) != picture.at(300, 5); });
    };
    const std::string ground = R"("grid": {"rows": ["P.G", "###"]}})";
    EXPECT_EQ(hud(R"({"player": {"abilities": ["dash"]}, )" + ground), hud("{" + ground) + 16);
}

TEST_F(Feel, TheEdgeGlowsOnTheSideOfAChaserThatIsOutOfView) {
    const auto redness = [&](int x) { return pixel(x, 150).red - pixel(x, 150).blue; };
    open(yard_with(R"(, "triggers": [{"type": "hazard", "x": 200, "y": 540, "width": 60, "height": 60,
        "path": [{"x": 2000, "y": 540}], "speed": 30, "repeat": false}])"));
    EXPECT_GT(redness(0), redness(479) + 60);
}

TEST_F(Feel, TheGamepadInUseRumblesUnlessThatIsTurnedOff) {
    int rumbles = 0;
    SDL_VirtualJoystickDesc description{};
    description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    description.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
    description.naxes = SDL_CONTROLLER_AXIS_MAX;
    description.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
    description.userdata = &rumbles;
    description.Rumble = [](void* count, Uint16 heavy, Uint16 /*light*/) {
        *static_cast<int*>(count) += heavy > 0 ? 1 : 0;
        return 0;
    };
    const int device = SDL_JoystickAttachVirtualEx(&description);
    open(yard_with());
    SDL_Joystick* const pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
    const auto dash_with_the_pad = [&] {
        // SDL passes over a rumble that is the same as the one under way.
        SDL_JoystickRumble(pad, 0, 0, 0);
        for (const Uint8 button_state : std::array<Uint8, 2>{SDL_PRESSED, SDL_RELEASED}) {
            SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_X, button_state);
            driver.run_frames(15);
        }
    };

    driver.tap({SDL_SCANCODE_X});
    driver.run_frames(30);
    EXPECT_EQ(rumbles, 0);
    dash_with_the_pad();
    EXPECT_EQ(rumbles, 1);
    Settings settings;
    settings.rumble = false;
    driver.game().change_settings(settings);
    dash_with_the_pad();
    EXPECT_EQ(rumbles, 1);
    SDL_JoystickDetachVirtual(device);
}

TEST(Pursuers, AreWhatComesForThePlayerAndNoOtherThreat) {
    Simulation simulation(level_from(yard_with(R"(, "triggers": [
        {"id": "flood", "type": "hazard", "x": 0, "y": 900, "width": 900, "height": 60, "path": [{"x": 0, "y": 0}], "speed": 9, "repeat": false},
        {"id": "low", "type": "hazard", "x": 0, "y": 900, "width": 900, "height": 60, "path": [{"x": 0, "y": 800}], "speed": 9, "repeat": false},
        {"id": "leaving", "type": "hazard", "x": 700, "y": 590, "width": 8, "height": 8, "path": [{"x": 900, "y": 590}], "speed": 9, "repeat": false},
        {"id": "waiting", "type": "hazard", "x": 100, "y": 590, "width": 8, "height": 8, "path": [{"x": 900, "y": 590}], "speed": 9, "repeat": false, "start": "ride"}],
      "entities": [
        {"id": "hunter", "type": "walker", "x": 500, "y": 588, "chase": 150},
        {"id": "patrol", "type": "walker", "x": 800, "y": 588},
        {"id": "volley", "type": "cannon", "x": 200, "y": 584, "facing": "right", "speed": 300, "period": 0.25},
        {"id": "slow", "type": "cannon", "x": 900, "y": 584, "speed": 90, "period": 0.25},
        {"id": "overhead", "type": "cannon", "x": 900, "y": 400, "speed": 300, "period": 0.25}])")));
    for (int tick = 0; tick < 30; ++tick) simulation.advance({});
    const World& world = simulation.world();
    std::vector<std::string> ids;
    for (const Threat& threat : pursuers(world, simulation.state(), world.level().bounds))
        ids.push_back(world.view_of(threat.part).link.id);
    EXPECT_THAT(ids, testing::UnorderedElementsAre("flood", "hunter", "volley"));
    EXPECT_EQ(threats(world, simulation.state(), world.level().bounds).size(), 9U);
}

TEST(Signs, StayForAsLongAsTheyTakeToReadWhenThePlayerRunsPast) {
    const auto seconds_on_show = [](const std::string& text) {
        Simulation simulation(level_from(yard_with(
            R"(, "triggers": [{"x": 640, "y": 570, "width": 32, "height": 30, "text": ")" + text + R"("}])")));
        SignBoard signs;
        int ticks = 0;
        for (int tick = 0; tick < 600; ++tick) {
            signs.update(simulation.world(), simulation.advance({Key::right}));
            ticks += signs.text().empty() ? 0 : 1;
        }
        return ticks / 60.0;
    };
    EXPECT_NEAR(seconds_on_show("Jump"), 2, 0.1);
    EXPECT_NEAR(seconds_on_show("These levers swap the guns. Not all are worth pulling."), 5.5, 0.1);
}

TEST(Signs, DoNotFollowThePlayerBackToTheCheckpoint) {
    Simulation simulation(level_from(yard_with(
        R"(, "triggers": [{"x": 640, "y": 570, "width": 8, "height": 30, "text": "A sign that takes long to read"}])")));
    SignBoard signs;
    const auto after = [&](Keys keys, int ticks) {
        for (; ticks > 0; --ticks) signs.update(simulation.world(), simulation.advance(keys));
        return signs.text();
    };
    EXPECT_NE(after({Key::right}, 30), "");
    EXPECT_EQ(after({Key::give_up}, respawn_delay_ticks + 3), "");
}

TEST_F(Feel, ASignKeepsOffTheHeroAndOffSpikesAhead) {
    const World world(
        level_from(yard_with(R"(, "triggers": [{"type": "hazard", "x": 800, "y": 500, "width": 32, "height": 16}])")));
    const Ui ui(driver.game().art());
    const auto top_of_sign = [&](SignView& view, double top) {
        return view.draw(ui, "Read me", {{366, top}, 1, 480, 270}, world, initial_state(world)).y;
    };
    SignView past_spikes;
    EXPECT_GT(top_of_sign(past_spikes, 455), 200);
    SignView in_the_clear;
    EXPECT_LT(top_of_sign(in_the_clear, 400), 60);
    EXPECT_LT(top_of_sign(in_the_clear, 455), 60) << "it moved while it was being read";
    const PixelRect beside_the_hero =
        in_the_clear.draw(ui, "Read me", {{366, 540}, 1, 480, 270}, world, initial_state(world));
    EXPECT_FALSE(beside_the_hero.holds({240, 53})) << "it covers the hero";
}

TEST_F(Feel, ASignDoesNotMoveForSpikesOnAnotherFloor) {
    const auto top_of_sign_under_roof = [&](Length roof_width) {
        Level level = level_from(
            yard_with(R"(, "triggers": [{"type": "hazard", "x": 590, "y": 445, "width": 32, "height": 16}])"));
        level.blocks.push_back({.box = {580_px, 461_px, roof_width, 16_px}});
        const World world(std::move(level));
        return SignView()
            .draw(Ui(driver.game().art()), "Read me", {{366, 400}, 1, 480, 270}, world, initial_state(world))
            .y;
    };
    EXPECT_LT(top_of_sign_under_roof(60_px), 60);
    EXPECT_GT(top_of_sign_under_roof(30_px), 200) << "some of the spikes can be reached";
}

TEST_F(Feel, ASignKeepsOffACoinThatIsStillThere) {
    const World world(level_from(yard_with(R"(, "entities": [{"type": "coin", "x": 600, "y": 445}])")));
    const Ui ui(driver.game().art());
    const auto top_of_sign = [&](const State& state) {
        return SignView().draw(ui, "Read me", {{366, 400}, 1, 480, 270}, world, state).y;
    };
    State state = initial_state(world);
    EXPECT_GT(top_of_sign(state), 200);
    state.collected_coins.set(0, true);
    EXPECT_LT(top_of_sign(state), 60);
}

TEST_F(Feel, ALingeringSignGetsOutOfTheWayOfEachThreatThatScrollsBy) {
    Simulation simulation(level_from(yard_with(R"(, "triggers": [
        {"type": "hazard", "x": 1100, "y": 490, "width": 32, "height": 16},
        {"type": "hazard", "x": 1400, "y": 690, "width": 32, "height": 16}])")));
    const World& world = simulation.world();
    const Ui ui(driver.game().art());
    SignView sign;
    for (int tick = 0; tick < 400; ++tick) {
        simulation.advance({Key::right});
        const Viewport view{{simulation.state().player.position.x.to_double() - 240, 440}, 1, 480, 270};
        const PixelRect box = sign.draw(ui, "A sign that takes long to read", view, world, simulation.state());
        ASSERT_GT(box.width, 0) << tick;
        const Rect behind = rect_between(view.to_level({box.x, box.y}), view.to_level({box.right(), box.bottom()}));
        ASSERT_TRUE(threats(world, simulation.state(), behind).empty()) << tick;
    }
}

TEST_F(Feel, WithNoClearPlaceASignIsSeeThrough) {
    Simulation simulation(level_from(yard_with(R"(, "triggers": [
        {"type": "hazard", "x": 0, "y": 490, "width": 2000, "height": 16},
        {"type": "hazard", "x": 0, "y": 690, "width": 2000, "height": 16}])")));
    const Ui ui(driver.game().art());
    SignView sign;
    for (int tick = 0; tick < 20; ++tick) simulation.advance({Key::right});
    ui.fill({0, 0, ui.width(), ui.height()}, Colour::rgb(0xFF0000));
    const PixelRect box = sign.draw(ui, "Read me", {{366, 440}, 1, 480, 270}, simulation.world(), simulation.state());
    ASSERT_GT(box.width, 0);
    const Colour within = pixel(box.x + 5, box.centre().y);
    EXPECT_TRUE(within.red > 120 && within.red < 255) << int{within.red};
    int x = box.x;
    while (x < box.right() && pixel(x, box.centre().y).green != ink::text.green) ++x;
    EXPECT_EQ(pixel(x - 1, box.centre().y).red, ink::dark.red) << "the first letter has no outline";
}

TEST_F(Feel, AnItemOfTheHudFadesWhileTheHeroIsBehindIt) {
    present(yard_with());
    const Ui ui(driver.game().art());
    const auto red_through_the_clock = [&](Spot origin) {
        Stage stage = presenter->draw_world(1);
        stage.viewport.origin = origin;
        ui.fill({0, 0, ui.width(), ui.height()}, Colour::rgb(0xFF0000));
        draw_hud(ui, stage, session->world(), session->state(), 0, false);
        return pixel(5, 5).red;
    };
    EXPECT_LT(red_through_the_clock({366, 440}), 130);
    EXPECT_GT(red_through_the_clock({580, 580}), 210);
}

TEST_F(Feel, WeatherThatIsBehindStaysOutOfAWalledRoom) {
    const auto picture_with = [&](const std::string& weather, bool has_wall) {
        ScratchFolder game;
        std::filesystem::create_directory(game.path() / "look");
        game.write("look/theme.json", R"({"weather": [)" + weather + "]}");
        game.write("level.json", yard_with(std::string(R"(, "theme": "./look", "entities": [)") +
                                           (has_wall ? R"({"type": "prop", "look": "stone", "x": 0, "y": 0,
                                                           "width": 3000, "height": 1200}])"
                                                     : "]")));
        const Session still(
            std::make_shared<const World>(load_level({game.path() / "level.json"}, disk()).level.value()), {}, {});
        Presenter view(driver.game(), still);
        view.draw_hero_and_effects(view.draw_world(1), 1);
        return driver.game().window().canvas().read_back();
    };
    const std::string behind = R"({"picture": "coin", "behind": true})";
    EXPECT_TRUE(picture_with(behind, true) == picture_with("", true));
    EXPECT_FALSE(picture_with(behind, false) == picture_with("", false));
    EXPECT_FALSE(picture_with(R"({"picture": "coin"})", true) == picture_with("", true));
}

TEST_F(Feel, TheCurtainClosesOnADeathAndOpensOnTheHero) {
    open(R"({"spawn": {"x": 20, "y": 250}, "bounds": {"x": 0, "y": 0, "width": 2000, "height": 280},
        "blocks": [{"x": 0, "y": 264, "width": 2000, "height": 16}]})");
    const auto is_hidden = [&](int x, int y) {
        return pixel(x, y).blue == ink::dark.blue && pixel(x, y).red == ink::dark.red;
    };
    driver.play(script_from("1K"));
    while (driver.state().player.respawn_ticks > 4) driver.run_frames(1);
    for (const int frames : {0, 7}) {
        driver.run_frames(frames);
        EXPECT_FALSE(is_hidden(40, 230)) << frames;
        EXPECT_TRUE(is_hidden(240, 135)) << frames;
    }
    driver.run_frames(15);
    EXPECT_FALSE(is_hidden(479, 0));
}

TEST(Effects, ALandingSquashesTheHeroByTheSpeedOfTheFall) {
    const auto widest_after = [](std::string_view keys) {
        Simulation simulation(level_from(yard_with()));
        simulation.advance({});
        Effects effects;
        double widest = 0;
        const KeyScript script = script_from(keys);
        KeyPlayback playback(script);
        while (const std::optional<Keys> held = playback.next()) {
            effects.update(simulation.world(), simulation.state(), simulation.advance(*held), {});
            widest = std::max(widest, effects.hero_stretch().x);
        }
        return widest;
    };
    EXPECT_GT(widest_after("5 30J 60"), widest_after("5 1J 60") + 0.01);
}

}  // namespace
}  // namespace foothold::testing_support
