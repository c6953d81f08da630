#include <fmt/format.h>
#include <gmock/gmock.h>

#include "formats/theme_aseprite.hpp"
#include "formats/theme_poses.hpp"

namespace foothold::testing_support {
namespace {

using testing::ElementsAre;

std::vector<int> left_edges(const std::vector<SheetFrame>& frames) {
    std::vector<int> edges(frames.size());
    std::ranges::transform(frames, edges.begin(), [](const SheetFrame& frame) { return frame.area.x; });
    return edges;
}

/// Frame n is at x = n, and lasts n + 1 tenths of a second.
AsepriteSheet sheet_with_tags(const std::string& tags) {
    std::string frames;
    for (int at = 0; at < 5; ++at) {
        frames += R"({"frame": {"x": )" + std::to_string(at) + R"(, "y": 0, "w": 1, "h": 1}, "duration": )" +
                  std::to_string(at * 100 + 100) + "},";
    }
    Reporter reporter;
    return read_aseprite(R"({"frames": [)" + frames + R"(], "meta": {"frameTags": [)" + tags + "]}}", reporter)
        .value_or(AsepriteSheet{});
}

TEST(Aseprite, ATagPlaysInItsDirection) {
    const auto played = [](const std::string& direction) {
        const AsepriteSheet sheet =
            sheet_with_tags(R"({"name": "Run", "from": 1, "to": 4, "direction": ")" + direction + "\"}");
        return sheet.frames_of(sheet.tag_named("rUN"));
    };
    EXPECT_THAT(left_edges(played("forward")), ElementsAre(1, 2, 3, 4));
    EXPECT_THAT(left_edges(played("reverse")), ElementsAre(4, 3, 2, 1));
    EXPECT_THAT(left_edges(played("pingpong")), ElementsAre(1, 2, 3, 4, 3, 2));
    EXPECT_THAT(left_edges(played("pingpong_reverse")), ElementsAre(4, 3, 2, 1, 2, 3));
    EXPECT_DOUBLE_EQ(played("reverse").front().seconds, 0.5);
}

TEST(Aseprite, APoseFindsTheTagThatArtistsWouldGiveIt) {
    std::string tags;
    for (const std::string name : {"WalkLeft", "WalkRight", "Double Jump", "JUMP", "Wall Slide", "player_idle"})
        tags += R"({"from": 0, "to": 0, "name": ")" + name + "\"},";
    const AsepriteSheet sheet = sheet_with_tags(tags);
    const auto tag_for = [&](std::string_view picture) {
        const AsepriteTag* const tag = sheet.tag_like(usual_tags_of(picture));
        return tag != nullptr ? tag->name : "";
    };
    EXPECT_EQ(tag_for("hero_run"), "WalkRight");
    EXPECT_EQ(tag_for("hero_jump"), "JUMP");
    EXPECT_EQ(tag_for("hero_slide"), "Wall Slide");
    EXPECT_EQ(tag_for("hero_climb"), "");
    EXPECT_EQ(tag_for("walker_rhino"), "WalkRight");
    EXPECT_EQ(tag_for("coin"), "player_idle");
}

TEST(Aseprite, AHashThatWasSortedKeepsTheOrderOfItsFrames) {
    std::string frames;
    for (const std::string number : {"0", "1", "10", "2"})
        frames += fmt::format(R"("r2d2 {0}.ase": {{"frame": {{"x": {0}, "y": 0, "w": 1, "h": 1}}}},)", number);
    Reporter reporter;
    EXPECT_THAT(left_edges(read_aseprite(R"({"frames": {)" + frames + "}}", reporter).value_or(AsepriteSheet{}).frames),
                ElementsAre(0, 1, 2, 10));
}

TEST(Aseprite, OfAFullPathOnlyTheLastNameCounts) {
    for (const char* const path :
         {"/home/me/a.png", R"(C:\Users\me\a.png)", R"(\\server\share\a.png)", "~/a.png", "file:///a.png"})
        EXPECT_EQ(without_full_path(path), "a.png");
    EXPECT_EQ(without_full_path("../art/a.png"), "../art/a.png");
}

TEST(FrameGrid, CountsAlongEachRowAndThenDown) {
    const SheetSize frame{10, 8};
    EXPECT_THAT(left_edges(cut_into_frames({.frame = frame, .spacing = 2, .first = 2}, {34, 18}).frames),
                ElementsAre(24, 0, 12, 24));
    EXPECT_EQ(cut_into_frames({.frame = frame, .row = 1}, {30, 16}).frames.back().area, (SheetArea{20, 8, 10, 8}));
    EXPECT_THAT(left_edges(cut_into_frames({.frame = frame, .x = 7}, {33, 16}).frames), ElementsAre(7));
    EXPECT_EQ(frame_size_in_name("Fox Run (52x34)", {208, 34}).value_or(SheetSize{}).width, 52);
    EXPECT_FALSE(frame_size_in_name("Fox Run (50x34)", {208, 34}));
}

TEST(Hero, WithAnyOnePoseHasThemAll) {
    for (const PoseRow& row : PosedName("hero").poses) {
        ThemePictures own{{"hero_" + std::string(row.pose), {.file = "own.png", .cut = SpriteCut{.frames = {{}, {}}}}}};
        complete_hero(own);
        EXPECT_EQ(own.size(), 2 * PosedName("hero").poses.size());
        for (const auto& [name, picture] : own) EXPECT_EQ(picture.file, "own.png") << name;
    }
}

}  // namespace
}  // namespace foothold::testing_support
