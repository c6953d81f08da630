#include "import/maps.hpp"

#include <SDL.h>

#include <thread>

#include "driver/game_driver.hpp"
#include "editor/ui/role_controls.hpp"
#include "formats/map_file.hpp"
#include "game/disk.hpp"
#include "game/screens/navigation.hpp"

// A map is dropped on the window, and mended with the mouse.

namespace foothold::testing_support {
namespace {

using namespace editor;
using testing::HasSubstr;
using testing::Not;

const std::string lava_map = tiled_map(tile_layer("ground", {"........", "........", "........", "11221111"}) +
                                       object_layer("things", R"({"id": 1, "name": "spawn", "x": 8, "y": 48})"));

class Maps : public testing::Test {
protected:
    Maps() {
        folder.write("art.png", Image(64, 64).to_png());
        folder.write("yard.tmj", lava_map);
        folder.write("hall.json", R"({"name": "Hall", "spawn": {"x": 16, "y": 114},
            "blocks": [{"x": 0, "y": 128, "width": 320, "height": 32}]})");
        open_title(driver.game());
        driver.run_frames(1);
    }

    [[nodiscard]] std::filesystem::path path(const std::string& name) const { return real_path(folder.path()) / name; }
    [[nodiscard]] std::string played() const {
        return driver.playing() != nullptr ? driver.playing()->session().world().level().name : "nothing";
    }
    [[nodiscard]] static std::string window_title() {
        SDL_Window* window = nullptr;
        for (Uint32 id = 1; window == nullptr; ++id) window = SDL_GetWindowFromID(id);
        return SDL_GetWindowTitle(window);
    }
    void send(SDL_Event event) {
        SDL_PushEvent(&event);
        driver.run_frames(2);
    }
    [[nodiscard]] SDL_Event drop_of(const std::string& name) const {
        SDL_Event event{};
        event.type = SDL_DROPFILE;
        event.drop.file = SDL_strdup(to_utf8(path(name)).c_str());
        return event;
    }
    void drop(const std::string& name) { send(drop_of(name)); }
    void drag(PixelPoint from, PixelPoint to) {
        for (const auto& [type, at] : {std::pair(SDL_MOUSEBUTTONDOWN, from), {SDL_MOUSEBUTTONUP, to}}) {
            SDL_Event event{};
            event.type = type;
            event.button.button = SDL_BUTTON_LEFT;
            event.button.x = at.x;
            event.button.y = at.y;
            send(event);
        }
    }
    void click(PixelPoint at) { drag(at, at); }
    void with_control(SDL_Scancode key) {
        GameDriver::send_key(key, true, KMOD_LCTRL);
        GameDriver::send_key(key, false);
        driver.run_frames(1);
    }

    void edit() {
        driver.game().edit({path("yard.tmj")}, {});
        driver.game().frame(std::chrono::seconds(1));
        view.refresh();
    }
    [[nodiscard]] PixelPoint pixel_of(double x, double y) const { return view.viewport().to_canvas(Spot{x, y}); }
    static void choose_in(Maps& test, const RoleMenu& menu, std::string_view label) {
        test.click(std::ranges::find(menu.items(), label, &RoleMenu::Item::label)->area.centre());
    }
    /// Clicks the level, and then the menu.
    void choose_at(double x, double y, std::string_view label) {
        const Document& document = file.bench().document();
        const Point place{Length::rounded(x), Length::rounded(y)};
        click(pixel_of(x, y));
        choose_in(*this, RoleMenu(document, subjects_at(document.roles(), place), place, pixel_of(x, y), view.layout()),
                  label);
    }
    Level saved_level() {
        with_control(SDL_SCANCODE_S);
        return load_level({path("yard.tmj")}, disk()).level.value();
    }

    ScratchFolder folder;
    GameDriver driver{shipped_pack("campaign"), folder.path() / "data"};
    /// These show a copy of the map as the editor does, and so tell where things are in its window.
    ScratchFolder twin;
    EditedFile file{{{map_file_of(twin.write("yard.tmj", lava_map))}}, twin.path()};
    PointerTools tools{file.bench()};
    PropertyEntry entry{driver.game(), file.bench()};
    EditorView view{driver.game().art(), file, tools, entry, std::nullopt};
};

TEST_F(Maps, WhatIsDroppedOnTheTitleOrOnPlayIsPlayed) {
    drop("hall.json");
    EXPECT_EQ(played(), "Hall");
    drop("yard.tmj");
    ASSERT_NE(driver.playing(), nullptr);
    EXPECT_FALSE(driver.playing()->session().world().level().scenery.pieces.empty());
}

TEST_F(Maps, ADroppedGameShowsItsTitle) {
    folder.write("pack.json", R"({"name": "Mine", "levels": ["hall.json"]})");
    drop("");
    EXPECT_EQ(driver.game().pack().about.name, "Mine");
}

TEST_F(Maps, PlayGoesOnAfterADropThatCannotBePlayed) {
    drop("hall.json");
    drop("art.png");
    EXPECT_EQ(played(), "Hall");
    folder.write("cut.tmj", lava_map.substr(0, 90));
    drop("cut.tmj");
    EXPECT_TRUE(driver.game().top()->is_overlay());
    driver.tap({SDL_SCANCODE_ESCAPE});
    EXPECT_EQ(played(), "Hall");
}

TEST_F(Maps, AnExportedGameTakesNoDrop) {
    Game exported(shipped_pack("campaign"), folder.path() / "other", nullptr);
    open_title(exported);
    exported.frame(one_frame);
    const Screen* const title = exported.top();
    SDL_Event event = drop_of("hall.json");
    SDL_PushEvent(&event);
    exported.frame(one_frame);
    EXPECT_EQ(exported.top(), title);
}

TEST_F(Maps, ADropOnTheEditorAsksAboutUnsavedWorkAlsoDuringATrial) {
    edit();
    choose_at(40, 56, "Deadly");
    driver.tap({SDL_SCANCODE_F2});
    drop("hall.json");
    EXPECT_TRUE(driver.game().top()->is_overlay());
    drop("hall.json");
    driver.tap({SDL_SCANCODE_RETURN});
    driver.run_frames(1);
    EXPECT_THAT(read_file(path("yard.tmj.foothold.json")), HasSubstr("hazard"));
    EXPECT_THAT(window_title(), HasSubstr("hall.json - Foothold editor"));
}

TEST_F(Maps, TwoClicksMakeATileDeadlyAndUndoTakesThatBack) {
    edit();
    choose_at(40, 56, "Deadly");
    const Level level = saved_level();
    ASSERT_EQ(level.triggers.size(), 1U);
    EXPECT_EQ(level.triggers[0].type, TriggerType::hazard);
    EXPECT_EQ(read_file(path("yard.tmj")), lava_map);
    with_control(SDL_SCANCODE_Z);
    EXPECT_TRUE(saved_level().triggers.empty());
}

TEST_F(Maps, TheListChangesAWholeLayer) {
    edit();
    const PixelRect panel = view.layout().role_panel();
    const PixelPoint first_row{panel.centre().x, panel.y + 20};
    click(first_row);
    choose_in(*this, RoleMenu(file.bench().document(), {0}, std::nullopt, {panel.x, first_row.y}, view.layout()),
              "Nothing");
    saved_level();
    EXPECT_THAT(read_file(path("yard.tmj.foothold.json")), HasSubstr(R"("things": "hidden")"));
}

TEST_F(Maps, EscapeOrAClickElsewhereClosesTheMenu) {
    edit();
    click(pixel_of(40, 56));
    driver.tap({SDL_SCANCODE_ESCAPE});
    click(pixel_of(40, 56));
    click({2, 2});
    EXPECT_THAT(window_title(), Not(HasSubstr("unsaved")));
    choose_at(40, 56, "Water");
    EXPECT_THAT(window_title(), HasSubstr("unsaved"));
}

TEST_F(Maps, TheStartIsDraggedAndTheFinishIsPlaced) {
    edit();
    drag(pixel_of(8, 42), pixel_of(72, 20));
    choose_at(110, 8, "Finish here");
    const Level level = saved_level();
    EXPECT_NEAR(level.spawn.x.to_double() + level.tuning.width.to_double() / 2, 72, 1);
    EXPECT_EQ(level.spawn.y + level.tuning.height, 48_px);
    ASSERT_EQ(level.triggers.size(), 1U);
    EXPECT_EQ(level.triggers[0].box.bottom(), 48_px);
}

TEST_F(Maps, FitIsAStepThatWritesNothingByItself) {
    MapFitter fitter(file.bench());
    for (fitter.start(); fitter.is_running(); fitter.poll()) std::this_thread::yield();
    EXPECT_EQ(landmarks_of(file.bench().document()).size(), 2U);
    EXPECT_FALSE(file_exists(file.bench().document().file()));
    file.bench().undo();
    EXPECT_EQ(landmarks_of(file.bench().document()).size(), 1U);
}

}  // namespace
}  // namespace foothold::testing_support
