#include <gmock/gmock.h>

#include "camera/camera.hpp"
#include "support/levels.hpp"
#include "text/characters.hpp"
#include "views/picture.hpp"
#include "views/scene/scene.hpp"
#include "views/theme/review.hpp"
#include "views/ui/overlays.hpp"

namespace foothold::testing_support {
namespace {

Image picture(std::string_view level) { return picture_of(std::make_shared<const World>(level_from(level))).image; }

TEST(Terrain, LooksTheSameHoweverItIsCutIntoRectangles) {
    const std::string start =
        R"({"spawn": {"x": 4, "y": 4}, "bounds": {"x": 0, "y": 0, "width": 300, "height": 200}, "blocks": [)";
    const Image whole = picture(start + R"({"x": 30, "y": 100, "width": 200, "height": 61}]})");
    const Image pieces = picture(
        start + R"({"x": 30, "y": 100, "width": 77, "height": 61}, {"x": 90, "y": 100, "width": 140, "height": 23},
                                            {"x": 107, "y": 123, "width": 123, "height": 38}]})");
    EXPECT_TRUE(whole == pieces);
    EXPECT_FALSE(whole == picture(start + "]}"));
}

TEST(Curtain, OpensFromItsCentreUntilNothingIsHidden) {
    OffscreenCanvas target(963, 541);
    Art art(target.canvas());
    const auto shown = [&](double shut) {
        target.canvas().fill(target.canvas().area(), Colour{});
        Ui(art).curtain(shut, {400, 200});
        return target.canvas().read_back();
    };
    EXPECT_EQ(std::ranges::count(shown(1).pixels(), 0xFFFFFFFF), 0);
    EXPECT_EQ(std::ranges::count(shown(0).pixels(), 0xFFFFFFFF), 963 * 541);
    EXPECT_EQ(shown(0.9).at(800, 400), 0xFFFFFFFF);
    EXPECT_NE(shown(0.9).at(481, 270), 0xFFFFFFFF);
}

TEST(Canvas, DrawsAPictureAlikeWhateverSizeItHadBefore) {
    Image image(60, 30);
    for (int x = 0; x < 60; ++x) image.at(x, x / 2) = 0xFF000000 | static_cast<std::uint32_t>(x * 4);
    OffscreenCanvas target(128, 128);
    const Texture texture = target.canvas().upload(image);
    const PixelRect frame{30, 0, 30, 30};
    for (const int times : {1, 3, 1, 4, 2}) {
        target.canvas().fill(target.canvas().area(), Colour{});
        target.canvas().draw(texture, frame, {0, 0, 30 * times, 30 * times});
        const Image drawn = target.canvas().read_back();
        for (int x = 0; x < 30; ++x) EXPECT_EQ(drawn.at(x * times, (15 + x / 2) * times), image.at(30 + x, 15 + x / 2));
        EXPECT_EQ(std::ranges::count(drawn.pixels(), 0xFFFFFFFF), 128 * 128 - 30 * times * times);
    }
}

TEST(Terrain, HasNoSeamsAtAnyZoomOrScroll) {
    constexpr Colour gap = Colour::rgb(0xFF00FF);
    OffscreenCanvas target(320, 200);
    Art art(target.canvas());
    const auto world = std::make_shared<const World>(level_from(
        R"({"spawn": {"x": 0, "y": -2020}, "blocks": [{"x": -2000, "y": -2000, "width": 4000, "height": 4000}]})"));
    Scene scene(art, world);
    for (const double zoom : {0.77, 1.0, 1.37, 2.0, 2.846, 3.0}) {
        for (const double scroll : {-130.5, -60.25, 99.9}) {
            target.canvas().fill(target.canvas().area(), gap);
            scene.draw_level(scene.stage({{scroll, scroll}, zoom, 320, 200}, 0), initial_state(*world));
            EXPECT_EQ(std::ranges::count(target.canvas().read_back().pixels(), 0xFFFF00FF), 0) << zoom << ' ' << scroll;
        }
    }
}

TEST(LevelPicture, OfAHugeLevelIsScaledDown) {
    const Image image =
        picture(R"({"spawn": {"x": 0, "y": 0}, "blocks": [{"x": -9e6, "y": 100, "width": 18e6, "height": 1e5}]})");
    EXPECT_EQ(image.width(), 8192);
    EXPECT_LT(image.height(), 100);
}

TEST(LevelPicture, OfAGiantPlayerIsDrawnToo) {
    const Image image = picture(R"({"spawn": {"x": 0, "y": 0}, "player": {"width": 1000, "height": 1000}})");
    EXPECT_EQ(image.width(), 1000);
}

TEST(Camera, LooksAheadKeepsThePlayerInViewAndStaysInBounds) {
    Simulation simulation(
        level_from(R"({"spawn": {"x": 10, "y": 586}, "bounds": {"x": 0, "y": 0, "width": 2000, "height": 616},
                                         "blocks": [{"x": 0, "y": 600, "width": 2000, "height": 16}]})"));
    const Level& level = simulation.world().level();
    Camera camera;
    for (int tick = 0; tick < 800; ++tick) {
        simulation.advance({Key::right});
        camera.follow(level, simulation.state().player, 1366, 768);
        const Rect view = viewport_of(camera, level, 0.5, 1366, 768).visible();
        const Rect hero = simulation.world().player_box(simulation.state().player.position);
        ASSERT_TRUE(contains(padded(level.bounds, 0.01_px), view)) << tick;
        ASSERT_TRUE(contains(padded(view, 0.01_px), hero)) << tick;
        if (tick == 300) {
            EXPECT_GT(view.centre().x, hero.right() + 20_px);
        }
    }
}

TEST(Camera, StaysInItsRoomAndSlidesToTheNext) {
    const Level level = level_from(R"({"spawn": {"x": 300, "y": 242},
        "blocks": [{"x": 0, "y": 256, "width": 1200, "height": 16}],
        "rooms": [{"x": 0, "y": 0, "width": 480, "height": 272}, {"x": 480, "y": 0, "width": 720, "height": 272},
                  {"x": 0, "y": 272, "width": 480, "height": 272}]})");
    Simulation simulation(level);
    Camera camera;
    Length left;
    Ticks in_second_room = 0;
    for (Ticks tick = 0; tick < 200; ++tick) {
        simulation.advance(Keys{Key::right});
        const Rect hero = simulation.world().player_box(simulation.state().player.position);
        camera.follow(level, simulation.state().player, 960, 540);
        const Rect view = viewport_of(camera, level, 1, 960, 540).visible();
        in_second_room += hero.centre().x >= 480_px ? 1 : 0;
        if (in_second_room == 0 || in_second_room >= 24) {
            EXPECT_TRUE(contains(padded(level.rooms.at(in_second_room > 0 ? 1 : 0).box, 0.5_px), view)) << view;
        }
        EXPECT_TRUE(view.x >= left && view.x - left < 45_px && overlaps(view, hero)) << view;
        left = view.x;
    }
    EXPECT_GT(in_second_room, 60);
}

TEST(Picture, DrawsEachRoomInItsOwnTheme) {
    const auto drawn = [](std::string_view more) {
        return picture_of(std::make_shared<const World>(level_of_rows({"P..o....", "########"}, more))).image;
    };
    const Image both = drawn(R"("rooms": [{"x": 64, "y": 0, "width": 64, "height": 32, "theme": "cavern"}])");
    const PixelRect left{0, 0, 128, 64};
    const PixelRect right{128, 0, 128, 64};
    EXPECT_TRUE(both.enlarged(left, 1) == drawn("").enlarged(left, 1));
    EXPECT_TRUE(both.enlarged(right, 1) == drawn(R"("theme": "cavern")").enlarged(right, 1));
}

TEST(Picture, OfAPlaytestShadesWhatIsReachedMarksFindingsAndColoursTheRoute) {
    const auto world = std::make_shared<const World>(level_of_rows({"P.......", "........", "........", "########"}));
    Playtest playtest;
    playtest.solution.verdict = Verdict::solved;
    playtest.solution.reached = {{16_px, 0_px, 16_px, 16_px}};
    playtest.solution.route = {{40_px, 20_px}, {60_px, 20_px}};
    playtest.solution.difficulty = Difficulty{.narrowest = {}, .windows = {2, 0}};
    playtest.findings = {{.place = {100_px, 30_px, 12_px, 14_px}}};
    const Image plain = picture_of(world).image;
    const Image marked = picture_of(world, playtest).image;
    EXPECT_NE(marked.at(48, 16), plain.at(48, 16));
    EXPECT_EQ(marked.at(80, 16), plain.at(80, 16));
    EXPECT_NE(marked.at(212, 74), plain.at(212, 74));
    EXPECT_EQ(marked.at(92, 54) & 0xFFFFFFU, 0xFF4040U);
    EXPECT_EQ(marked.at(132, 54) & 0xFFFFFFU, 0x7BE89AU);
    EXPECT_GT(marked.height(), plain.height()) << "the legend";
}

TEST(Badge, ShowsEveryVerdict) {
    OffscreenCanvas target(480, 270);
    Art art(target.canvas());
    for (const std::string_view name : names_of<Verdict>) {
        Solution solution;
        solution.verdict = *from_name<Verdict>(name);
        solution.summary = name;
        const Image before = target.canvas().read_back();
        draw_solver_badge(Ui(art), &solution, {400, 4});
        EXPECT_FALSE(target.canvas().read_back() == before) << name;
    }
}

TEST(Camera, FollowsAPlayerAboveTheTopAndComesBack) {
    Simulation simulation(
        level_from(R"({"spawn": {"x": 20, "y": 586}, "bounds": {"x": 0, "y": 0, "width": 480, "height": 616},
        "blocks": [{"x": 0, "y": 600, "width": 480, "height": 16}, {"x": 0, "y": 0, "width": 100, "height": 8, "type": "one_way"}],
        "entities": [{"type": "spring", "x": 18, "y": 592, "speed": 1600}]})"));
    const Level& level = simulation.world().level();
    Camera camera;
    const auto run = [&](Keys keys, int ticks) {
        for (; ticks > 0; --ticks) {
            simulation.advance(keys);
            camera.follow(level, simulation.state().player, 960, 540);
            const Rect hero = simulation.world().player_box(simulation.state().player.position);
            EXPECT_TRUE(contains(padded(viewport_of(camera, level, 1, 960, 540).visible(), 0.5_px), hero)) << hero;
        }
        return viewport_of(camera, level, 1, 960, 540).visible();
    };
    EXPECT_LT(run({}, 240).y, -60_px);
    ASSERT_EQ(simulation.state().player.position.y, -14.01_px);
    EXPECT_TRUE(contains(level.bounds, run({Key::right}, 300)));
}

TEST(Camera, PutsArtOnWholePixelsAndShowsAllOfAGivenView) {
    Level level;
    level.bounds = {0_px, 0_px, 5000_px, 5000_px};
    EXPECT_EQ(zoom_for(level, 960, 540), 2);
    EXPECT_EQ(zoom_for(level, 1366, 768), 3);
    level.view = {1920_px, 540_px};
    EXPECT_EQ(zoom_for(level, 960, 540), 0.5);
}

TEST(Inspector, ShowsTheGapFromTheCollisionLessonsFirstFrozenTick) {
    OffscreenCanvas target(480, 270);
    Art art(target.canvas());
    Simulation simulation(level_from(project_file("levels/lessons/room.json")));
    // Down the left halves of the two lenses, where 0.01 px is 12 pixels of their dark ground.
    const auto gaps = [&] {
        target.canvas().fill(target.canvas().area(), {});
        draw_inspector(Ui(art), {{}, 1, 480, 270}, simulation, true);
        const Image image = target.canvas().read_back();
        std::vector<int> dark(2);
        for (int y = 40; y < 100; ++y) {
            dark[0] += image.at(310, y) == 0xFF1B1528 ? 1 : 0;
            dark[1] += image.at(406, y) == 0xFF1B1528 ? 1 : 0;
        }
        return dark;
    };
    simulation.advance({});
    EXPECT_THAT(gaps(), testing::ElementsAre(12, 0));
    for (int tick = 0; tick < 90; ++tick) simulation.advance({Key::jump});
    EXPECT_THAT(gaps(), testing::ElementsAre(0, 12));
}

TEST(Font, ALettersFontDoesNotDependOnWhatCameBefore) {
    // The font that has the Japanese may have Arabic too, but there is a better one for that.
    const Typeface* const japanese = Typeface::of_system_for(U'日');
    ASSERT_NE(japanese, nullptr);
    for (char32_t missing = 0x10FF00; missing < 0x10FF20; ++missing)
        EXPECT_EQ(Typeface::of_system_for(missing), nullptr);
    EXPECT_THAT(Typeface::of_system_for(U'م'), testing::AllOf(testing::NotNull(), testing::Ne(japanese)));
}

TEST(Art, KeepsFewBackdropsAndMakesTheOthersAgain) {
    OffscreenCanvas target(48, 27);
    Art art(target.canvas());
    const auto drawn = [&](const Theme& theme) {
        art.backdrop(theme).draw(0, 0, 0);
        return target.canvas().read_back();
    };
    const Image cavern = drawn({"cavern"});
    // A folder that is missing is a theme of its own, with the usual pictures.
    for (std::size_t at = 0; at <= Art::most_backdrops; ++at)
        EXPECT_FALSE(drawn({"./gone", "gone-" + std::to_string(at)}) == cavern);
    EXPECT_TRUE(drawn({"cavern"}) == cavern);
}

TEST(Font, DrawsCyrillicAndGreekItselfAndOtherScriptsFromTheSystem) {
    OffscreenCanvas target(200, 24);
    const Font font(target.canvas());
    const auto drawn = [&](std::string_view text) {
        target.canvas().fill(target.canvas().area(), Colour::rgb(0));
        font.draw(target.canvas(), text, {}, 2, {});
        return target.canvas().read_back();
    };
    for (const std::string_view text : {"Прыгай, їжак", "Πήδα"}) {
        const Image image = drawn(text);
        EXPECT_THAT(image.pixels(), testing::Each(testing::AnyOf(0xFF000000, 0xFFFFFFFF))) << "whole pixels: " << text;
    }
    for (const std::string_view text : {"Ж", "ξ", "ジ", "ש"}) EXPECT_FALSE(drawn(text) == drawn("\uFFFD")) << text;
    EXPECT_FALSE(drawn("ジ") == drawn("プ"));
    EXPECT_THAT(font.wrap("ジャンプ", font.width("ジャ")), testing::ElementsAre("ジャ", "ンプ"));
    EXPECT_EQ(doubt_about_drawing("Jump\there\nジャンプ", font), "");
    EXPECT_THAT(doubt_about_drawing("a\U0010FFF0", font), testing::HasSubstr("cannot draw"));
}

TEST(Font, WrapsAtSpacesAndCutsOnlyBetweenCharacters) {
    OffscreenCanvas target(8, 8);
    const Font font(target.canvas());
    EXPECT_THAT(font.wrap("one two three\nfour", font.width("one two t")),
                testing::ElementsAre("one two", "three", "four"));
    EXPECT_THAT(font.wrap("ééééé", font.width("éé")), testing::ElementsAre("éé", "éé", "é"));
    EXPECT_EQ(font.shortened("ééééé", font.width("éé…")), "éé…");
}

TEST(TimeText, ShowsHundredths) { EXPECT_EQ(time_text(62 * ticks_per_second + 21), "1:02.35"); }

}  // namespace
}  // namespace foothold::testing_support
