#include <SDL.h>
#include <gtest/gtest.h>

#include "driver/game_driver.hpp"
#include "support/levels.hpp"

namespace foothold::testing_support {
namespace {

constexpr std::string_view low_spring =
    R"({"spawn": {"x": 20, "y": 86}, "entities": [{"type": "spring", "x": 18, "y": 92}],
    "blocks": [{"x": 0, "y": 100, "width": 200, "height": 16}, {"x": 0, "y": 40, "width": 200, "height": 44}]})";

TEST(Presenting, ASpringThatFiresOnEveryTickIsHeardOnce) {
    ASSERT_EQ(play(level_from(low_spring), "30").count(EventType::spring), 30);
    ScratchFolder folder;
    GameDriver driver(shipped_pack("campaign"), folder.path());
    open_level(driver.game(), {folder.write("level.json", low_spring)});
    driver.run_frames(3);
    Mix_HaltChannel(-1);
    for (int frame = 0; frame < 30; ++frame) {
        driver.run_frames(1);
        ASSERT_EQ(Mix_Playing(-1), 0) << frame;
    }
}

TEST(Presenting, OnlyTheSameEventWithinAMomentIsLeftOut) {
    const std::vector<Event> first{{EventType::spring, 0}};
    const std::vector<Event> both{{EventType::spring, 0}, {EventType::spring, 1}};
    RepeatFilter filter;
    EXPECT_EQ(filter.fresh(first), first);
    EXPECT_EQ(filter.fresh(both), std::vector{both.back()});
    for (int tick = 0; tick < 20; ++tick) filter.fresh({});
    EXPECT_EQ(filter.fresh(both), both);
}

TEST(Presenting, ACharacterSaysALineForEachPressOfUp) {
    Simulation simulation(level_from(R"({"grid": {"rows": ["P.......", "########"]},
        "entities": [{"type": "character", "x": 18, "y": 0, "lines": ["Hello", "Goodbye"]}]})"));
    Conversation talk;
    const auto after = [&](Keys keys, int ticks) {
        for (; ticks > 0; --ticks) {
            simulation.advance(keys);
            talk.update(simulation.world(), simulation.state(), keys);
        }
        return talk.line();
    };
    for (const char* const line : {"Hello", "Goodbye", "", "Hello"}) {
        after({}, 2);
        EXPECT_EQ(after({Key::up}, 5), line);
    }
    EXPECT_EQ(after({Key::right}, 60), "");
    EXPECT_EQ(after({Key::up}, 1), "");
}

TEST(Presenting, AHurtEmptiesOneHeartOfTheHud) {
    ScratchFolder folder;
    GameDriver driver(shipped_pack("campaign"), folder.path());
    open_level(driver.game(), {folder.write("level.json", R"({"player": {"health": 3},
        "grid": {"rows": ["P.....W.", "########"]}})")});
    const auto full_hearts = [&] {
        driver.run_frames(40);
        const Image picture = driver.game().window().canvas().read_back();
        return std::ranges::count_if(std::array{11, 21, 31},
                                     [&](int x) { return Colour::rgb(picture.at(x, 11)).red > 200; });
    };
    EXPECT_EQ(full_hearts(), 3);
    for (int frame = 0; frame < 300 && driver.state().player.hurts == 0; ++frame) driver.run_frames(1);
    EXPECT_EQ(full_hearts(), 2);
}

TEST(Presenting, ASwitchMakesAPropComeAndGo) {
    const auto pixel_after_switching = [](const std::string& keys_of_prop) {
        ScratchFolder folder;
        GameDriver driver(shipped_pack("campaign"), folder.path());
        open_level(driver.game(), {folder.write("level.json", R"({"grid": {"rows": ["P......G", "########"]},
            "triggers": [{"type": "switch", "x": 0, "y": 0, "width": 16, "height": 16, "targets": ["wall"]}],
            "entities": [{"id": "wall", "type": "coin", "x": 80, "y": 0},
            {"type": "prop", "look": "stone", "x": -500, "y": -500, "width": 1000, "height": 500, )" +
                                                                  keys_of_prop + "}]}")});
        driver.run_frames(20);
        return driver.game().window().canvas().read_back().at(300, 60);
    };
    const auto wall = pixel_after_switching(R"("active": true)");
    const auto sky = pixel_after_switching(R"("active": false)");
    ASSERT_NE(wall, sky);
    EXPECT_EQ(pixel_after_switching(R"("id": "wall", "active": false)"), wall);
    EXPECT_EQ(pixel_after_switching(R"("id": "wall", "in_front": true)"), sky);
}

TEST(Presenting, TheHeroDoesNotSlideFromADoorToItsExit) {
    Session session(
        std::make_shared<const World>(level_from(R"({"grid": {"rows": ["P.......", "########"]}, "triggers": [
        {"type": "door", "x": 0, "y": 0, "width": 16, "height": 16, "exit": "far"},
        {"id": "far", "x": 96, "y": 0, "width": 16, "height": 16}]})")),
        {}, {});
    session.tick({});
    session.tick({Key::up});
    EXPECT_EQ(session.previous_position().x, 98_px);
}

TEST(Presenting, ThePlayerAndTheCameraStepEvenlyAt144Hertz) {
    const ScratchFolder data;
    GameDriver driver(shipped_pack("campaign"), data.path());
    Session session(
        std::make_shared<const World>(
            level_from(R"({"spawn": {"x": 0, "y": 86}, "blocks": [{"x": 0, "y": 100, "width": 4000, "height": 16}]})")),
        {}, {});
    Presenter presenter(driver.game(), session);
    for (int tick = 0; tick < 400; ++tick) presenter.tick(session.tick({Key::right}));

    const double stride = Tuning{}.run_speed.to_double() / 144;
    TickClock clock;
    double last_feet = 0;
    double last_origin = 0;
    std::vector<int> on_canvas;
    for (int frame = 0; frame < 72; ++frame) {
        if (clock.advance(Duration(1'000'000'000 / 144)) > 0) presenter.tick(session.tick({Key::right}));
        const Viewport view = presenter.draw_world(clock.blend()).viewport;
        const Spot feet = feet_of(presenter.hero_box(clock.blend()));
        if (frame > 0) {
            EXPECT_NEAR(feet.x - last_feet, stride, 1e-3) << frame;
            EXPECT_NEAR(view.origin.x - last_origin, stride, 1 / view.zoom) << frame;
        }
        last_feet = feet.x;
        last_origin = view.origin.x;
        on_canvas.push_back(view.to_canvas(feet).x);
    }
    EXPECT_TRUE(std::ranges::is_sorted(on_canvas, std::greater{})) << "the hero trembles";
    EXPECT_LE(on_canvas.front() - on_canvas.back(), 1);
}

TEST(Presenting, TexturesThatTheGraphicsCardHasLostAreMadeAgain) {
    const ScratchFolder data;
    GameDriver driver(shipped_pack("campaign"), data.path());
    open_title(driver.game());
    const auto picture = [&] {
        driver.game().frame(Duration::zero());
        return driver.game().window().canvas().read_back();
    };
    driver.game().frame(std::chrono::seconds(1));
    driver.game().frame(std::chrono::seconds(1));
    const Image before = picture();

    const Pack& pack = driver.game().pack();
    const Texture& sprites = *driver.game().art().picture(pack.path_of(pack.about.logo));
    const Image blank(sprites.image.width(), sprites.image.height());
    SDL_UpdateTexture(sprites.handle.get(), nullptr, blank.pixels().data(), blank.width() * 4);
    ASSERT_FALSE(picture() == before);
    GameDriver::send(SDL_RENDER_DEVICE_RESET);
    EXPECT_TRUE(picture() == before);
}

TEST(Presenting, MusicStartsOnADeviceThatComesLateOrComesBack) {
    // The device is a file, which cannot be opened while its folder is missing.
    const ScratchFolder folder;
    const std::filesystem::path device = folder.path() / "socket" / "sound.raw";
    SDL_setenv("SDL_DISKAUDIOFILE", device.string().c_str(), 1);
    GameDriver driver(shipped_pack("campaign"), folder.path(), {480, 270}, "disk");
    open_title(driver.game());
    const auto plays = [&] {
        driver.run_frames(1);
        return Mix_QuerySpec(nullptr, nullptr, nullptr) != 0 && Mix_PlayingMusic() != 0;
    };
    for (int round = 0; round < 2; ++round) {
        EXPECT_FALSE(plays());
        std::filesystem::create_directory(device.parent_path());
        GameDriver::send(SDL_AUDIODEVICEADDED);
        EXPECT_TRUE(plays());

        std::filesystem::remove_all(device.parent_path());
        SDL_Event removal{};
        removal.adevice.type = SDL_AUDIODEVICEREMOVED;
        removal.adevice.which = 2;
        SDL_PushEvent(&removal);
    }
}

}  // namespace
}  // namespace foothold::testing_support
