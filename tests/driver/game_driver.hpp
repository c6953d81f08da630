#pragma once

#include "game/game.hpp"
#include "game/screens/play_screen.hpp"

namespace foothold::testing_support {

/// An empty folder that is removed with all that is in it.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ScratchFolder(ScratchFolder&&) = delete;
    ScratchFolder& operator=(ScratchFolder&&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// Returns the file's path.
    std::filesystem::path write(const std::string& name, std::string_view text);

private:
    std::filesystem::path path_;
};

/// Just long enough for one tick.
inline constexpr Duration one_frame{16'666'667};

/// The whole game with no display or sound card, on a fake clock, worked by the events that a keyboard sends.
class GameDriver {
public:
    GameDriver(Pack pack, const std::filesystem::path& data_folder, PixelPoint size = {480, 270},
               const char* audio_driver = "dummy");

    [[nodiscard]] Game& game() { return game_; }
    /// Null unless a level is being played with no menu over it.
    [[nodiscard]] PlayScreen* playing() const { return dynamic_cast<PlayScreen*>(game_.top()); }
    /// Throws if no level is being played.
    [[nodiscard]] const State& state() const;

    static void send_key(SDL_Scancode scancode, bool down, Uint16 modifiers = KMOD_NONE);
    /// An event that is all in its type.
    static void send(SDL_EventType type);
    static void send_focus(bool focused);
    /// Presses and releases each in turn, with a frame after each.
    void tap(std::initializer_list<SDL_Scancode> scancodes);
    /// Sends what it takes for just these keys to be held, by the default bindings.
    void hold(Keys keys);
    void run_frames(int count);
    /// A frame for each tick of the script.
    void play(const KeyScript& script);

private:
    struct Headless {
        explicit Headless(const char* audio_driver);
    };

    Headless headless_;
    Game game_;
    Keys held_;
};

}  // namespace foothold::testing_support
