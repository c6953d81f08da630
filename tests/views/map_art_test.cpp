#include <gmock/gmock.h>

#include "platform/files.hpp"
#include "sim/step.hpp"
#include "support/levels.hpp"
#include "views/scene/scene.hpp"

namespace foothold::testing_support {
namespace {

class MapArtDrawn : public testing::Test {
protected:
    static constexpr std::uint32_t air = 0xFF808080;
    static constexpr std::uint32_t red = 0xFFFF0000;
    static constexpr std::uint32_t blue = 0xFF0000FF;

    void TearDown() override { std::filesystem::remove(file_); }

    /// The level's one image: red on its left half, and blue on its right.
    void paint(int width, int height) {
        Image image(width, height);
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) image.at(x, y) = x * 2 < width ? red : blue;
        }
        write_file_atomically(file_, image.to_png());
        level_.scenery.images = {{file_}};
    }
    static SceneryPiece piece(Rect box, std::vector<SceneryCut> frames) {
        return {.box = box, .frames = std::move(frames)};
    }
    Level& level() { return level_; }

    Image draw(Viewport viewport = {{}, 1, 160, 96}, Ticks ticks = 0, bool with_foreground = false) {
        const auto world = std::make_shared<const World>(level_);
        State state = initial_state(*world);
        Workspace workspace(*world);
        for (Ticks tick = 0; tick < ticks; ++tick) step(*world, state, {}, workspace);
        Scene scene(art_, world);
        target_.canvas().fill(target_.canvas().area(), Colour::rgb(air));
        const Stage stage = scene.stage(viewport, ticks / 60.0);
        scene.draw_level(stage, state);
        if (with_foreground) scene.draw_foreground(stage, state);
        return target_.canvas().read_back();
    }

private:
    std::filesystem::path file_ = unused_name(std::filesystem::path(testing::TempDir()) / "foothold-map-art", ".png");
    Level level_ = level_from(R"({"spawn": {"x": 2, "y": 66}, "bounds": {"x": 0, "y": 0, "width": 9000, "height": 96},
        "blocks": [{"x": 0, "y": 80, "width": 64, "height": 16}, {"x": 96, "y": 80, "width": 64, "height": 16},
                   {"x": 0, "y": 8, "width": 16, "height": 8, "path": [{"x": 120, "y": 8}], "speed": 60}]})");
    OffscreenCanvas target_{160, 96};
    Art art_{target_.canvas()};
};

TEST_F(MapArtDrawn, TheThemeDrawsOnlyWhatTheMapDoesNotShow) {
    paint(2, 1);
    level().scenery.pieces = {piece({0_px, 80_px, 64_px, 16_px}, {{0, 0, 0, 1, 1}})};
    level().scenery.shown_blocks = {level().blocks[0].box};
    const Image image = draw();
    EXPECT_EQ(image.at(30, 88), red);
    EXPECT_NE(image.at(120, 88), air);
}

TEST_F(MapArtDrawn, ALiftTakesItsAnimatedTileAlong) {
    paint(2, 1);
    const Rect start = level().live_blocks[0].box;
    level().scenery.costumes[start] = {piece(start, {{0, 0, 0, 1, 1, 600}, {0, 1, 0, 1, 1, 600}})};
    EXPECT_EQ(draw().at(4, 9), red);
    const Image later = draw({{}, 1, 160, 96}, 60);
    EXPECT_EQ(later.at(64, 9), blue);
    EXPECT_EQ(later.at(4, 9), air);
}

TEST_F(MapArtDrawn, AForegroundWaitsForTheHeroAndMultiplyingDarkens) {
    paint(2, 1);
    level().scenery.pieces = {piece({32_px, 32_px, 8_px, 8_px}, {{0, 0, 0, 1, 1}})};
    level().scenery.pieces[0].in_front = true;
    level().scenery.pieces[0].blend = Blend::multiply;
    EXPECT_EQ(draw().at(34, 34), air);
    EXPECT_EQ(draw({{}, 1, 160, 96}, 0, true).at(34, 34), 0xFF800000U);
}

TEST_F(MapArtDrawn, AHugePictureIsDrawnAtAnyZoomAndMirrored) {
    paint(8192, 96);
    level().scenery.pieces = {piece({0_px, 0_px, 8192_px, 96_px}, {{0, 0, 0, 8192, 96}})};
    for (const bool mirrored : {false, true}) {
        level().scenery.pieces[0].mirror_x = mirrored;
        const Image image = draw({{4092, 40}, 20, 160, 96});
        EXPECT_EQ(std::pair(image.at(79, 50), image.at(80, 50)),
                  mirrored ? std::pair(blue, red) : std::pair(red, blue));
    }
}

TEST_F(MapArtDrawn, ATinyPictureRepeatsAllTheWayAndAFarOneStaysMidView) {
    paint(2, 1);
    level().scenery.pieces = {piece({0_px, 24_px, 2_px, 8_px}, {{0, 0, 0, 2, 1}}),
                              piece({-2_px, 40_px, 4_px, 4_px}, {{0, 1, 0, 1, 1}})};
    level().scenery.pieces[0].repeats_x = true;
    level().scenery.pieces[1].parallax_x = 0;
    const Image image = draw({{5000, 0}, 1, 160, 96});
    EXPECT_EQ(std::pair(image.at(158, 26), image.at(159, 26)), std::pair(red, blue));
    EXPECT_EQ(image.at(80, 42), blue);
}

}  // namespace
}  // namespace foothold::testing_support
