#include <SDL.h>
#include <gmock/gmock.h>

#include "driver/game_driver.hpp"
#include "editor/ui/picture_screen.hpp"
#include "game/disk.hpp"
#include "support/labels.hpp"
#include "views/theme/sheet_guessing.hpp"

// A picture joins a theme, by the drops, keys and clicks of an author.

namespace foothold::testing_support {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::uint32_t red = 0xFFFF0000;

void paint(Image& image, const PixelRect& area, std::uint32_t colour = red) {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) image.at(x, y) = colour;
    }
}

/// Each frame has a margin of 4 px at its sides and top, and of 2 px below.
Image sheet_of(SheetSize frame, const std::vector<int>& frames_in_rows, std::uint32_t colour = red) {
    Image image(frame.width * std::ranges::max(frames_in_rows), frame.height * static_cast<int>(frames_in_rows.size()));
    int y = 0;
    for (const int count : frames_in_rows) {
        for (int at = 0; at < count; ++at)
            paint(image, {at * frame.width + 4, y + 4, frame.width - 8, frame.height - 6}, colour);
        y += frame.height;
    }
    return image;
}

/// It has 3 by 3 tiles at 16, 16 and at 80, 16; 2 by 2 at 144, 16; and at 16, 80 a slope with ground below.
Image tileset() {
    Image image(192, 128);
    for (const PixelRect area : {PixelRect{16, 16, 48, 48}, {80, 16, 48, 48}, {144, 16, 32, 32}}) paint(image, area);
    for (int x = 0; x < 32; ++x) paint(image, {16 + x, 95 - x / 2, 1, 17 + x / 2});
    return image;
}

const std::string robot_json = R"({"frames": [
  {"frame": {"x": 0, "y": 0, "w": 24, "h": 32}, "duration": 100},
  {"frame": {"x": 24, "y": 0, "w": 24, "h": 32}, "duration": 100},
  {"frame": {"x": 48, "y": 0, "w": 24, "h": 32}, "duration": 100}],
 "meta": {"image": "robot-sheet.png", "frameTags": [
  {"name": "Idle", "from": 0, "to": 0}, {"name": "Run", "from": 1, "to": 2}, {"name": "Jump", "from": 2, "to": 2}]}})";

class Pictures : public testing::Test {
protected:
    Pictures() {
        write("game/pack.json", R"({"name": "Mine", "theme": "cavern", "levels": ["yard.json"]})");
        write("game/yard.json", R"({"bounds": {"x": 0, "y": 0, "width": 320, "height": 160},
  "spawn": {"x": 16, "y": 114}, "blocks": [{"x": 0, "y": 128, "width": 320, "height": 32}],
  "entities": [{"type": "walker", "x": 150, "y": 68, "width": 20, "height": 60}]})");
        write("art/Rino/Run (52x34).png", sheet_of({52, 34}, {6}).to_png());
        write("art/tiles.png", tileset().to_png());
        write("art/robot.json", robot_json);
        write("art/robot-sheet.png", sheet_of({24, 32}, {3}).to_png());
    }

    [[nodiscard]] std::filesystem::path path(const std::string& name) const { return real_path(folder.path()) / name; }
    [[nodiscard]] std::string text_in(const std::string& name) const { return read_file(path(name)); }
    void write(const std::string& name, const std::string& bytes) {
        std::filesystem::create_directories(path(name).parent_path());
        folder.write(name, bytes);
    }
    /// The game's theme as it is on disk, which must have no fault.
    [[nodiscard]] ThemeFile theme() const {
        ThemeLibrary library;
        ThemeFile read = library[theme_around(path("game/yard.json"))];
        for (const Diagnostic& said : library.take_diagnostics())
            EXPECT_EQ(said.severity, Severity::note) << said.message;
        return read;
    }
    [[nodiscard]] bool is_asking() { return dynamic_cast<editor::PictureScreen*>(driver.game().top()) != nullptr; }
    [[nodiscard]] const editor::PictureScreen& dialog() {
        return dynamic_cast<editor::PictureScreen&>(*driver.game().top());
    }

    void edit(const std::string& name = "game/yard.json") {
        driver.game().edit({path(name)}, {});
        driver.game().frame(std::chrono::seconds(1));
    }
    void send(SDL_Event event) {
        SDL_PushEvent(&event);
        driver.game().frame(Duration::zero());
    }
    void drop(const std::string& name) {
        SDL_Event event{};
        event.type = SDL_DROPFILE;
        event.drop.file = SDL_strdup(to_utf8(path(name)).c_str());
        send(event);
    }
    void press(SDL_Scancode key, Uint16 modifiers = KMOD_NONE) {
        GameDriver::send_key(key, true, modifiers);
        GameDriver::send_key(key, false);
        driver.game().frame(Duration::zero());
    }
    void drag(PixelPoint from, PixelPoint to) {
        for (const auto& [type, at] : {std::pair(SDL_MOUSEBUTTONDOWN, from), {SDL_MOUSEBUTTONUP, to}}) {
            SDL_Event event{};
            event.type = type;
            event.button.button = SDL_BUTTON_LEFT;
            event.button.clicks = 1;
            event.button.x = at.x;
            event.button.y = at.y;
            send(event);
        }
    }
    void drag_in_sheet(PixelPoint from, PixelPoint to) {
        const editor::PictureView& view = dialog().view();
        drag(view.from_sheet({from.x, from.y, 1, 1}).centre(), view.from_sheet({to.x, to.y, 1, 1}).centre());
    }
    /// Types into the row with that label, or picks from its list.
    void set(std::string_view label, const char* text) {
        const std::vector<editor::Setting>& rows = dialog().form().settings();
        const auto row =
            static_cast<std::size_t>(std::ranges::find(rows, label, &editor::Setting::label) - rows.begin());
        const PixelPoint place = dialog().view().area_of({editor::PictureWidget::Kind::value, row}).centre();
        drag(place, place);
        SDL_Event event{};
        event.type = SDL_TEXTINPUT;
        SDL_strlcpy(event.text.text, text, sizeof event.text.text);
        send(event);
        if (!is_asking()) press(SDL_SCANCODE_RETURN);
    }
    void add(const std::string& name) {
        drop(name);
        press(SDL_SCANCODE_RETURN);
    }

    ScratchFolder folder;
    GameDriver driver{shipped_pack("lessons"), path(".data")};
};

TEST_F(Pictures, ADropReachesTheDialogThroughTheBrowserOrAList) {
    edit("game");
    for (const auto& [key, modifiers] :
         {std::pair(SDL_SCANCODE_I, KMOD_LCTRL), {SDL_SCANCODE_O, KMOD_LCTRL}, {SDL_SCANCODE_T, KMOD_NONE}}) {
        press(key, static_cast<Uint16>(modifiers));
        ASSERT_TRUE(driver.game().top()->is_overlay());
        drop("art/robot.json");
        driver.run_frames(1);
        ASSERT_TRUE(is_asking());
        press(SDL_SCANCODE_ESCAPE);
        EXPECT_FALSE(driver.game().top()->is_overlay());
    }
}

TEST_F(Pictures, APictureIsTakenOutWithAllItsPosesAndTheOldTextIsKept) {
    edit("game");
    add("art/robot.json");
    add("art/tiles.png");
    const std::string before = text_in("game/look/theme.json");
    for (const SDL_Scancode key :
         {SDL_SCANCODE_I, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN})
        press(key);
    EXPECT_THAT(text_in("game/look/theme.json"), testing::AllOf(HasSubstr("terrain"), testing::Not(HasSubstr("hero"))));
    EXPECT_FALSE(theme().pictures.at("hero_run").cut);
    EXPECT_EQ(text_in("game/look/_before/theme.txt"), before);
    EXPECT_TRUE(file_exists(path("game/look/_sheets/robot/robot.json")));
}

TEST(ListedPictures, ALayerLeavesTheBackdropWithItsPicture) {
    JsonText json(R"({"sprites": {"backdrop_sky": {"file": "s.png"}, "Backdrop_Hills": {"file": "h.png"}},
        "backdrop": [{"picture": "backdrop_sky"}, {"picture": "backdrop_hills"}]})");
    editor::take_picture_out(json, "backdrop_hills");
    EXPECT_EQ(json.root().find("backdrop")->size(), 1U);
    ASSERT_EQ(editor::pictures_listed_in(json).size(), 1U);
    editor::take_picture_out(json, "backdrop_sky");
    EXPECT_FALSE(json.root().find("backdrop"));
}

TEST_F(Pictures, AStripBecomesAKindInANewThemeOfTheGame) {
    edit();
    drop("art/Rino/Run (52x34).png");
    set("Speed", "20");
    set("Flip", "");
    press(SDL_SCANCODE_RETURN);
    EXPECT_THAT(text_in("game/look/theme.json"), HasSubstr(R"("base": "cavern")"));
    const ThemePicture rino = theme().pictures.at("walker_rino");
    EXPECT_EQ(std::tuple(rino.width, rino.height, rino.frames), std::tuple(52, 34, 6));
    EXPECT_TRUE(rino.cut->flip);
    EXPECT_DOUBLE_EQ(rino.cut->frames[0].seconds, 0.05);
    EXPECT_EQ(rino.cut->offset_y, 2) << "its feet are on the ground";
    EXPECT_THAT(text_in("game/pack.json"),
                HasSubstr(R"({"type": "walker", "look": "rino", "width": 44, "height": 28})"));
    EXPECT_TRUE(driver.game().art().sheet({}).has("walker_rino"));
}

TEST_F(Pictures, TheSelectedPartTakesTheLookAndKeepsItsFeet) {
    edit();
    press(SDL_SCANCODE_V);
    drag({266, 145}, {266, 145});
    add("art/Rino/Run (52x34).png");
    press(SDL_SCANCODE_S, KMOD_LCTRL);
    EXPECT_THAT(text_in("game/yard.json"),
                HasSubstr(R"("x": 138, "y": 100, "width": 44, "height": 28, "look": "rino")"));
}

TEST_F(Pictures, AsepritesTwoFilesAreOneHeroWhicheverIsDropped) {
    edit();
    drop("art/robot-sheet.png");
    add("art/robot.json");
    EXPECT_FALSE(is_asking());
    EXPECT_EQ(theme().pictures.at("hero_run").frames, 2);
    const std::string before = text_in("game/look/theme.json");
    add("art/robot.json");
    EXPECT_EQ(text_in("game/look/theme.json"), before);
    EXPECT_EQ(files_in(path("game/look/_sheets")).size(), 1);
}

TEST_F(Pictures, TilesArePickedWithThePointerAlsoInThePacksView) {
    edit("game");
    drop("art/tiles.png");
    drag_in_sheet({104, 104}, {104, 104});
    EXPECT_THAT(dialog().form().tried().fault, HasSubstr("blank")) << "the ground would be invisible";
    drag_in_sheet({104, 40}, {104, 40});
    set("Pick", "Inner");
    drag_in_sheet({160, 32}, {160, 32});
    set("Pick", "Slopes");
    drag_in_sheet({20, 84}, {44, 108});
    press(SDL_SCANCODE_RETURN);
    const TileSheet ground = theme().tile_sheets.at("");
    EXPECT_EQ(ground.groups.at(TileGroup::block), (SheetArea{80, 16, 48, 48}));
    EXPECT_EQ(ground.groups.at(TileGroup::inner), (SheetArea{144, 16, 32, 32}));
    ASSERT_EQ(ground.slopes.size(), 1);
    EXPECT_EQ(ground.slopes[0].area, (SheetArea{16, 80, 32, 32}));
    EXPECT_EQ(std::pair(ground.slopes[0].rise, ground.slopes[0].high_side), std::pair(16, Side::right));

    drop("art/tiles.png");
    set("It is", "Material");
    set("Name", "Old Lab");
    press(SDL_SCANCODE_RETURN);
    EXPECT_TRUE(theme().tile_sheets.contains("old_lab"));
    EXPECT_EQ(theme().tile_sheets.at("").slopes.size(), 1);
}

TEST_F(Pictures, NoFileAndNoCommentIsLost) {
    const std::string mine =
        "{\r\n  // mine\r\n  \"sprites\": {\r\n    \"Hero_Run\": \"_old.png\" // slow\r\n  }\r\n}\r\n";
    write("game/own/theme.json", mine);
    write("game/own/_old.png", sheet_of({16, 16}, {1}).to_png());
    write("game/pack.json", R"({"name": "Mine", "theme": "./own", "levels": ["yard.json"]})");
    write("art/Pig/Run (52x34).png", sheet_of({52, 34}, {4}, 0xFF00FF00).to_png());
    edit();
    drop("art/Rino/Run (52x34).png");
    add("art/Pig/Run (52x34).png");
    press(SDL_SCANCODE_RETURN);
    EXPECT_EQ(theme().pictures.at("walker_rino").frames, 6);
    EXPECT_EQ(theme().pictures.at("walker_pig").frames, 4);
    EXPECT_THAT(text_in("game/own/theme.json"), HasSubstr("\"_old.png\", // slow\r\n    \"walker_rino\""));

    const std::string before = text_in("game/own/theme.json");
    drop("art/robot.json");
    set("It is", "Hero");
    EXPECT_THAT(dialog().form().replaced(), ElementsAre("hero_run"));
    press(SDL_SCANCODE_RETURN);
    EXPECT_EQ(theme().pictures.at("hero_run").frames, 2);
    EXPECT_THAT(text_in("game/own/theme.json"), HasSubstr("// mine"));
    EXPECT_EQ(text_in("game/own/_before/theme.txt"), before);
}

TEST_F(Pictures, LayersAndPosesAddUp) {
    Image sky(320, 200);
    paint(sky, sky.whole());
    write("art/dusk.png", sky.to_png());
    write("art/clouds.png", sheet_of({200, 60}, {1}).to_png());
    write("art/fox.png", sheet_of({33, 32}, {4, 6, 2}).to_png());
    write("art/Jump (33x32).png", sheet_of({33, 32}, {3}).to_png());
    edit();
    for (const char* name : {"art/dusk.png", "art/clouds.png", "art/fox.png", "art/Jump (33x32).png"}) add(name);
    const ThemeFile made = theme();
    ASSERT_EQ(made.backdrop.size(), 2);
    EXPECT_EQ(made.backdrop[1].picture, "sky_clouds");
    EXPECT_EQ(made.pictures.at("hero_idle").frames, 4);
    EXPECT_EQ(made.pictures.at("hero_run").frames, 6);
    EXPECT_EQ(made.pictures.at("hero_jump").frames, 3);
}

LABELLED_TEST_F(slow, Pictures, EveryRoleGivesASoundThemeAndASoundKind) {
    edit();
    for (const editor::Role& role : editor::all_roles()) {
        const std::string name = "my" + std::to_string(&role - editor::all_roles().data());
        drop(role.cutting == editor::Cutting::tiles ? "art/tiles.png" : "art/Rino/Run (52x34).png");
        set("It is", std::string(role.label).c_str());
        if (role.name != editor::Role::Name::none) set("Name", name.c_str());
        press(SDL_SCANCODE_RETURN);
        ASSERT_FALSE(is_asking()) << role.label;
        EXPECT_EQ(text_in("game/pack.json").find(name) == std::string::npos, role.type.empty()) << role.label;
    }
    EXPECT_TRUE(theme().pictures.contains("cannon_left_my14"));
    EXPECT_TRUE(load_pack(path("game")).diagnostics.empty());
}

TEST_F(Pictures, WhatCannotBeUsedIsNamedAndNothingIsWritten) {
    write("art/cut.png", tileset().to_png().substr(0, 40));
    write("art/blank.png", Image(8, 8).to_png());
    write("art/notes.txt", "hello");
    write("art/robot.aseprite", "binary");
    write("art/alone/robot.json", robot_json);
    write("art/other.json", "{}");
    edit();
    for (const auto& [name, message] : {std::pair("cut.png", "`cut.png` is not used"),
                                        {"blank.png", "wholly transparent"},
                                        {"notes.txt", "is no picture"},
                                        {"robot.aseprite", "Export Sprite Sheet"},
                                        {"alone/robot.json", "`robot-sheet.png` is missing"},
                                        {"other.json", "no `frames`"},
                                        {"gone.png", "no such file"},
                                        {"Rino", "is a folder"}}) {
        const std::string file = std::string("art/") + name;
        EXPECT_THAT([&] { editor::open_picture(path(file)); }, testing::ThrowsMessage<Refusal>(HasSubstr(message)));
        drop(file);
        EXPECT_FALSE(is_asking()) << name;
    }
    drop("art/Rino/Run (52x34).png");
    set("Width", "50");
    press(SDL_SCANCODE_RETURN);
    EXPECT_THAT(dialog().form().tried().fault, HasSubstr("does not divide"));
    press(SDL_SCANCODE_ESCAPE);
    EXPECT_EQ(files_in(path("game")).size(), 2);
}

TEST_F(Pictures, AnEnemysListOfLooksHasThumbnailsAndTheAuthorsOwn) {
    edit();
    add("art/Rino/Run (52x34).png");
    const editor::SelectedLooks walker{.stems = {"walker"}, .icon = "walker", .theme = {}};
    const std::vector<editor::Choice> choices = editor::look_choices(walker, theme());
    ASSERT_EQ(choices.size(), 2);
    EXPECT_EQ(choices[1].text, "rino");
    choices[1].draw(editor::editor_ui(driver.game().art()), {100, 100, 20, 20});
    EXPECT_EQ(driver.game().art().canvas().read_back().at(110, 110), red);
}

TEST(SheetGuessing, FindsFramesAndTilesThatNoNameStates) {
    for (const SheetSize frame : {SheetSize{16, 16}, {33, 32}, {52, 34}, {64, 20}}) {
        const SheetSize guessed = guess_frame_size(sheet_of(frame, {4, 6, 1}), "fox");
        EXPECT_EQ(std::pair(guessed.width, guessed.height), std::pair(frame.width, frame.height));
    }
    EXPECT_EQ(guess_frame_size(sheet_of({96, 32}, {1}), "log").width, 96);
    Image touching = sheet_of({16, 16}, {6});
    paint(touching, {0, 8, 96, 2});
    EXPECT_EQ(guess_frame_size(touching, "gem").width, 16);
    Image spaced(128, 128);
    for (int at = 0; at < 9; ++at) paint(spaced, {16 + at % 3 * 32, 16 + at / 3 * 32, 16, 16});
    const TileSheet tiles = guess_tiles(spaced, "tiles").tiles;
    EXPECT_EQ(tiles.spacing, 16);
    EXPECT_EQ(tiles.groups.at(TileGroup::block), (SheetArea{16, 16, 80, 80}));
}

}  // namespace
}  // namespace foothold::testing_support
