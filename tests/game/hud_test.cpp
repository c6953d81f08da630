// A pack's `hud` decides what its players see.

#include <SDL.h>
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "driver/game_driver.hpp"
#include "support/levels.hpp"
#include "support/messages.hpp"

namespace foothold::testing_support {
namespace {

using testing::ElementsAre;

/// Plays a game of one level to its end, and takes a picture of each screen on the way.
std::map<std::string, std::vector<std::uint32_t>> screens_with_hud(std::string_view hud) {
    ScratchFolder folder;
    folder.write("one.json", R"({"grid": {"rows": ["", "", "", "P.o.G", "##########"]}, "blocks": [
        {"x": 0, "y": 0, "width": 16, "height": 8, "path": [{"x": 128, "y": 0}], "speed": 1}]})");
    folder.write("pack.json", fmt::format(R"({{"name": "Hud", "levels": ["one.json"], "hud": {}}})", hud));
    GameDriver driver(load_pack(folder.path()).value.value(), folder.path() / "data");
    std::map<std::string, std::vector<std::uint32_t>> screens;
    const auto look_at = [&](const std::string& screen) {
        driver.game().frame(std::chrono::seconds(1));
        const Image picture = driver.game().window().canvas().read_back();
        screens[screen].assign(picture.pixels().begin(), picture.pixels().end());
    };
    open_level(driver.game(), driver.game().pack().levels.front());
    look_at("play");
    driver.tap({SDL_SCANCODE_ESCAPE});
    look_at("pause");
    driver.tap({SDL_SCANCODE_ESCAPE});
    driver.hold({Key::right});
    while (driver.playing() != nullptr) look_at("results");
    driver.hold({});
    driver.tap({SDL_SCANCODE_ESCAPE});
    look_at("map");
    open_ending(driver.game());
    driver.tap({SDL_SCANCODE_ESCAPE});
    look_at("ending");
    return screens;
}

TEST(PackHud, EachKeyChangesOnlyTheScreensThatShowIt) {
    const auto usual = screens_with_hud("{}");
    const auto changed_without = [&](std::string_view key) {
        std::vector<std::string> changed;
        for (const auto& [screen, pixels] : screens_with_hud(fmt::format(R"({{"{}": false}})", key))) {
            if (pixels != usual.at(screen)) changed.push_back(screen);
        }
        return changed;
    };
    EXPECT_THAT(changed_without("timer"), ElementsAre("ending", "map", "play", "results"));
    EXPECT_THAT(changed_without("coins"), ElementsAre("ending", "map", "play", "results"));
    EXPECT_THAT(changed_without("deaths"), ElementsAre("play", "results"));
    EXPECT_THAT(changed_without("hints"), ElementsAre("pause"));
    EXPECT_THAT(changed_without("paths"), ElementsAre("pause", "play", "results"));
}

TEST(PackHud, WithoutHintsNeitherHNorManyDeathsShowAnything) {
    const auto picture_after = [](bool hints, std::string_view keys, SDL_Scancode last_key) {
        ScratchFolder folder;
        folder.write("one.json", R"({"grid": {"rows": ["P...G", "#####"]}})");
        folder.write("pack.json", fmt::format(R"({{"levels": ["one.json"], "hud": {{"hints": {}}}}})", hints));
        GameDriver driver(load_pack(folder.path()).value.value(), folder.path() / "data");
        open_level(driver.game(), driver.game().pack().levels.front());
        driver.game().frame(std::chrono::seconds(1));
        driver.play(script_from(keys));
        driver.tap({last_key});
        return driver.game().window().canvas().read_back().to_png();
    };
    const std::string plain = picture_after(true, "1", SDL_SCANCODE_Q);
    EXPECT_TRUE(picture_after(true, "1", SDL_SCANCODE_H) != plain);
    EXPECT_TRUE(picture_after(false, "1", SDL_SCANCODE_H) == plain);
    const std::string_view four_deaths = "1K 25 1K 25 1K 25 1K 10";
    EXPECT_TRUE(picture_after(true, four_deaths, SDL_SCANCODE_Q) != picture_after(false, four_deaths, SDL_SCANCODE_Q));
}

TEST(PackHud, NamesABadValueAndAnUnknownKey) {
    expect_one_message_each(read_pack, Severity::error,
                            {{R"({"levels": ["a"], "hud": @false})", "`hud`"},
                             {R"({"levels": ["a"], "hud": {"timer": @"no"}})", "`timer`"}});
    expect_one_message_each(read_pack, Severity::warning,
                            {{R"({"levels": ["a"], "hud": {@"hint": false}})", "`hints`"}});
}

}  // namespace
}  // namespace foothold::testing_support
