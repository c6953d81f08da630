// Plays random keys through every screen and level, and fails if memory grows: soak MINUTES SEED
// It needs AddressSanitizer, which counts the memory.

#include <SDL.h>
#include <fmt/format.h>

#include <random>
#include <set>
#include <typeinfo>

#include "driver/game_driver.hpp"
#include "editor/ui/chooser.hpp"
#include "game/screens/navigation.hpp"
#include "platform/files.hpp"

// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming): the sanitizer's own name for it
extern "C" std::size_t __sanitizer_get_current_allocated_bytes();

namespace foothold::testing_support {
namespace {

constexpr int rounds = 6;
constexpr int ticks_per_frame = 4;
/// Each finished level adds a record, and SDL's queues keep the largest size that they have needed.
constexpr std::size_t allowed_growth_bytes = 1 << 18;

class Monkey {
public:
    Monkey(const std::filesystem::path& levels, const std::filesystem::path& data, unsigned seed)
        : driver_(load_pack(levels / "campaign").value.value(), data), own_levels_(levels), random_(seed) {
        levels_ = driver_.game().pack().levels;
        std::ranges::copy(load_pack(levels / "lessons").value.value().levels, std::back_inserter(levels_));
    }

    /// Visits every level, and the screens that random keys seldom reach. Returns the memory in use back at the title.
    std::size_t play_round(int frames) {
        constexpr std::size_t other_screens = 5;
        const int frames_each = frames / static_cast<int>(levels_.size() + other_screens) + 1;
        for (const LevelRequest& level : levels_) fiddle(frames_each, [&] { open_level(driver_.game(), level); });
        fiddle(frames_each, [&] { open_ending(driver_.game()); });
        fiddle(frames_each, [&] { open_title(driver_.game()); });
        fiddle_over_title(frames_each, [&] { open_level(driver_.game(), {own_levels_ / "absent.json"}); });
        for (const Device device : {Device::keyboard, Device::gamepad}) {
            fiddle_over_title(frames_each, [&] { open_controls(driver_.game(), device); });
        }
        // With the keys bound at random, the next round would hardly move.
        driver_.game().change_settings({});
        open_title(driver_.game());
        driver_.game().frame(std::chrono::seconds(1));
        // Which themes and sounds have been loaded is a matter of chance, and each may take megabytes.
        driver_.game().art().forget();
        driver_.game().audio().refresh();
        return __sanitizer_get_current_allocated_bytes();
    }

    [[nodiscard]] const std::set<std::string>& screens_seen() const { return screens_seen_; }

private:
    bool one_in(unsigned chances) { return random_() % chances == 0; }

    void fiddle(int frames, const std::function<void()>& open) {
        for (int frame = 0; frame < frames; ++frame) {
            if (frame == 0 || !driver_.game().running() || one_in(400)) open();
            press_something();
            driver_.game().frame(one_frame * ticks_per_frame);
            note_screen();
        }
    }

    void fiddle_over_title(int frames, const std::function<void()>& open) {
        fiddle(frames, [&] {
            open_title(driver_.game());
            open();
            driver_.game().frame(Duration::zero());
            note_screen();
        });
    }

    void note_screen() {
        if (const Screen* screen = driver_.game().top()) screens_seen_.insert(typeid(*screen).name());
    }

    void press_something() {
        // The editor's file browser leads out of the scratch folder, to files that must not be saved over.
        if (dynamic_cast<const editor::Chooser*>(driver_.game().top()) != nullptr)
            return driver_.tap({SDL_SCANCODE_ESCAPE});
        Keys keys;
        for (const Key key : all_keys) keys.set(key, one_in(key == Key::right || key == Key::jump ? 2 : 5));
        if (one_in(3)) driver_.hold(keys);

        const bool playing = driver_.playing() != nullptr;
        if (!playing) use_mouse();
        if (!one_in(playing ? 40 : 2)) return;
        const bool is_letter = one_in(playing ? 6 : 3);
        constexpr std::array others{SDL_SCANCODE_ESCAPE, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN,
                                    SDL_SCANCODE_DOWN,   SDL_SCANCODE_UP,     SDL_SCANCODE_TAB,    SDL_SCANCODE_DELETE,
                                    SDL_SCANCODE_H,      SDL_SCANCODE_F2,     SDL_SCANCODE_F3,     SDL_SCANCODE_F4,
                                    SDL_SCANCODE_F5};
        const SDL_Scancode scancode = is_letter ? static_cast<SDL_Scancode>(SDL_SCANCODE_A + random_() % 36)
                                                : others.at(random_() % others.size());
        // The title leads to the real lessons too, which the editor must not get to save over.
        const bool is_copy = playing && driver_.playing()->level().file.string().starts_with(own_levels_.string());
        if (scancode == SDL_SCANCODE_F2 && playing && !is_copy) return;
        GameDriver::send_key(scancode, true);
        GameDriver::send_key(scancode, false);
        // So that no key of this frame lands on a screen that was not looked at.
        driver_.game().frame(Duration::zero());
    }

    void use_mouse() {
        const PixelRect area = driver_.game().window().canvas().area();
        const int x = std::uniform_int_distribution(0, area.width)(random_);
        const int y = std::uniform_int_distribution(0, area.height)(random_);
        SDL_Event event{};
        event.motion = {.type = SDL_MOUSEMOTION,
                        .timestamp = 0,
                        .windowID = 0,
                        .which = 0,
                        .state = 0,
                        .x = x,
                        .y = y,
                        .xrel = 0,
                        .yrel = 0};
        SDL_PushEvent(&event);
        event.type = one_in(2) ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
        event.button.button = one_in(4) ? SDL_BUTTON_RIGHT : SDL_BUTTON_LEFT;
        SDL_PushEvent(&event);
    }

    GameDriver driver_;
    std::filesystem::path own_levels_;
    std::vector<LevelRequest> levels_;
    std::mt19937 random_;
    std::set<std::string> screens_seen_;
};

bool soak(int minutes, unsigned seed) {
    const ScratchFolder scratch;
    // The pack's Show folder must find no file manager to start.
    SDL_setenv("PATH", scratch.path().string().c_str(), 1);
    std::filesystem::copy(levels_folder(), scratch.path() / "levels", std::filesystem::copy_options::recursive);
    SDL_setenv("XDG_DATA_HOME", scratch.path().string().c_str(), 1);
    Monkey monkey(scratch.path() / "levels", scratch.path() / "data", seed);

    std::vector<std::size_t> memory;
    for (int round = 1; round <= rounds; ++round) {
        memory.push_back(monkey.play_round(minutes * 60 * ticks_per_second / ticks_per_frame / rounds));
        fmt::print("after {} minutes: {} KiB in use\n", minutes * round / rounds, memory.back() / 1024);
        std::fflush(stdout);
    }
    for (const std::string& screen : monkey.screens_seen()) fmt::print("seen: {}\n", screen);
    return memory.back() <= memory.front() + allowed_growth_bytes;
}

}  // namespace
}  // namespace foothold::testing_support

int main(int argc, char* argv[]) try {
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (foothold::testing_support::soak(std::stoi(words.at(0)), static_cast<unsigned>(std::stoi(words.at(1)))))
        return 0;
    std::fputs("memory grew\n", stderr);
    return 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "soak MINUTES SEED: %s\n", error.what());
    return 1;
}
