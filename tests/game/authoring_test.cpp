#include <SDL.h>
#include <gmock/gmock.h>

#include "driver/game_driver.hpp"
#include "editor/ui/chooser.hpp"
#include "editor/ui/edited_file.hpp"
#include "editor/ui/markings.hpp"
#include "game/disk.hpp"

// The editor's ways through a whole game, by the keys that an author presses.

namespace foothold::testing_support {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

const std::string porch = R"({
  "spawn": {"x": 18, "y": 34}, // by the door
  "grid": {"rows": ["......", "......", "......", "######"]},
  "triggers": [{"type": "door", "x": 16, "y": 16, "width": 16, "height": 32, "to": "yard.json"}]
})";
const std::string back_yard = R"({"grid": {"rows": [".....", "...PG", "#####"]}})";

class Authoring : public testing::Test {
protected:
    Authoring() {
        std::filesystem::create_directory(path("deep"));
        folder.write("porch.json", porch);
        folder.write("yard.json", back_yard);
    }

    [[nodiscard]] std::filesystem::path path(const std::string& name) const { return folder.path() / name; }
    [[nodiscard]] std::string text_in(const std::string& name) const { return read_file(path(name)); }
    [[nodiscard]] std::string title() { return SDL_GetWindowTitle(SDL_GetWindowFromID(driver.game().window().id())); }
    [[nodiscard]] const editor::Chooser& chooser() {
        return dynamic_cast<const editor::Chooser&>(*driver.game().top());
    }
    [[nodiscard]] std::vector<std::string> choices() {
        std::vector<std::string> texts;
        for (const editor::Choice& choice : chooser().shown()) texts.push_back(choice.text);
        return texts;
    }

    void edit(const std::string& name, bool trace = false) {
        driver.game().edit({path(name)}, {.trace = trace});
        pass_a_second();
    }
    void pass_a_second() { driver.game().frame(std::chrono::seconds(1)); }
    void press(SDL_Scancode key, Uint16 modifiers = KMOD_NONE) {
        GameDriver::send_key(key, true, modifiers);
        GameDriver::send_key(key, false);
        driver.game().frame(Duration::zero());
    }
    void control(SDL_Scancode key) { press(key, KMOD_LCTRL); }
    void send_text(SDL_EventType type, const char* text) {
        SDL_Event event{};
        event.type = type;
        SDL_strlcpy(type == SDL_TEXTINPUT ? event.text.text : event.edit.text, text, sizeof event.text.text);
        SDL_PushEvent(&event);
        driver.game().frame(Duration::zero());
    }
    void enter(const char* text) {
        send_text(SDL_TEXTINPUT, text);
        press(SDL_SCANCODE_RETURN);
    }
    void rename_level(const char* name) {
        press(SDL_SCANCODE_TAB);
        enter(name);
    }

    ScratchFolder folder;
    GameDriver driver{shipped_pack("lessons"), path(".data")};
};

TEST_F(Authoring, NewAndOpenAskAboutUnsavedWorkAndNeverOverwrite) {
    edit("porch.json");
    rename_level("Porch");
    control(SDL_SCANCODE_N);
    enter("yard");
    EXPECT_THAT(title(), StartsWith("New level")) << "that name is taken";
    control(SDL_SCANCODE_A);
    enter("attic");
    press(SDL_SCANCODE_ESCAPE);
    EXPECT_THAT(title(), StartsWith("porch.json (unsaved)"));
    EXPECT_FALSE(file_exists(path("attic.json")));

    control(SDL_SCANCODE_N);
    enter("deep/attic");
    press(SDL_SCANCODE_RETURN);
    EXPECT_THAT(title(), StartsWith("attic.json - "));
    EXPECT_THAT(text_in("porch.json"), HasSubstr(R"("name": "Porch")"));

    control(SDL_SCANCODE_O);
    driver.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    EXPECT_THAT(choices(), ElementsAre("../", "deep/", "porch.json", "yard.json"));
    enter("YA");
    EXPECT_THAT(title(), StartsWith("yard.json - "));
    EXPECT_EQ(text_in("yard.json"), back_yard);
}

TEST_F(Authoring, SaveAsAsksBeforeReplacingAndKeepsDoorsWorking) {
    folder.write("deep/copy.json", back_yard);
    edit("porch.json");
    rename_level("Copy");
    press(SDL_SCANCODE_S, KMOD_LCTRL | KMOD_LSHIFT);
    enter("deep/copy");
    press(SDL_SCANCODE_RETURN);
    EXPECT_EQ(text_in("deep/copy.json"), back_yard);
    enter("deep/copy");
    driver.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    EXPECT_THAT(title(), StartsWith("copy.json - "));
    for (const char* const words : {R"("to": "../yard.json")", "// by the door", R"("name": "Copy")"})
        EXPECT_THAT(text_in("deep/copy.json"), HasSubstr(words));
    EXPECT_EQ(text_in("porch.json"), porch);
    EXPECT_THAT(files_in(path(".data/recovery")), testing::IsEmpty());
}

TEST_F(Authoring, SaveAsReplacesNothingButAnotherLevel) {
    folder.write("house.json", R"({"rooms": [{"file": "deep/wing.json", "x": 0, "y": 0}]})");
    const std::map<std::string, std::string> others{
        {"deep/wing.json", R"({"rooms": [{"file": "../yard.json", "x": 0, "y": 0}]})"},
        {"yard.json", back_yard},
        {"tiled.json", R"({"tilewidth": 16, "layers": []})"},
        {"route.json", R"({"keys": "30R"})"},
        {"notes.json", R"({"todo": "everything"})"}};
    for (const auto& [name, text] : others) folder.write(name, text);
    edit("house.json");
    for (const auto& [name, text] : others) {
        press(SDL_SCANCODE_S, KMOD_LCTRL | KMOD_LSHIFT);
        enter(name.c_str());
        ASSERT_NE(dynamic_cast<const editor::Chooser*>(driver.game().top()), nullptr) << name << " was offered";
        press(SDL_SCANCODE_ESCAPE);
        EXPECT_EQ(text_in(name), text);
    }
}

TEST_F(Authoring, NoSaveGoesThroughALinkThatLeavesTheNamedFolder) {
    std::filesystem::create_directory(path("game"));
    folder.write("deep/hall.json", back_yard);
    std::filesystem::create_symlink("../yard.json", path("game/link.json"));
    std::filesystem::create_directory_symlink("../deep", path("game/linked"));
    driver.game().named_paths().add(path("game"));
    for (const char* const name : {"game/link.json", "game/linked/hall.json"}) {
        edit(name);
        rename_level("Changed");
        control(SDL_SCANCODE_S);
        EXPECT_EQ(text_in(name), back_yard);
        driver.game().named_paths().add(path(name));
        control(SDL_SCANCODE_S);
        EXPECT_THAT(text_in(name), HasSubstr("Changed"));
    }
}

TEST_F(Authoring, APackFileThatIsALinkToElsewhereIsNotSaved) {
    const std::string list = R"({"levels": ["../porch.json", "../yard.json"]})";
    folder.write("list.json", list);
    std::filesystem::create_symlink("../list.json", path("deep/pack.json"));
    driver.game().named_paths().add(path("deep"));
    edit("deep");
    press(SDL_SCANCODE_DELETE);
    EXPECT_EQ(text_in("list.json"), list);
    driver.game().named_paths().add(path("deep/pack.json"));
    edit("deep/pack.json");
    press(SDL_SCANCODE_DELETE);
    EXPECT_NE(text_in("list.json"), list);
}

TEST_F(Authoring, ALevelIsOfferedAPackWhoseLevelsAreAddedOrderedAndOpened) {
    edit("porch.json");
    control(SDL_SCANCODE_P);
    press(SDL_SCANCODE_RETURN);
    press(SDL_SCANCODE_A);
    enter("yard");
    control(SDL_SCANCODE_UP);
    control(SDL_SCANCODE_N);
    enter("attic");
    press(SDL_SCANCODE_DELETE);
    EXPECT_THAT(text_in("pack.json"), HasSubstr("[\n    \"yard.json\",\n    \"porch.json\"\n  ]"));
    control(SDL_SCANCODE_Z);
    EXPECT_EQ(load_pack(folder.path()).value.value().levels.size(), 3U);

    const std::string theirs = R"({"levels": ["porch.json", "yard.json"]} // by hand)";
    folder.write("pack.json", theirs);
    control(SDL_SCANCODE_Z);
    EXPECT_EQ(text_in("pack.json"), theirs) << "undoing never overwrites another program's work";
    edit("");
    driver.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    EXPECT_THAT(title(), StartsWith("yard.json - "));
}

TEST_F(Authoring, ANewRoomIsSteppedIntoTriedWithItsLevelAndLeft) {
    edit("yard.json", true);
    press(SDL_SCANCODE_INSERT);
    enter("deep/shed");
    driver.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
    EXPECT_THAT(title(), StartsWith("shed.json - "));
    EXPECT_THAT(text_in("yard.json"), HasSubstr(R"({"file": "deep/shed.json", "x": 80, "y": 0})"));
    press(SDL_SCANCODE_ESCAPE);
    EXPECT_THAT(title(), StartsWith("yard.json - "));

    edit("deep/shed.json");
    press(SDL_SCANCODE_F2, KMOD_LSHIFT);
    EXPECT_THAT(title(), StartsWith("Trying the level yard.json")) << "the room's level is found by itself";
}

TEST_F(Authoring, OpeningALevelTellsOfUnsavedWorkInItsRooms) {
    folder.write("house.json", R"({"rooms": [{"file": "deep/wing.json", "x": 0, "y": 0}]})");
    folder.write("deep/wing.json", R"({"rooms": [{"file": "../yard.json", "x": 0, "y": 0}]})");
    editor::EditedFile({{path("yard.json")}}, path(".data")).bench().set("name", "Unsaved");
    const auto open_house = [&] {
        edit("house.json");
        pass_a_second();
    };
    open_house();
    EXPECT_THAT(title(), StartsWith("Unsaved work in a room"));
    press(SDL_SCANCODE_ESCAPE);
    EXPECT_THAT(title(), StartsWith("house.json - "));

    open_house();
    press(SDL_SCANCODE_RETURN);
    pass_a_second();
    EXPECT_THAT(title(), StartsWith("Restore unsaved work?"));
    press(SDL_SCANCODE_RETURN);
    control(SDL_SCANCODE_S);
    EXPECT_THAT(text_in("yard.json"), HasSubstr("Unsaved"));
    open_house();
    EXPECT_THAT(title(), StartsWith("house.json - "));
}

TEST_F(Authoring, APartIsSavedAsAKindOfThePackIfThereIsOne) {
    const auto save_a_walker = [&](const char* name) {
        SDL_SetClipboardText(R"({"type": "walker", "x": 0, "y": 0, "hits": 3})");
        control(SDL_SCANCODE_V);
        control(SDL_SCANCODE_K);
        enter("coin");
        EXPECT_THAT(title(), StartsWith("Save as a kind")) << "that name is taken";
        control(SDL_SCANCODE_A);
        enter(name);
        control(SDL_SCANCODE_S);
    };
    edit("yard.json");
    save_a_walker("rat");
    EXPECT_THAT(text_in("yard.json"), HasSubstr(R"("rat": {"type": "walker", "hits": 3})"));

    folder.write("pack.json", R"({"levels": ["yard.json", "deep/well.json"]})");
    folder.write("deep/well.json", back_yard);
    edit("deep/well.json");
    save_a_walker("ogre");
    EXPECT_THAT(text_in("pack.json"), HasSubstr(R"("ogre": {"type": "walker", "hits": 3})"));
    EXPECT_THAT(text_in("deep/well.json"), testing::AllOf(HasSubstr(R"("type": "ogre")"), Not(HasSubstr("hits"))));

    SDL_SetClipboardText(R"({"type": "ogre", "x": 0, "y": 0, "hits": 5})");
    control(SDL_SCANCODE_V);
    control(SDL_SCANCODE_K);
    press(SDL_SCANCODE_RETURN);
    EXPECT_THAT(title(), StartsWith("Change it in every level?"));
    press(SDL_SCANCODE_RETURN);
    EXPECT_THAT(text_in("pack.json"), HasSubstr(R"("ogre": {"type": "walker", "hits": 5})"));
    press(SDL_SCANCODE_TAB);
    press(SDL_SCANCODE_DOWN);
    EXPECT_THAT(choices(), testing::IsSupersetOf({"ogre", "walker"}));
}

TEST_F(Authoring, AConversationIsTypedLineAfterLine) {
    edit("yard.json");
    SDL_SetClipboardText(R"({"type": "character", "x": 0, "y": 0, "lines": ["Hello!"]})");
    control(SDL_SCANCODE_V);
    press(SDL_SCANCODE_TAB);
    press(SDL_SCANCODE_TAB, KMOD_LSHIFT);
    enter("Mind the gap.");
    enter("Bye.");
    press(SDL_SCANCODE_UP);
    control(SDL_SCANCODE_UP);
    press(SDL_SCANCODE_UP);
    enter("Hi.");
    control(SDL_SCANCODE_S);
    EXPECT_THAT(text_in("yard.json"), HasSubstr(R"(["Hi.", "Bye.", "Mind the gap."])"));
}

TEST_F(Authoring, ADoorsTargetIsPickedAndATryGoesThroughIt) {
    folder.write("deep/well.json", back_yard);
    folder.write("hall.json", back_yard);
    folder.write("pack.json", R"({"levels": ["hall.json", "deep/well.json"]})");
    edit("hall.json");
    SDL_SetClipboardText(R"({"type": "door", "x": 0, "y": 0, "width": 16, "height": 32})");
    control(SDL_SCANCODE_V);
    // `to` is a door's tenth property.
    for (int property = 0; property < 10; ++property) press(SDL_SCANCODE_TAB);
    press(SDL_SCANCODE_DOWN);
    EXPECT_THAT(choices(), ElementsAre("", "hall.json", "deep/well.json", "porch.json", "yard.json"));
    enter("well");
    control(SDL_SCANCODE_S);
    EXPECT_THAT(text_in("hall.json"), HasSubstr(R"("to": "deep/well.json")"));

    edit("porch.json");
    press(SDL_SCANCODE_F2, KMOD_LSHIFT);
    driver.run_frames(5);
    GameDriver::send_key(SDL_SCANCODE_UP, true);
    driver.run_frames(5);
    EXPECT_THAT(title(), StartsWith("Trying the level yard.json"));
    press(SDL_SCANCODE_F2);
    EXPECT_THAT(title(), StartsWith("porch.json - "));
}

TEST_F(Authoring, PartsAreCutFromOneLevelAndPastedIntoAnother) {
    edit("porch.json");
    control(SDL_SCANCODE_A);
    control(SDL_SCANCODE_X);
    control(SDL_SCANCODE_S);
    EXPECT_THAT(text_in("porch.json"), Not(HasSubstr("yard.json")));
    EXPECT_THAT(editor::clipboard_text(), HasSubstr("######"));
    folder.write("field.json",
                 R"({"spawn": {"x": 0, "y": 0}, "bounds": {"x": 0, "y": 0, "width": 480, "height": 272}})");
    edit("field.json");
    control(SDL_SCANCODE_V);
    control(SDL_SCANCODE_S);
    EXPECT_THAT(text_in("field.json"), testing::AllOf(HasSubstr("yard.json"), HasSubstr(".######")));
}

TEST_F(Authoring, AFileThatIsNoJsonIsFollowedUntilItIsMendedAndErrorsCanBeSaved) {
    folder.write("yard.json", "{\n  \"grid\" [");
    edit("yard.json");
    EXPECT_THAT(title(), StartsWith("yard.json (unreadable)"));
    folder.write("yard.json", R"({"grid": {"rows": ["PL.G", "####"]}, "ceiling": 3})");
    driver.run_frames(2);
    rename_level("Unfinished");
    control(SDL_SCANCODE_S);
    EXPECT_THAT(text_in("yard.json"), HasSubstr(R"("ceiling": 3, "name": "Unfinished")"));
}

TEST_F(Authoring, TheGroundEndsAtTheBounds) {
    folder.write("yard.json", R"({"grid": {"rows": ["P.G", "###", "###"]}})");
    edit("yard.json");
    const Image shown = driver.game().art().canvas().read_back();
    const auto colour_at = [&](int x, int y) { return shown.at(x, y) & 0xFFFFFFU; };
    constexpr Colour outside = editor::void_colour;
    const auto wanted = static_cast<std::uint32_t>(outside.red << 16 | outside.green << 8 | outside.blue);
    EXPECT_EQ(colour_at(90, 200), wanted);
    EXPECT_EQ(colour_at(440, 200), wanted);
    EXPECT_NE(colour_at(260, 200), wanted);
}

TEST_F(Authoring, ACompositionIsShownAndKeepsItsKeysUntilItIsTyped) {
    edit("yard.json");
    press(SDL_SCANCODE_TAB);
    const auto underlined = [&] {
        const Image shown = driver.game().art().canvas().read_back();
        return std::ranges::count(shown.pixels(), 0x7BE89AU, [](auto it) { return it & 0xFFFFFFU; });
    };
    send_text(SDL_TEXTEDITING, "にわ");
    EXPECT_GT(underlined(), 0);
    driver.tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_RETURN});
    send_text(SDL_TEXTINPUT, "庭");
    SDL_SetClipboardText(" two\n");
    control(SDL_SCANCODE_V);
    SDL_SetClipboardText(std::string(100'000, 'x').c_str());
    control(SDL_SCANCODE_V);
    control(SDL_SCANCODE_S);
    EXPECT_THAT(text_in("yard.json"), HasSubstr(R"("name": "庭 two")"));
}

}  // namespace
}  // namespace foothold::testing_support
