#include <gmock/gmock.h>

#include "platform/files.hpp"
#include "support/levels.hpp"
#include "views/scene/painters.hpp"
#include "views/scene/scene.hpp"
#include "views/theme/thumbnail.hpp"
#include "views/ui/ui.hpp"

namespace foothold::testing_support {
namespace {

class SheetsDrawn : public testing::Test {
protected:
    static constexpr std::uint32_t red = 0xFFFF0000;
    static constexpr std::uint32_t blue = 0xFF0000FF;

    void SetUp() override { std::filesystem::create_directories(theme_.folder / "a" / "b"); }
    void TearDown() override { std::filesystem::remove_all(theme_.folder); }

    void save(const std::string& name, const std::string& bytes) const {
        write_file_atomically(theme_.folder / name, bytes);
    }
    /// It has a square frame of each colour.
    void save_strip(const std::string& name, int side, const std::vector<std::uint32_t>& colours) const {
        Image image(side * static_cast<int>(colours.size()), side);
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < image.width(); ++x) image.at(x, y) = colours[static_cast<std::size_t>(x / side)];
        }
        save(name, image.to_png());
    }
    void save_robot(const std::string& tag) const {
        save("theme.json", R"({"sprites": {"hero": "a/b/robot.json"}})");
        save_strip("a/b/robot.png", 8, {red, blue});
        save_robot_json(tag);
    }
    void save_robot_json(const std::string& tag) const {
        save("a/b/robot.json", R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "duration": 300},
            {"frame": {"x": 8, "y": 0, "w": 8, "h": 8}, "duration": 100}], "meta": {"frameTags": [)" +
                                   tag + "]}}");
    }

    template <typename Draw>
    Image drawn(const Draw& draw) {
        target_.canvas().fill(target_.canvas().area(), Colour{});
        draw();
        return target_.canvas().read_back();
    }
    std::uint32_t colour_of_hero(const Player& player, double seconds) {
        const Scene scene(art_, std::make_shared<const World>(level_from(R"({"spawn": {"x": 0, "y": 0}})")));
        const Stage stage = scene.stage({{}, 1, 64, 64}, 0);
        return drawn([&] { draw_hero(stage, player, {20_px, 20_px, 12_px, 14_px}, {.action_seconds = seconds}); })
            .at(26, 30);
    }
    bool sees_a_save() {
        bool seen = false;
        for (int poll = 0; poll < 8; ++poll) seen = art_.poll() || seen;
        return seen;
    }
    Art& art() { return art_; }

private:
    Theme theme_{"./look", unused_name(std::filesystem::path(testing::TempDir()) / "foothold-sheets", "")};
    OffscreenCanvas target_{64, 64};
    Art art_{target_.canvas(), theme_};
};

TEST_F(SheetsDrawn, FramesLastAsLongAsInAsepriteAndAJumpDoesNotLoop) {
    save_robot(R"({"name": "Idle", "from": 0, "to": 1}, {"name": "Jump", "from": 0, "to": 1})");
    const Player standing{.grounded = true};
    EXPECT_EQ(colour_of_hero(standing, 0.29), red);
    EXPECT_EQ(colour_of_hero(standing, 0.3), blue);
    EXPECT_EQ(colour_of_hero(standing, 0.41), red);
    Player rising;
    rising.velocity.y = Speed::whole(-100);
    EXPECT_EQ(colour_of_hero(rising, 0.41), blue);
    Player climbing;
    climbing.climbing = true;
    EXPECT_EQ(colour_of_hero(climbing, 0.3), red);
}

TEST_F(SheetsDrawn, SavingASheetOrItsJsonShows) {
    save_robot(R"({"name": "idle", "from": 0, "to": 0})");
    EXPECT_EQ(colour_of_hero({.grounded = true}, 0), red);
    EXPECT_FALSE(sees_a_save());
    save_robot_json(R"({"name": "stand", "from": 1, "to": 1})");
    EXPECT_TRUE(sees_a_save());
    EXPECT_EQ(colour_of_hero({.grounded = true}, 0), blue);
    save_strip("a/b/robot.png", 8, {blue, red, red, blue, 0xFF123456});
    EXPECT_TRUE(sees_a_save());
    EXPECT_EQ(colour_of_hero({.grounded = true}, 0), red);
}

TEST_F(SheetsDrawn, AnIconOfAnySizeFitsItsPlace) {
    save("theme.json", R"({"sprites": {"coin": "big.png"}})");
    save_strip("big.png", 100, {red});
    save_strip("icon_skull.40x40.png", 40, {red});
    for (const char* const name : {"coin", "icon_skull"}) {
        const Image image = drawn([&] { Ui(art(), {}, 2).icon(name, {10, 10}); });
        EXPECT_EQ(std::ranges::count(image.pixels(), red), 24 * 24) << name;
        EXPECT_EQ(image.at(18, 18), red) << name;
    }
}

TEST_F(SheetsDrawn, BlankFramesAtTheEndOfARowDoNotCount) {
    save("theme.json",
         R"({"sprites": {"coin": {"file": "a.png", "frame": 8}, "key": {"file": "a.png", "frame": 8, "count": 4}}})");
    save_strip("a.png", 8, {red, 0, blue, 0});
    EXPECT_EQ(art().sheet({})["coin"].frames, 3);
    EXPECT_EQ(art().sheet({})["key"].frames, 4);
}

TEST_F(SheetsDrawn, EachLookIsListedAndHasAThumbnail) {
    save("theme.json", R"({"sprites": {"walker_rhino": "a.png"}, "materials": {"Lab": {"sheet": "a.png"}}})");
    save_strip("a.png", 48, {red});
    const std::vector<LookChoice> looks = looks_in(art().file(), {"walker"}, true);
    ASSERT_EQ(looks.size(), 2U);
    EXPECT_EQ(looks[0].name + " " + looks[1].name, "lab rhino");
    for (const LookChoice& look : looks) {
        const Image image = drawn([&] { draw_thumbnail(art().canvas(), art().sheet({}), look, {4, 4, 16, 16}, 2); });
        EXPECT_EQ(std::ranges::count(image.pixels(), red), 16 * 16) << look.name;
    }
}

}  // namespace
}  // namespace foothold::testing_support
