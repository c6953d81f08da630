#include <SDL.h>
#include <gtest/gtest.h>

#include "driver/game_driver.hpp"

namespace foothold::testing_support {
namespace {

TEST(TickClock, SkipsTimeAfterAStallInsteadOfRacing) {
    TickClock clock;
    EXPECT_EQ(clock.advance(std::chrono::hours(30)), TickClock::most_catch_up);
    EXPECT_EQ(clock.advance(one_frame), 1);
}

TEST(TickClock, BlendsEvenlyAt144Hertz) {
    TickClock clock;
    double shown = 0;
    for (int frame = 0, ticks = 0; frame < 1000; ++frame) {
        ticks += clock.advance(Duration(1'000'000'000 / 144));
        EXPECT_NEAR(ticks + clock.blend() - shown, 60.0 / 144, 1e-6);
        shown = ticks + clock.blend();
    }
}

TEST(TickClock, RunsSlowerWithTheAssist) {
    TickClock clock;
    int ticks = 0;
    for (int frame = 0; frame < 100; ++frame) ticks += clock.advance(std::chrono::milliseconds(10), 50);
    EXPECT_EQ(ticks, 30);
}

TEST(Pacing, SleepsOnlyWhereVsyncHasNotWaited) {
    using std::chrono::milliseconds;
    EXPECT_EQ(time_to_sleep(milliseconds(1), milliseconds(10)), milliseconds(8));
    EXPECT_EQ(time_to_sleep(milliseconds(10), milliseconds(10)), Duration::zero());
}

TEST(KeyLatch, APressBetweenTwoTicksCountsOnce) {
    KeyLatch latch;
    latch.update({Key::jump});
    latch.update({});
    EXPECT_EQ(latch.take({}), Keys{Key::jump});
    EXPECT_EQ(latch.take({Key::jump}), Keys{});
}

TEST(KeyLatch, LettingGoAndPressingAgainBetweenTwoTicksIsANewPress) {
    KeyLatch latch;
    latch.update({Key::jump});
    EXPECT_EQ(latch.take({}), Keys{Key::jump});
    latch.update({});
    latch.update({Key::jump});
    EXPECT_EQ(latch.take({Key::jump}), Keys{});
    EXPECT_EQ(latch.take({}), Keys{Key::jump});
}

TEST(KeyLatch, TheKeyThatClosedAMenuDoesNotJump) {
    KeyLatch latch;
    latch.update({Key::jump, Key::right});
    latch.forget();
    EXPECT_EQ(latch.take({}), Keys{Key::right});
    latch.update({});
    latch.update({Key::jump});
    EXPECT_EQ(latch.take({}), Keys{Key::jump});
}

TEST(Bindings, NoKeyIsEverLeftWithoutAControl) {
    Bindings bindings(Device::keyboard, Settings{}.keyboard);
    bindings.bind(Key::dash, SDL_SCANCODE_SPACE);
    EXPECT_EQ(bindings.key_for(SDL_SCANCODE_SPACE), Key::dash);
    EXPECT_EQ(bindings.key_for(SDL_SCANCODE_X), Key::jump);
    EXPECT_EQ(Bindings(Device::keyboard, bindings.names()).names(), bindings.names());
}

TEST(Bindings, ASavedSetThatWouldLockThePlayerOutIsNotUsed) {
    ControlNames names = Settings{}.keyboard;
    names.at(static_cast<std::size_t>(Key::jump)) = {"Escape", "No such key"};
    EXPECT_EQ(Bindings(Device::keyboard, names).names(), Settings{}.keyboard);
}

TEST(Bindings, AMistypedNameCostsNoOtherBinding) {
    ControlNames names = Settings{}.keyboard;
    names.at(static_cast<std::size_t>(Key::jump)) = {"G"};
    names.at(static_cast<std::size_t>(Key::dash)) = {"Ctrl"};
    const Bindings bindings(Device::keyboard, names);
    EXPECT_EQ(bindings.key_for(SDL_SCANCODE_G), Key::jump);
    EXPECT_EQ(bindings.key_for(SDL_SCANCODE_X), Key::dash);
    EXPECT_EQ(bindings.refused_names(), std::vector<std::string>{"Ctrl"});

    // The default of the mistyped key may be taken.
    names.at(static_cast<std::size_t>(Key::jump)) = Settings{}.keyboard.at(static_cast<std::size_t>(Key::dash));
    EXPECT_EQ(Bindings(Device::keyboard, names).names(), Settings{}.keyboard);
}

TEST(Bindings, AStoredKWinsOverGivingUpAndCostsNoOtherBinding) {
    Reporter reporter;
    const Settings old = *read_settings(R"({"format": 1, "keyboard": {"jump": ["K"], "dash": ["J"]}})", reporter);
    Bindings bindings(Device::keyboard, old.keyboard);
    EXPECT_EQ(bindings.key_for(SDL_SCANCODE_K), Key::jump);
    EXPECT_EQ(bindings.key_for(SDL_SCANCODE_J), Key::dash);
    bindings.bind(Key::give_up, SDL_SCANCODE_J);
    EXPECT_EQ(bindings.key_for(SDL_SCANCODE_J), Key::dash);
    bindings.bind(Key::give_up, SDL_SCANCODE_G);
    EXPECT_EQ(Bindings(Device::keyboard, bindings.names()).key_for(SDL_SCANCODE_G), Key::give_up);
}

TEST(Bindings, TakingKForJumpDoesNotMakeSpaceGiveUp) {
    Bindings bindings(Device::keyboard, Settings{}.keyboard);
    EXPECT_EQ(bindings.key_for(SDL_SCANCODE_K), Key::give_up);
    bindings.bind(Key::jump, SDL_SCANCODE_K);
    EXPECT_EQ(bindings.key_for(SDL_SCANCODE_SPACE), std::nullopt);
}

SDL_Event key_down(SDL_Scancode position, SDL_Keycode printed) {
    SDL_Event event{};
    event.type = SDL_KEYDOWN;
    event.key.state = SDL_PRESSED;
    event.key.keysym.scancode = position;
    event.key.keysym.sym = printed;
    return event;
}

TEST(Input, MovesByPositionAndTakesShortcutsByLetter) {
    Input input{Settings{}};
    input.on_event(key_down(SDL_SCANCODE_A, SDLK_q));  // AZERTY
    EXPECT_EQ(input.latch().take({}), Keys{Key::left});
    EXPECT_EQ(input.on_event(key_down(SDL_SCANCODE_O, SDLK_r)), Command::restart);  // Dvorak
    EXPECT_EQ(input.on_event(key_down(SDL_SCANCODE_R, SDLK_p)), std::nullopt);
    EXPECT_EQ(input.on_event(key_down(SDL_SCANCODE_S, SDLK_r)), Command::down);  // Colemak
}

TEST(Input, TakesShortcutsByPositionWhereTheLettersAreNotLatin) {
    Input input{Settings{}};
    EXPECT_EQ(input.on_event(key_down(SDL_SCANCODE_R, U'к')), Command::restart);
    EXPECT_EQ(input.on_event(key_down(SDL_SCANCODE_H, U'р')), Command::hint);
    EXPECT_EQ(latin_key(key_down(SDL_SCANCODE_LEFTBRACKET, U'х').key.keysym), SDLK_LEFTBRACKET);
}

}  // namespace
}  // namespace foothold::testing_support
