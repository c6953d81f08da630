#pragma once

#include <SDL_events.h>

#include <chrono>
#include <map>
#include <set>

#include "game/input/bindings.hpp"
#include "game/input/key_latch.hpp"

namespace foothold {

/// What a key or a button asks of a screen, besides moving the player.
/// `interrupt` stops play as `pause` does, but never closes a menu.
enum class Command { up, down, left, right, confirm, back, pause, interrupt, restart, hint };

/// What is printed on a key; or, for a letter that is not Latin, what a US keyboard has in that place.
SDL_Keycode latin_key(const SDL_Keysym& key);

/// Turns the keyboard and the gamepads into keys for the simulation and commands for the screens.
class Input {
public:
    explicit Input(const Settings& settings);

    void apply(const Settings& settings);
    /// Must see every event.
    std::optional<Command> on_event(const SDL_Event& event);

    [[nodiscard]] KeyLatch& latch() { return latch_; }
    [[nodiscard]] const Bindings& bindings(Device device) const {
        return device == Device::keyboard ? keyboard_ : gamepad_;
    }
    /// The one that was used last, which prompts speak of.
    [[nodiscard]] Device device() const { return device_; }

    /// Shakes the gamepad, if that is the device in use. Each motor's strength is from 0 to 1.
    void rumble(double heavy, double light, std::chrono::milliseconds length) const;

    /// Whether what gave the last `Command::restart` is still down.
    [[nodiscard]] bool holds_restart() const;

    /// Replaces `{left}`, `{right}`, `{up}`, `{down}`, `{jump}`, `{dash}` and `{give_up}` by the player's real
    /// controls.
    [[nodiscard]] std::string with_controls(std::string text) const;
    /// Of two wordings, the one for the device in use.
    [[nodiscard]] std::string prompt(std::string_view keyboard, std::string_view gamepad) const {
        return std::string(device_ == Device::keyboard ? keyboard : gamepad);
    }

private:
    struct Pad {
        std::set<int> buttons;
        Keys stick;
    };

    std::optional<Command> on_key(const SDL_KeyboardEvent& event);
    std::optional<Command> on_button(const SDL_ControllerButtonEvent& event);
    std::optional<Command> on_stick(const SDL_ControllerAxisEvent& event);
    [[nodiscard]] Keys held() const;

    Bindings keyboard_;
    Bindings gamepad_;
    Device device_ = Device::keyboard;
    SDL_JoystickID pad_in_use_ = -1;
    std::set<int> scancodes_;
    SDL_Scancode restart_scancode_ = SDL_SCANCODE_R;
    std::map<SDL_JoystickID, Pad> pads_;
    KeyLatch latch_;
};

}  // namespace foothold
