#include <SDL.h>
#include <gtest/gtest.h>

#include "driver/game_driver.hpp"
#include "game/screens/navigation.hpp"

// The places are those of a window of 480 by 270.

namespace foothold::testing_support {
namespace {

constexpr PixelPoint title_play{240, 117};
constexpr PixelPoint title_levels{240, 132};
constexpr PixelPoint title_options{240, 162};

class MenusWithTheMouse : public testing::Test {
protected:
    MenusWithTheMouse() {
        open_title(driver.game());
        driver.run_frames(1);
    }

    void send(SDL_Event event) {
        SDL_PushEvent(&event);
        driver.run_frames(2);
    }
    void point_at(PixelPoint at, int distance) {
        SDL_Event event{};
        event.type = SDL_MOUSEMOTION;
        event.motion.x = at.x;
        event.motion.y = at.y;
        event.motion.yrel = distance;
        send(event);
    }
    void click(PixelPoint at, Uint8 button = SDL_BUTTON_LEFT, Uint8 clicks = 1) {
        SDL_Event event{};
        event.type = SDL_MOUSEBUTTONDOWN;
        event.button.button = button;
        event.button.clicks = clicks;
        event.button.x = at.x;
        event.button.y = at.y;
        send(event);
    }

    ScratchFolder folder;
    GameDriver driver{shipped_pack("campaign"), folder.path()};
};

TEST_F(MenusWithTheMouse, AClickChoosesARowAndNothingBesideIt) {
    const Screen* const title = driver.game().top();
    click({20, title_play.y});
    EXPECT_EQ(driver.game().top(), title);
    click(title_play);
    EXPECT_NE(driver.playing(), nullptr);
}

TEST_F(MenusWithTheMouse, APointerSelectsOnlyWhenItMoves) {
    point_at(title_options, 5);
    point_at(title_play, 0);
    driver.tap({SDL_SCANCODE_RETURN});
    EXPECT_TRUE(driver.game().top()->is_overlay());
}

TEST_F(MenusWithTheMouse, TheArrowsChangeAValueAndTheRightButtonGoesBack) {
    const int volume = driver.game().settings().music_volume;
    click(title_options);
    click({318, 72}, SDL_BUTTON_LEFT, 2);
    EXPECT_EQ(driver.game().settings().music_volume, volume) << "the double click began on the title";
    click({318, 72});
    click({318, 72}, SDL_BUTTON_LEFT, 2);
    EXPECT_EQ(driver.game().settings().music_volume, volume - 2);
    click({355, 72});
    EXPECT_EQ(driver.game().settings().music_volume, volume - 1);
    click({0, 0}, SDL_BUTTON_RIGHT);
    EXPECT_FALSE(driver.game().top()->is_overlay());
}

TEST_F(MenusWithTheMouse, AClickOnTheMapPlaysAnOpenLevelOnly) {
    const Pack pack = driver.game().pack();
    const PixelPoint middle = driver.game().art().picture(pack.path_of(pack.about.map))->whole().centre();
    const auto stop = [&](std::size_t level) {
        return PixelPoint{240 + pack.about.stops[level].x - middle.x, 135 + pack.about.stops[level].y - middle.y};
    };
    click(title_levels);
    click(stop(3));
    EXPECT_EQ(driver.playing(), nullptr);
    click(stop(0));
    EXPECT_NE(driver.playing(), nullptr);
}

}  // namespace
}  // namespace foothold::testing_support
