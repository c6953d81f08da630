#include "driver/game_driver.hpp"

#include <SDL.h>

#include <random>

#include "editor/ui/screens.hpp"
#include "platform/files.hpp"

namespace foothold::testing_support {

ScratchFolder::ScratchFolder()
    : path_(std::filesystem::temp_directory_path() / ("foothold-test-" + std::to_string(std::random_device{}()))) {
    std::filesystem::create_directory(path_);
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path ScratchFolder::write(const std::string& name, std::string_view text) {
    write_file_atomically(path_ / name, text);
    return path_ / name;
}

GameDriver::Headless::Headless(const char* audio_driver) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", audio_driver, 1);
    SDL_setenv("SDL_RENDER_DRIVER", "software", 1);
    // The dummy window never has the focus.
    SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
}

GameDriver::GameDriver(Pack pack, const std::filesystem::path& data_folder, PixelPoint size, const char* audio_driver)
    : headless_(audio_driver), game_(std::move(pack), data_folder, editor::open_editor) {
    game_.window().resize(size.x, size.y);
}

const State& GameDriver::state() const {
    if (playing() == nullptr) throw std::logic_error("no level is being played");
    return playing()->session().state();
}

void GameDriver::send_key(SDL_Scancode scancode, bool down, Uint16 modifiers) {
    SDL_Event event{};
    event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
    event.key.state = down ? SDL_PRESSED : SDL_RELEASED;
    event.key.keysym.scancode = scancode;
    event.key.keysym.sym = SDL_GetKeyFromScancode(scancode);
    event.key.keysym.mod = modifiers;
    SDL_PushEvent(&event);
}

void GameDriver::send(SDL_EventType type) {
    SDL_Event event{};
    event.type = type;
    SDL_PushEvent(&event);
}

void GameDriver::send_focus(bool focused) {
    SDL_Event event{};
    event.type = SDL_WINDOWEVENT;
    event.window.event = focused ? SDL_WINDOWEVENT_FOCUS_GAINED : SDL_WINDOWEVENT_FOCUS_LOST;
    SDL_PushEvent(&event);
}

void GameDriver::tap(std::initializer_list<SDL_Scancode> scancodes) {
    for (const SDL_Scancode scancode : scancodes) {
        send_key(scancode, true);
        send_key(scancode, false);
        game_.frame(Duration::zero());
    }
}

void GameDriver::hold(Keys keys) {
    constexpr std::array scancodes{SDL_SCANCODE_LEFT,  SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP, SDL_SCANCODE_DOWN,
                                   SDL_SCANCODE_SPACE, SDL_SCANCODE_X,     SDL_SCANCODE_K};
    for (const Key key : all_keys) {
        if (keys.has(key) != held_.has(key)) send_key(scancodes.at(static_cast<std::size_t>(key)), keys.has(key));
    }
    held_ = keys;
}

void GameDriver::run_frames(int count) {
    for (; count > 0; --count) game_.frame(one_frame);
}

void GameDriver::play(const KeyScript& script) {
    for (const KeyRun& run : script.runs()) {
        hold(run.keys);
        run_frames(run.ticks);
    }
    hold({});
}

}  // namespace foothold::testing_support
