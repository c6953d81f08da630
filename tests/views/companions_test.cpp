#include <fmt/format.h>
#include <gmock/gmock.h>

#include "platform/files.hpp"
#include "support/levels.hpp"
#include "views/scene/painters.hpp"
#include "views/scene/scene.hpp"
#include "views/theme/looks.hpp"

namespace foothold::testing_support {
namespace {

constexpr std::uint32_t usual_colour = 0xFFFF0000;
constexpr std::uint32_t tell_colour = 0xFF0000FF;
constexpr std::uint32_t chase_colour = 0xFF00FF00;
constexpr std::uint32_t jump_colour = 0xFF00FFFF;

/// 320 by 96, with its floor at 80.
Level floor_with(std::string_view more) {
    return level_from(fmt::format(R"({{"spawn": {{"x": 2, "y": 66}}, "bounds": {{"x": 0, "y": 0, "width": 320,
        "height": 96}}, "blocks": [{{"x": 0, "y": 80, "width": 320, "height": 16}}]{}{}}})",
                                  more.empty() ? "" : ", ", more));
}

class CompanionsDrawn : public testing::Test {
protected:
    static constexpr std::uint32_t air = 0xFFFF00FF;

    void SetUp() override {
        std::filesystem::create_directories(theme_.folder);
        save("theme.json", "{}");
    }
    void TearDown() override { std::filesystem::remove_all(theme_.folder); }

    void save(const std::string& name, const std::string& bytes) const {
        write_file_atomically(theme_.folder / name, bytes);
    }
    /// It has a frame of each colour.
    void paint(const std::string& name, int width, int height, const std::vector<std::uint32_t>& colours) const {
        Image image(width * static_cast<int>(colours.size()), height);
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < image.width(); ++x) image.at(x, y) = colours[static_cast<std::size_t>(x / width)];
        }
        save(name, image.to_png());
    }

    template <typename Draw>
    Image drawn(const Level& level, double seconds, const Draw& draw) {
        Scene scene(art_, std::make_shared<const World>(level));
        target_.canvas().fill(target_.canvas().area(), Colour::rgb(air));
        draw(scene, scene.stage({{}, 1, 320, 96}, seconds));
        return target_.canvas().read_back();
    }
    Image level_after(const Level& level, std::string_view keys, double seconds = 0) {
        const State state = play(level, keys).states.back();
        return drawn(level, seconds, [&](Scene& scene, const Stage& stage) { scene.draw_level(stage, state); });
    }
    Image hero(const Player& player, const HeroLook& look = {}, double seconds = 0) {
        return drawn(floor_with(""), seconds, [&](Scene& /*scene*/, const Stage& stage) {
            draw_hero(stage, player, {20_px, 20_px, 12_px, 14_px}, look);
        });
    }
    /// Which of the four colours shows.
    std::uint32_t pose_after(const Level& level, std::string_view keys) {
        const Image image = level_after(level, keys);
        const auto found = std::ranges::find_first_of(image.pixels(),
                                                      std::array{usual_colour, tell_colour, chase_colour, jump_colour});
        return found == image.pixels().end() ? air : *found;
    }
    const ThemeFile& theme() { return art_.file(); }

private:
    Theme theme_{"./look", unused_name(std::filesystem::path(testing::TempDir()) / "foothold-companions", "")};
    OffscreenCanvas target_{320, 96};
    Art art_{target_.canvas(), theme_};
};

Level with_walker(std::string_view keys) {
    return floor_with(fmt::format(R"("entities": [{{"type": "walker", "x": 200, "y": 66, {}}}])", keys));
}
Player in_air(int speed) { return {.velocity = {{}, Speed::whole(speed)}}; }

TEST_F(CompanionsDrawn, AHopperTellsAndThenJumps) {
    paint("walker_frog.png", 16, 16, {usual_colour});
    paint("walker_frog_tell.png", 16, 16, {tell_colour});
    paint("walker_frog_jump.png", 16, 16, {jump_colour});
    const Level level = with_walker(R"("look": "frog", "hop": 300, "period": 1, "speed": 1)");
    EXPECT_EQ(pose_after(level, "35"), usual_colour);
    EXPECT_EQ(pose_after(level, "38"), tell_colour);
    EXPECT_EQ(pose_after(level, "59"), tell_colour);
    EXPECT_EQ(pose_after(level, "65"), jump_colour);
    EXPECT_THAT(looks_in(theme(), {"walker"}, false), testing::ElementsAre(testing::Field(&LookChoice::name, "frog")));
}

TEST_F(CompanionsDrawn, AChaserOfSpritesTellsBeforeItChases) {
    paint("sheet.png", 16, 16, {usual_colour, tell_colour, chase_colour});
    save("theme.json", R"({"sprites": {"walker_tell": {"first": 1, "count": 1}, "walker_chase": {"first": 2},
                                       "walker": {"file": "sheet.png", "frame": 16, "count": 1}}})");
    const Level level = with_walker(R"("chase": 60, "speed": 1)");
    EXPECT_EQ(pose_after(level, "20R"), usual_colour);
    EXPECT_EQ(pose_after(level, "30R"), tell_colour);
    EXPECT_EQ(pose_after(level, "46R"), tell_colour);
    EXPECT_EQ(pose_after(level, "54R"), chase_colour);
}

TEST_F(CompanionsDrawn, AsepritesTagsGiveAnEnemyItsPoses) {
    paint("bat.png", 8, 8, {usual_colour, tell_colour});
    save("bat.json", R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 8, "h": 8}},
        {"frame": {"x": 8, "y": 0, "w": 8, "h": 8}}], "meta": {"frameTags": [{"name": "Fly", "from": 0, "to": 0},
        {"name": "Wind up", "from": 1, "to": 1}]}})");
    save("theme.json", R"({"sprites": {"flyer_bat": "bat.json"}})");
    EXPECT_EQ(theme().pictures.at("flyer_bat_tell").cut->frames.front().area.x, 8);
    EXPECT_FALSE(theme().pictures.contains("flyer_bat_chase"));
}

TEST_F(CompanionsDrawn, ARepaintedEnemyKeepsItsOwnPictureAndStillHasATell) {
    paint("walker.png", 16, 16, {usual_colour});
    const Level level = with_walker(R"("chase": 60, "speed": 1)");
    EXPECT_EQ(pose_after(level, "30R"), usual_colour);
    EXPECT_EQ(pose_after(level, "54R"), usual_colour);
    const auto is_marked = [&](std::string_view keys) {
        const Image above = level_after(level, keys).enlarged({200, 50, 16, 12}, 1);
        return std::ranges::any_of(above.pixels(), [](std::uint32_t pixel) { return pixel != air; });
    };
    EXPECT_FALSE(is_marked("20R"));
    EXPECT_TRUE(is_marked("30R"));
}

TEST_F(CompanionsDrawn, OurHeroHasAPictureForEachPartOfAJumpAndEachGaze) {
    const HeroLook later{.action_seconds = 1};
    const Player standing{.grounded = true};
    const std::vector<Image> images{hero(in_air(-220), {.action_seconds = 0}),
                                    hero(in_air(-220), {.action_seconds = 0.06}),
                                    hero(in_air(-220), later),
                                    hero(in_air(-120), later),
                                    hero(in_air(-20), later),
                                    hero(in_air(20), later),
                                    hero(in_air(120), later),
                                    hero(in_air(300), later),
                                    hero(standing),
                                    hero(standing, {.gaze = -1}),
                                    hero(standing, {.gaze = 1})};
    for (const Image& image : images) EXPECT_EQ(std::ranges::count(images, image), 1);
}

TEST_F(CompanionsDrawn, ARepaintedHeroShowsNoneOfOurFrames) {
    for (const char* const pose : {"idle", "jump", "fall", "dash"})
        paint(fmt::format("hero_{}.png", pose), 24, 24, {usual_colour, tell_colour});
    for (Player player : {in_air(-220), in_air(-20), in_air(20), Player{.dash_ticks = 5}, Player{.grounded = true}}) {
        EXPECT_EQ(hero(player, {.gaze = -1, .action_seconds = 0}).at(26, 30), usual_colour);
        player.spent.set(Ability::dash, true);
        EXPECT_EQ(hero(player, {.gaze = 1, .action_seconds = 0}).at(26, 30), usual_colour);
    }
    EXPECT_EQ(hero(in_air(-220), {.action_seconds = 0}, 0.15).at(26, 30), tell_colour);
}

TEST_F(CompanionsDrawn, ASwimmerKeepsTheirColours) {
    paint("hero_swim.png", 24, 24, {usual_colour});
    EXPECT_EQ(hero({.swimming = true}).at(26, 30), usual_colour);
}

Level with_belt(int speed) {
    return level_from(fmt::format(
        R"({{"spawn": {{"x": 2, "y": 66}}, "bounds": {{"x": 0, "y": 0, "width": 320, "height": 96}},
        "blocks": [{{"x": 32, "y": 16, "width": 160, "height": 16, "belt": {}}}]}})",
        speed));
}

TEST_F(CompanionsDrawn, FastBeltsLookUnlikeSlowOnesAndMoveAtTheirSpeed) {
    const auto arrows = [&](int speed, double seconds = 0, int shift = 0) {
        return level_after(with_belt(speed), "1", seconds).enlarged({80 + shift, 20, 32, 8}, 1);
    };
    EXPECT_TRUE(arrows(60) == arrows(100));
    EXPECT_FALSE(arrows(100) == arrows(150));
    EXPECT_FALSE(arrows(150) == arrows(300));
    for (const int speed : {150, 300, -500}) EXPECT_TRUE(arrows(speed) == arrows(speed, 0.0201, speed / 50)) << speed;
}

TEST_F(CompanionsDrawn, ARepaintedBeltServesEverySpeed) {
    paint("block_belt_right.png", 24, 16, {usual_colour});
    EXPECT_EQ(level_after(with_belt(300), "1").at(80, 24), usual_colour);
}

TEST_F(CompanionsDrawn, GustsTravelTheWayOfThePush) {
    paint("gust_up.2x2.png", 2, 2, {usual_colour});
    const Level level = floor_with(
        R"("triggers": [{"type": "wind", "x": 40, "y": 0, "width": 280, "height": 80, "push": {"x": 100, "y": -200}}])");
    const Image before = level_after(level, "1", 0);
    const Image after = level_after(level, "1", 0.02);
    int gusts = 0;
    int carried = 0;
    for (int y = 20; y < 70; ++y) {
        for (int x = 50; x < 300; ++x) {
            if (before.at(x, y) != usual_colour) continue;
            ++gusts;
            if (after.at(x + 2, y - 4) == usual_colour) ++carried;
        }
    }
    // A gust whose life ends between the two pictures starts again elsewhere.
    EXPECT_GT(carried, gusts * 3 / 4);
}

Level with_lava() {
    return floor_with(
        R"("triggers": [{"type": "hazard", "look": "lava", "x": 64, "y": 30, "width": 200, "height": 50}])");
}

TEST_F(CompanionsDrawn, OurLavaHasDepthAndAGlow) {
    const Image image = level_after(with_lava(), "1");
    const Image deep = image.enlarged({64, 66, 200, 8}, 1);
    for (const std::uint32_t pixel : deep.pixels())
        ASSERT_LT(std::ranges::count(deep.pixels(), pixel), std::ssize(deep.pixels()) / 2);
    EXPECT_NE(image.at(100, 20), air);
    EXPECT_EQ(image.at(60, 20), air);
}

TEST_F(CompanionsDrawn, ARepaintedLavaIsFilledWithItsOwnColourAlone) {
    paint("liquid_lava.png", 32, 16, {tell_colour});
    save("theme.json", R"({"sprites": {"bubble_lava": false}})");
    const Image image = level_after(with_lava(), "1");
    EXPECT_THAT(image.enlarged({64, 28, 200, 48}, 1).pixels(), testing::Each(tell_colour));
    EXPECT_EQ(image.at(100, 20), air);
}

}  // namespace
}  // namespace foothold::testing_support
