#include <SDL.h>
#include <gmock/gmock.h>

#include "driver/game_driver.hpp"
#include "game/disk.hpp"

// A kind is renamed or removed in the pack's view.

namespace foothold::testing_support {
namespace {

using testing::HasSubstr;
using testing::Not;

class PackKinds : public testing::Test {
protected:
    PackKinds() {
        folder.write("pack.json", pack);
        folder.write("yard.json", yard);
        folder.write("unlisted.json", R"({"grid": {"legend": {"b": {"type": "brute"}}, "rows": ["P.b", "###"]}})");
        driver.game().edit({real_path(folder.path())}, {});
        driver.run_frames(2);
    }

    [[nodiscard]] std::string text_in(const std::string& name) const { return read_file(folder.path() / name); }
    void type(const char* text) {
        SDL_Event event{};
        event.type = SDL_TEXTINPUT;
        SDL_strlcpy(event.text.text, text, sizeof event.text.text);
        SDL_PushEvent(&event);
        driver.tap({SDL_SCANCODE_RETURN});
    }
    void rename(const char* from, const char* to) {
        driver.tap({SDL_SCANCODE_K});
        type(from);
        driver.tap({SDL_SCANCODE_RETURN});
        type(to);
    }
    void remove(const char* name) {
        driver.tap({SDL_SCANCODE_K});
        type(name);
        driver.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    }
    void undo() {
        GameDriver::send_key(SDL_SCANCODE_Z, true, KMOD_LCTRL);
        GameDriver::send_key(SDL_SCANCODE_Z, false);
        driver.run_frames(1);
    }

    const std::string pack = R"({"id": "x", "levels": ["yard.json"],
        "kinds": {"brute": {"type": "walker", "hits": 3}, "hunter": {"type": "brute", "chase": 80}}})";
    const std::string yard = R"({"name": "brute", "grid": {"rows": ["P......G", "########"]},
        "entities": [{"type": "brute", "x": 60, "y": 0}]} // the brute)";
    ScratchFolder folder;
    ScratchFolder data;
    GameDriver driver{shipped_pack("lessons"), data.path()};
};

TEST_F(PackKinds, ANewNameReachesEveryUseAndNoOtherText) {
    remove("hunter");
    undo();
    rename("brute", "boss");
    EXPECT_THAT(text_in("pack.json"),
                HasSubstr(R"({"boss": {"type": "walker", "hits": 3}, "hunter": {"type": "boss")"));
    EXPECT_EQ(text_in("yard.json"), std::string(yard).replace(yard.find(R"(brute", "x)"), 5, "boss"));
    EXPECT_THAT(text_in("unlisted.json"), HasSubstr(R"("type": "boss")"));
}

TEST_F(PackKinds, UndoDoesNotBringBackAPackWithTheOldName) {
    remove("hunter");
    rename("brute", "boss");
    undo();
    EXPECT_THAT(text_in("pack.json"), Not(HasSubstr("brute")));
}

TEST_F(PackKinds, ANameThatIsTakenOrThatAMapUsesChangesNothing) {
    const auto expect_refused = [&](const char* name) {
        rename("brute", name);
        EXPECT_TRUE(driver.game().top()->is_overlay()) << name;
        driver.tap({SDL_SCANCODE_ESCAPE});
    };
    expect_refused("hunter");
    expect_refused("coin");
    folder.write("cave.tmx", R"(<map><objectgroup><object class="Brute"/></objectgroup></map>)");
    expect_refused("boss");
    EXPECT_EQ(text_in("pack.json"), pack);
    EXPECT_EQ(text_in("yard.json"), yard);
}

TEST_F(PackKinds, OnlyAKindThatNothingUsesIsRemoved) {
    remove("brute");
    EXPECT_EQ(text_in("pack.json"), pack);
    remove("hunter");
    EXPECT_THAT(text_in("pack.json"), Not(HasSubstr("hunter")));
    undo();
    EXPECT_EQ(text_in("pack.json"), pack);
}

}  // namespace
}  // namespace foothold::testing_support
