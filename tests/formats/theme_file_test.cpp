#include "formats/theme_file.hpp"

#include <gmock/gmock.h>

#include "formats/medals.hpp"
#include "formats/pack_file.hpp"
#include "support/levels.hpp"
#include "support/messages.hpp"

namespace foothold::testing_support {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using ThemeFolder = std::map<std::string, std::string>;

/// The theme in `own/`, on a small base. A file whose name has `bad` in it is no sound and no font.
LoadedTheme theme_of_files(ThemeFolder files) {
    files.merge(ThemeFolder{{"own/theme.json", "{}"},
                            {"base/theme.json", R"({"backdrop": [{"picture": "sky"}], "music": "calm"})"},
                            {"base/sky.png", "480 by 270"},
                            {"base/coin.10x10.png", "60 by 10"},
                            {"base/hero_run.24x24.png", "48 by 24"},
                            {"base/spent_run.24x24.png", "48 by 24"},
                            {"base/plank.png", "24 by 8"},
                            {"assets/music/calm.ogg", ""},
                            {"assets/sounds/jump.wav", ""}});
    const auto fault_in = [](const std::filesystem::path& file) -> std::string {
        return file.string().find("bad") != std::string::npos ? "it is junk" : "";
    };
    ThemeSource source{files_in_memory(std::move(files)), "assets", [](const Theme&) { return nullptr; },
                       [](const std::filesystem::path& file, bool /*is_effect*/) -> std::string {
                           return file.string().find("bad") != std::string::npos ? "it is junk" : "";
                       },
                       fault_in};
    const ThemeFile base = read_theme("base", source).theme;
    source.base = [&](const Theme& /*name*/) { return &base; };
    return read_theme("own", source);
}

std::string said_of(const LoadedTheme& loaded) {
    std::string said;
    for (const Diagnostic& diagnostic : loaded.diagnostics) said += format_diagnostic(diagnostic);
    return said;
}

TEST(ThemeFile, APictureCountsByItsNameAndMayHaveAnyNumberOfFrames) {
    const LoadedTheme loaded = theme_of_files({{"own/Coin.PNG", "30 by 10"},
                                               {"own/hero_run.32x40.png", "96 by 40"},
                                               {"own/coin_gem.png", "20 by 10"},
                                               {"own/wall_brick.png", "64 by 32"},
                                               {"own/_sketch.png", "junk"},
                                               {"own/._coin.png", "junk"}});
    EXPECT_EQ(said_of(loaded), "");
    const auto shape = [&](const char* name) {
        const ThemePicture& picture = loaded.theme.pictures.at(name);
        return std::tuple(picture.file.parent_path().string(), picture.width, picture.height, picture.frames);
    };
    EXPECT_EQ(shape("coin"), std::tuple("own", 10, 10, 3));
    EXPECT_EQ(shape("coin_gem"), std::tuple("own", 10, 10, 2));
    EXPECT_EQ(shape("wall_brick"), std::tuple("own", 64, 32, 1));
    EXPECT_EQ(shape("spent_run"), std::tuple("own", 32, 40, 3));
    EXPECT_EQ(shape("sky"), std::tuple("base", 480, 270, 1));
}

TEST(ThemeFile, AHeroOfOnesOwnRunsAgainstACrateUnlessItHasAPush) {
    const auto pushes = [](ThemeFolder files) {
        files.merge(ThemeFolder{{"base/hero_push.png", "24 by 24"}, {"base/spent_push.png", "24 by 24"}});
        const ThemeFile theme = theme_of_files(std::move(files)).theme;
        return std::array{theme.pictures.at("hero_push").file, theme.pictures.at("spent_push").file};
    };
    EXPECT_THAT(pushes({}), ElementsAre("base/hero_push.png", "base/spent_push.png"));
    EXPECT_THAT(pushes({{"own/hero_run.png", "24 by 24"}}), testing::Each("own/hero_run.png"));
    EXPECT_THAT(pushes({{"own/hero_run.png", "24 by 24"}, {"own/hero_push.png", "24 by 24"}}),
                testing::Each("own/hero_push.png"));
}

TEST(ThemeFile, AFaultyPictureIsNamedAndTheBaseStandsIn) {
    for (const auto& [name, content, words] : std::vector<std::tuple<std::string, std::string, std::string>>{
             {"coin.png", "junk", "it is no picture"},
             {"coin.png", "61 by 10", "one frame of 10 by 10"},
             {"coin.png", "20 by 20", "`coin.20x20.png`"},
             {"coin.8x8.png", "20 by 8", "one frame of 8 by 8"},
             {"sky.4000x270.png", "4000 by 270", "limit of 2,048 by 540"},
             {"plank.8x8.png", "8 by 8", "at least 9 by 1"},
             {"hero_rnu.png", "24 by 24", "did you mean `hero_run`?"},
             {"sky.jpg", "480 by 270", "PNG"}}) {
        const LoadedTheme loaded = theme_of_files({{"own/" + name, content}});
        EXPECT_THAT(said_of(loaded), testing::AllOf(HasSubstr(name + ":1:1: warning"), HasSubstr(words)));
        for (const auto& entry : loaded.theme.pictures) EXPECT_EQ(entry.second.file.parent_path(), "base") << name;
    }
}

TEST(ThemeFile, GivesLayersLightMusicAndFont) {
    const LoadedTheme loaded = theme_of_files({{"own/theme.json", R"({
        "backdrop": [{"picture": "sky"}, {"picture": "Hills.png", "parallax": 0.5, "drift": -3}], // as people write it
        "weather": [{"picture": "coin", "y": 90}], "light": {"ground": "#102030", "haze": "40506080"},
        "title_music": "tune.ogg", "ending_music": "calm", "font": "own.ttf",})"},
                                               {"own/hills.png", "300 by 90"},
                                               {"own/tune.ogg", ""},
                                               {"own/own.ttf", ""}});
    EXPECT_EQ(said_of(loaded), "");
    const ThemeFile& theme = loaded.theme;
    EXPECT_EQ(std::tuple(theme.backdrop.at(1).picture, theme.backdrop.at(1).parallax, theme.backdrop.at(1).drift),
              std::tuple("hills", 0.5, -3.0));
    EXPECT_EQ(std::pair(theme.weather.at(0).count, theme.weather.at(0).y), std::pair(20, 90.0));
    EXPECT_EQ(std::tuple(theme.light.ground, theme.light.backdrop, theme.light.haze),
              std::tuple(0xFF102030U, 0xFFFFFFFFU, 0x80405060U));
    EXPECT_THAT((std::array{theme.music, theme.title_music, theme.ending_music, theme.font}),
                ElementsAre("assets/music/calm.ogg", "own/tune.ogg", "assets/music/calm.ogg", "own/own.ttf"));
}

TEST(ThemeFile, AFaultInItsTextIsOneWarningAndTheBaseStandsIn) {
    for (const auto& [text, words] : std::vector<std::pair<std::string, std::string>>{
             {R"({"backdrop": [{"picture": "hills"}]})", "no picture `hills.png`"},
             {R"({"backdrop": [{"picture": "coin", "parallax": 2}]})", "`parallax`"},
             {R"({"backdrop": [{"picture": "coin"})", "]"},
             {R"({"light": {"ground": "red"}})", "`#rrggbb`"},
             {R"({"music": "clam"})", "did you mean `calm`?"},
             {R"({"music": "gone.ogg"})", "no such file"},
             {R"({"music": "bad.ogg"})", "it is junk"},
             {R"({"base": "cave"})", "did you mean `cavern`?"},
             {R"({"format": 2, "music": ""})", "newer"},
             {"[]", "a theme"}}) {
        // A tune that the theme does not name would get a warning of its own.
        const bool names_tune = std::string_view(text).find("bad.ogg") != std::string_view::npos;
        const LoadedTheme loaded =
            theme_of_files({{"own/theme.json", text}, {names_tune ? "own/bad.ogg" : "own/_bad.ogg", ""}});
        ASSERT_EQ(loaded.diagnostics.size(), 1) << said_of(loaded) << text;
        EXPECT_THAT(said_of(loaded),
                    testing::AllOf(HasSubstr("theme.json:1:"), HasSubstr(" warning: "), HasSubstr(words)));
        EXPECT_EQ(loaded.theme.backdrop.at(0).picture, "sky") << text;
        EXPECT_EQ(loaded.theme.music, "assets/music/calm.ogg") << text;
    }
}

TEST(PackFile, HasWorldsAndBonusLevelsByTheirFiles) {
    Reporter reporter;
    const PackFile pack = *read_pack(R"({"levels": ["a.json", "deep/b.json", "c.json"], "bonus": {"./c.json": 9},
        "worlds": [{"name": "Two", "first": "deep\\b.json"}, {"name": "One", "first": "a.json"}]})",
                                     reporter);
    EXPECT_THAT(pack.worlds,
                ElementsAre(testing::FieldsAre("One", 0, testing::_), testing::FieldsAre("Two", 1, testing::_)));
    EXPECT_THAT(pack.prices, ElementsAre(0, 0, 9));
    expect_one_message_each(
        read_pack, Severity::warning,
        {{R"({"levels": ["one.json"], "worlds": [{"name": "A", "first": @"onne.json"}]})", "did you mean `one.json`?"},
         {R"({"levels": ["one.json"], "map": {"picture": "map.png", "stops": @[]}})", "one place for each"}});
    expect_one_message_each(read_pack, Severity::error,
                            {{R"({"levels": ["a.json"], "bonus": {"a.json": @0}})", "`a.json`"}});
}

TEST(Medals, LeaveRoomOverTheSolversTime) {
    constexpr Ticks record = 20 * ticks_per_second;
    EXPECT_EQ(medal_for(record, record), Medal::gold);
    EXPECT_EQ(medal_for(28 * ticks_per_second, record), Medal::gold);
    EXPECT_EQ(medal_for(28 * ticks_per_second + 1, record), Medal::silver);
    EXPECT_EQ(medal_for(61 * ticks_per_second, record), Medal::bronze);
    EXPECT_EQ(medal_for(62 * ticks_per_second, record), std::nullopt);
    EXPECT_EQ(medal_for(record, std::nullopt), std::nullopt);
}

}  // namespace
}  // namespace foothold::testing_support
