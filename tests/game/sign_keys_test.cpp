#include "editor/ui/sign_keys.hpp"

#include <gtest/gtest.h>

#include "editor/ui/widgets.hpp"

namespace foothold::editor {
namespace {

/// The signs that one press gives, with the text that the system then sends.
std::string signs_of_press(SDL_Keycode key, int modifiers, char text, bool repeated = false) {
    SDL_Event press{};
    press.type = SDL_KEYDOWN;
    press.key.keysym.sym = key;
    press.key.keysym.mod = static_cast<Uint16>(modifiers);
    press.key.repeat = repeated ? 1 : 0;
    SDL_Event typed{};
    typed.type = SDL_TEXTINPUT;
    typed.text.text[0] = text;

    SignKeys keys;
    std::string signs;
    for (const SDL_Event& event : {press, typed}) {
        if (const std::optional<char> sign = keys.sign_of(event)) signs += *sign;
    }
    return signs;
}

TEST(SignKeys, GoByWhatIsTypedHoweverAltGrIsReported) {
    for (const int alt_gr : {+KMOD_RALT, +KMOD_MODE, KMOD_LCTRL | KMOD_RALT, KMOD_LCTRL | KMOD_LALT}) {
        EXPECT_EQ(signs_of_press(SDLK_8, alt_gr, '['), "[");
        EXPECT_EQ(signs_of_press(SDLK_PLUS, alt_gr, ']'), "]") << "in Spanish, and it does not zoom";
        EXPECT_FALSE(is_control(static_cast<Uint16>(alt_gr))) << "with Q it types @ in German, and must not quit";
    }
    EXPECT_EQ(signs_of_press(SDLK_6, KMOD_NONE, '-'), "-") << "in French";
}

TEST(SignKeys, CountOnceForEachPress) {
    EXPECT_EQ(signs_of_press(SDLK_LEFTBRACKET, KMOD_NONE, '['), "[");
    EXPECT_EQ(signs_of_press(SDLK_EQUALS, KMOD_LSHIFT, '+'), "+");
    EXPECT_EQ(signs_of_press(SDLK_KP_PLUS, KMOD_LSHIFT, '+'), "+");
    EXPECT_EQ(signs_of_press(SDLK_8, KMOD_RALT, '[', true), "");
    EXPECT_EQ(signs_of_press(SDLK_MINUS, KMOD_LCTRL, '-'), "");
}

}  // namespace
}  // namespace foothold::editor
