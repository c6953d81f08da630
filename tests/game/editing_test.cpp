#include <SDL.h>
#include <gmock/gmock.h>

#include "driver/game_driver.hpp"
#include "editor/benches.hpp"
#include "editor/ui/edited_file.hpp"
#include "editor/ui/editor_layout.hpp"
#include "editor/ui/markings.hpp"
#include "editor/ui/panel_placement.hpp"
#include "formats/map_file.hpp"
#include "platform/files.hpp"
#include "support/levels.hpp"

namespace foothold::testing_support {
namespace {

using editor::EditedFile;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

std::string level_named(const std::string& name) {
    return R"({"name": ")" + name +
           R"(", "spawn": {"x": 16, "y": 114}, "bounds": {"x": 0, "y": 0, "width": 320, "height": 160}})";
}

class Editing : public testing::Test {
protected:
    static void rename(EditedFile& file, const std::string& name) {
        file.bench().set("name", name);
        file.keep_up();
    }
    void leave_unsaved(const std::string& name) const {
        EditedFile file({{level}}, data);
        rename(file, name);
    }
    /// The text in each recovery file, or all of one that cannot be read.
    [[nodiscard]] std::vector<std::string> kept() const {
        std::vector<std::string> texts;
        for (const std::filesystem::path& file : files_in(data / "recovery")) {
            const std::string bytes = read_file(file);
            texts.push_back(editor::read_recovery(bytes).value_or(editor::Recovery{bytes, {}}).text);
        }
        return texts;
    }
    GameDriver& open(PixelPoint size = {480, 270}) {
        driver_.emplace(shipped_pack("campaign"), data, size);
        driver_->game().edit({level}, {});
        driver_->run_frames(10);
        return *driver_;
    }
    void close() { driver_.reset(); }
    void press_with_control(SDL_Scancode key) {
        GameDriver::send_key(key, true, KMOD_LCTRL);
        GameDriver::send_key(key, false);
        driver_->game().frame(std::chrono::seconds(1));
    }

    ScratchFolder folder;
    const std::filesystem::path data = folder.path() / "data";
    const std::filesystem::path level = folder.write("level.json", level_named("Saved"));

private:
    std::optional<GameDriver> driver_;
};

TEST_F(Editing, TwoEditorsOfOneLevelKeepTheirOwnRecoveries) {
    {
        EditedFile first({{level}}, data);
        rename(first, "First");
        EditedFile second({{level}}, data);
        EXPECT_EQ(second.earlier_work(), nullptr) << "the first is still running";
        rename(second, "Second");
        EXPECT_THAT(kept(), UnorderedElementsAre(level_named("First"), level_named("Second")));
        second.save({});
        rename(second, "Third");
    }
    EditedFile later({{level}}, data);
    std::vector<std::string> offered;
    for (; later.earlier_work() != nullptr; later.give_up_earlier_work()) offered.push_back(later.earlier_work()->text);
    EXPECT_THAT(offered, UnorderedElementsAre(level_named("First"), level_named("Third")));
    EXPECT_THAT(kept(), testing::IsEmpty());
}

TEST_F(Editing, RestoredWorkStaysUntilItIsSavedOrThrownAway) {
    leave_unsaved("Earlier");
    EditedFile file({{level}}, data);
    file.restore_earlier_work();
    rename(file, "Later");
    EXPECT_THAT(kept(), UnorderedElementsAre(level_named("Later")));
    file.bench().undo();
    file.bench().undo();
    rename(file, "Other");
    EXPECT_THAT(kept(), UnorderedElementsAre(level_named("Earlier"), level_named("Other")));
    file.save({});
    file.keep_up();
    EXPECT_THAT(kept(), UnorderedElementsAre(level_named("Earlier")));
}

TEST_F(Editing, QuittingAsksAboutRestoredWorkThatWasUndone) {
    leave_unsaved("Earlier");
    for (const bool keeps : {true, false}) {
        GameDriver& driver = open();
        driver.tap({SDL_SCANCODE_RETURN});
        press_with_control(SDL_SCANCODE_Z);
        press_with_control(SDL_SCANCODE_Q);
        ASSERT_TRUE(driver.game().running());
        if (!keeps) driver.tap({SDL_SCANCODE_DOWN});
        driver.tap({SDL_SCANCODE_RETURN});
        EXPECT_FALSE(driver.game().running());
        EXPECT_EQ(kept(), std::vector<std::string>(keeps ? 1 : 0, level_named("Earlier")));
    }
}

TEST_F(Editing, WorkIsOfferedWhenTheLevelIsGoneOrBroken) {
    leave_unsaved("Earlier");
    std::filesystem::remove(level);
    open().tap({SDL_SCANCODE_RETURN});
    close();
    EXPECT_THAT(kept(), UnorderedElementsAre(level_named("Earlier")));

    folder.write("level.json", "{ broken");
    GameDriver& driver = open();
    driver.tap({SDL_SCANCODE_RETURN});
    press_with_control(SDL_SCANCODE_S);
    EXPECT_EQ(read_file(level), "{ broken") << "it asks before overwriting";
    driver.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    close();
    EXPECT_EQ(read_file(level), level_named("Earlier"));
    EXPECT_THAT(kept(), testing::IsEmpty());
}

TEST_F(Editing, UnreadableRecoveriesAreAllKept) {
    std::filesystem::create_directories(data / "recovery");
    for (const char* const damage : {"first", "second"}) {
        // The name that release 1 gave it.
        write_new_file(data / "recovery" / (editor::recovery_name_start(real_path(level)) + ".json"), damage);
        EditedFile file({{level}}, data);
        file.keep_up();
        EXPECT_THAT(file.bench().notice().text, HasSubstr("cannot be read"));
    }
    EXPECT_THAT(kept(), UnorderedElementsAre("first", "second"));
}

TEST(Recovery, ReadsBackAndIsItselfALevel) {
    const editor::Recovery recovery{level_named("Unsaved"), checksum_of("before")};
    const std::string bytes = editor::write_recovery(recovery, "/levels/a\nb.json");
    EXPECT_EQ(editor::read_recovery(bytes), recovery);
    EXPECT_EQ(level_from(bytes).name, "Unsaved");
    EXPECT_FALSE(editor::read_recovery("// Foothold recovery, format 2, based on 0\n{}"));
    EXPECT_NE(editor::recovery_name_start("/a/level.json"), editor::recovery_name_start("/b/level.json"));
}

void drag(PixelPoint from, PixelPoint to) {
    for (const auto& [type, at] : {std::pair(SDL_MOUSEBUTTONDOWN, from), {SDL_MOUSEBUTTONUP, to}}) {
        SDL_Event event{};
        event.button.type = type;
        event.button.button = SDL_BUTTON_LEFT;
        event.button.x = at.x;
        event.button.y = at.y;
        SDL_PushEvent(&event);
    }
}

TEST_F(Editing, ThePointerHitsTheLevelAndThePanelsAtADisplayScaleOfTwo) {
    for (const int scale : {1, 2}) {
        folder.write("level.json", level_named("Saved"));
        GameDriver& driver = open({640, 360});
        // As on a dense display, the renderer then has more pixels than the window has points.
        SDL_Renderer* const renderer = SDL_GetRenderer(SDL_GetWindowFromID(driver.game().window().id()));
        SDL_SetRenderTarget(renderer, SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                                                        640 * scale, 360 * scale));
        ASSERT_EQ(driver.game().window().canvas().area().width, 640 * scale);
        driver.run_frames(1);
        // The level's middle is at 346, 180, and a pixel of it is 1.5 to 1.8 points.
        drag({346 + 6, 180 + 6}, {346 + 45, 180 + 22});
        const PixelPoint save_button{490, 7};
        drag(save_button, save_button);
        driver.run_frames(1);
        EXPECT_THAT(read_file(level), HasSubstr(R"({"x": 160, "y": 80, "width": 32, "height": 16})")) << scale;
        // SDL leaks if a renderer ends while it has a target.
        SDL_SetRenderTarget(renderer, nullptr);
    }
}

TEST_F(Editing, ASelectedHunterShowsHowNearItLetsThePlayerCome) {
    for (const char* const hunter :
         {R"("entities": [{"type": "walker", "x": 80, "y": 36, "chase": 24}], "grid": {"rows": [)",
          R"("grid": {"legend": {"h": {"type": "flyer", "chase": 24}}, "rows": [".....h....", )"}) {
        folder.write("level.json",
                     "{" + std::string(hunter) + R"("..........", "..........", "P........G", "##########"]}})");
        GameDriver& driver = open();
        const auto ring_pixels = [&] {
            constexpr Colour ring = editor::chase_colour;
            const Image shown = driver.game().art().canvas().read_back();
            return std::ranges::count(shown.pixels(),
                                      static_cast<std::uint32_t>(ring.red << 16 | ring.green << 8 | ring.blue),
                                      [](auto it) { return it & 0xFFFFFFU; });
        };
        EXPECT_EQ(ring_pixels(), 0);
        press_with_control(SDL_SCANCODE_A);
        EXPECT_GT(ring_pixels(), 20);
        close();
    }
}

TEST(EditorPanel, ShowsAllTheKeysOfANewPartAndOfTheLevelInTheDefaultWindow) {
    const auto expect_to_fit = [](const editor::Workbench& bench, std::string_view what) {
        const std::vector<editor::Property> shown = bench.properties();
        editor::EditorLayout layout{.width = 480, .height = 270, .rows = 1};
        layout.take_properties(shown);
        EXPECT_EQ(layout.most_scrolled_rows(), 0) << what;
        for (editor::Widget widget{editor::Widget::Kind::property, 0}; widget.index < shown.size(); ++widget.index) {
            if (const auto area = layout.area_of(widget)) {
                EXPECT_EQ(layout.widget_at(area->centre()), widget) << what;
            }
        }
    };
    expect_to_fit(editor::bench_with(level_named("Empty")), "the level");
    for (const editor::Tool& tool : editor::all_tools()) {
        if (tool.kind != editor::ToolKind::draw) continue;
        editor::Hand hand(level_named("Empty"), tool.name);
        hand.click(editor::at(160, 48));
        expect_to_fit(hand.bench, tool.name);
    }
}

TEST(EditorLayout, LeavesTheLevelMostOfTheWindowWithEveryToolInView) {
    for (const auto& [size, least_percent] : {std::pair(PixelPoint{480, 270}, 80), {{683, 384}, 88}}) {
        editor::EditorLayout layout{.width = size.x, .height = size.y};
        layout.take_tools(editor::all_tools());
        EXPECT_GE(100 * layout.level_area().width * layout.level_area().height / (size.x * size.y), least_percent);
        for (editor::Widget tool{editor::Widget::Kind::tool, 0}; tool.index < editor::all_tools().size(); ++tool.index)
            EXPECT_EQ(layout.widget_at(layout.area_of(tool).value().centre()), tool);
    }
}

TEST(EditorLayout, ScrollsToAnyOfManyKinds) {
    editor::EditorLayout layout{.width = 480, .height = 270, .tool_groups = {6, 11, 11, 12, 200}};
    for (const std::size_t index : {239U, 100U, 0U}) {
        const editor::Widget tool{editor::Widget::Kind::tool, index};
        layout.scroll_to(tool);
        EXPECT_EQ(layout.widget_at(layout.area_of(tool).value().centre()), tool);
    }
}

TEST(EditorPanel, OpensForWhatIsSelectedAndNeverOverIt) {
    editor::Hand hand(level_named("Empty"), "Coin");
    editor::EditorLayout layout{.width = 480, .height = 270, .properties = 8};
    editor::PanelPlacement placement;
    const auto is_open = [&] {
        placement.place(layout, hand.tools, hand.bench.selection(), [] { return PixelRect{440, 60, 8, 8}; });
        return layout.panel_is_open;
    };
    hand.click(editor::at(300, 40));
    EXPECT_FALSE(is_open()) << "it would be in the way of the next coin";
    hand.pick("Select");
    EXPECT_TRUE(is_open());
    EXPECT_EQ(layout.widget_at({444, 64}), std::nullopt);
    placement.toggle();
    EXPECT_FALSE(is_open());
    placement.toggle();
    hand.pick("Coin");
    EXPECT_TRUE(is_open()) << "the author opened it";
}

TEST_F(Editing, ATrapGetsALabelThatPlaysItsKeys) {
    folder.write("level.json", R"({"grid": {"rows": ["P......G", "##...###", "##...###", "##...###", "##...###",
                                                     "##...###", "########"]}})");
    GameDriver& driver = open({640, 360});
    const auto find_label = [&]() -> std::optional<PixelPoint> {
        const Image shown = driver.game().art().canvas().read_back();
        const auto pixel = std::ranges::find(shown.pixels(), 0xFF5C8AU, [](auto it) { return it & 0xFFFFFFU; });
        const auto at = static_cast<int>(pixel - shown.pixels().begin());
        return pixel == shown.pixels().end() ? std::nullopt : std::optional(PixelPoint{at % 640 + 4, at / 640 + 4});
    };
    driver.game().edit({level}, {.trace = true});
    driver.run_frames(30);
    // The search is on another thread, by the real clock.
    for (int tries = 0; tries < 3000 && !find_label(); ++tries) {
        SDL_Delay(20);
        driver.run_frames(1);
    }
    const PixelPoint label = find_label().value();
    testing::internal::CaptureStdout();
    drag(label, label);
    driver.run_frames(300);
    const std::string trace = testing::internal::GetCapturedStdout();
    EXPECT_THAT(trace.substr(trace.rfind("\"tick\"")), HasSubstr(R"("y": 81.99)"));
}

TEST_F(Editing, ALevelOfAProjectIsEditedInItsSectionOfTheMapsOwnFile) {
    const auto project = [](int width) {
        return R"({"jsonVersion": "1.5.3", "defs": {}, "levels": [{"identifier": "Hall", "pxWid": )" +
               std::to_string(width) + R"(, "pxHei": 48, "layerInstances": []}]})";
    };
    const std::filesystem::path map = folder.write("world.ldtk", project(128));
    const std::filesystem::path own = map_file_of(map);
    EditedFile file({{own, "Hall"}}, data);
    EXPECT_FALSE(file_exists(own) || file.bench().document().has_unsaved_work());
    rename(file, "Great hall");
    file.bench().select({editor::the_spawn});
    file.bench().move_selection({16_px, 0_px});
    ASSERT_TRUE(file.save({}));
    const JsonText saved = map_file_section(read_file(own), "Hall");
    EXPECT_EQ(saved.root().find("name")->text(), "Great hall");
    EXPECT_EQ(saved.root().find("spawn")->find("x")->number(), 16);
    EXPECT_EQ(read_file(map), project(128));

    folder.write("world.ldtk", project(1280));
    file.keep_up();
    EXPECT_EQ(file.bench().document().level().bounds.width, 1280_px);
}

}  // namespace
}  // namespace foothold::testing_support
