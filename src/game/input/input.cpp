#include "game/input/input.hpp"

#include <SDL_gamecontroller.h>

#include <utility>

namespace foothold {
namespace {

// A stick that rests near one threshold would flicker, so it lets go later than it takes hold.
constexpr int stick_press = 14'000;
constexpr int stick_release = 10'000;

std::optional<Command> command_for(std::optional<Key> key) {
    if (!key || key == Key::give_up) return std::nullopt;
    constexpr std::array commands{Command::left, Command::right,   Command::up,
                                  Command::down, Command::confirm, Command::back};
    return commands.at(static_cast<std::size_t>(*key));
}

/// These work the menus whatever the bindings are.
std::optional<Command> fixed_command(SDL_Scancode scancode) {
    switch (scancode) {
        case SDL_SCANCODE_UP: return Command::up;
        case SDL_SCANCODE_DOWN: return Command::down;
        case SDL_SCANCODE_LEFT: return Command::left;
        case SDL_SCANCODE_RIGHT: return Command::right;
        case SDL_SCANCODE_RETURN:
        case SDL_SCANCODE_KP_ENTER: return Command::confirm;
        case SDL_SCANCODE_ESCAPE: return Command::pause;
        default: return std::nullopt;
    }
}

std::optional<Command> fixed_command(SDL_GameControllerButton button) {
    switch (button) {
        case SDL_CONTROLLER_BUTTON_DPAD_UP: return Command::up;
        case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return Command::down;
        case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return Command::left;
        case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return Command::right;
        case SDL_CONTROLLER_BUTTON_A: return Command::confirm;
        case SDL_CONTROLLER_BUTTON_B: return Command::back;
        case SDL_CONTROLLER_BUTTON_START: return Command::pause;
        default: return std::nullopt;
    }
}

/// Letters go by what is printed on the key, not by its position.
std::optional<Command> shortcut(SDL_Keycode keycode) {
    if (keycode == SDLK_r || keycode == SDLK_BACKSPACE) return Command::restart;
    if (keycode == SDLK_h) return Command::hint;
    if (keycode == SDLK_ESCAPE) return Command::pause;
    return std::nullopt;
}

void note(std::set<int>& down, int control, bool pressed) {
    if (pressed) {
        down.insert(control);
    } else {
        down.erase(control);
    }
}

}  // namespace

SDL_Keycode latin_key(const SDL_Keysym& key) {
    if (key.sym <= 0xFF || (key.sym & SDLK_SCANCODE_MASK) != 0) return key.sym;
    if (key.scancode == SDL_SCANCODE_LEFTBRACKET) return SDLK_LEFTBRACKET;
    if (key.scancode == SDL_SCANCODE_RIGHTBRACKET) return SDLK_RIGHTBRACKET;
    const bool is_letter_key = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    return is_letter_key ? SDLK_a + (key.scancode - SDL_SCANCODE_A) : key.sym;
}

Input::Input(const Settings& settings)
    : keyboard_(Device::keyboard, settings.keyboard), gamepad_(Device::gamepad, settings.gamepad) {}

void Input::apply(const Settings& settings) {
    keyboard_ = Bindings(Device::keyboard, settings.keyboard);
    gamepad_ = Bindings(Device::gamepad, settings.gamepad);
}

std::optional<Command> Input::on_event(const SDL_Event& event) {
    std::optional<Command> command;
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP: command = on_key(event.key); break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP: command = on_button(event.cbutton); break;
        case SDL_CONTROLLERAXISMOTION: command = on_stick(event.caxis); break;
        case SDL_CONTROLLERDEVICEREMOVED:
            pads_.erase(event.cdevice.which);
            // Losing the pad in mid-play should cost no life.
            if (std::exchange(device_, Device::keyboard) == Device::gamepad) command = Command::interrupt;
            break;
        default: return std::nullopt;
    }
    latch_.update(held());
    return command;
}

std::optional<Command> Input::on_key(const SDL_KeyboardEvent& event) {
    const SDL_Scancode scancode = event.keysym.scancode;
    note(scancodes_, scancode, event.state == SDL_PRESSED);
    if (event.state != SDL_PRESSED) return std::nullopt;
    device_ = Device::keyboard;

    // A key that moves the player is never a shortcut as well: on Colemak, R lies where S does.
    std::optional<Command> command = fixed_command(scancode);
    if (!command) command = command_for(keyboard_.key_for(scancode));
    if (!command && !keyboard_.key_for(scancode)) command = shortcut(latin_key(event.keysym));
    if (command == Command::restart) restart_scancode_ = scancode;
    const bool repeats = command && *command <= Command::right;
    return event.repeat == 0 || repeats ? command : std::nullopt;
}

std::optional<Command> Input::on_button(const SDL_ControllerButtonEvent& event) {
    note(pads_[event.which].buttons, event.button, event.state == SDL_PRESSED);
    if (event.state != SDL_PRESSED) return std::nullopt;
    device_ = Device::gamepad;
    pad_in_use_ = event.which;

    if (const auto command = fixed_command(static_cast<SDL_GameControllerButton>(event.button))) return command;
    if (gamepad_.key_for(event.button)) return std::nullopt;
    if (event.button == SDL_CONTROLLER_BUTTON_BACK) return Command::restart;
    return event.button == SDL_CONTROLLER_BUTTON_Y ? std::optional(Command::hint) : std::nullopt;
}

std::optional<Command> Input::on_stick(const SDL_ControllerAxisEvent& event) {
    if (event.axis != SDL_CONTROLLER_AXIS_LEFTX && event.axis != SDL_CONTROLLER_AXIS_LEFTY) return std::nullopt;
    const bool sideways = event.axis == SDL_CONTROLLER_AXIS_LEFTX;
    Keys& stick = pads_[event.which].stick;
    std::optional<Key> newly_held;
    for (const auto& [key, sign] :
         {std::pair(sideways ? Key::left : Key::up, -1), {sideways ? Key::right : Key::down, 1}}) {
        const bool pushed = event.value * sign > (stick.has(key) ? stick_release : stick_press);
        if (pushed && !stick.has(key)) newly_held = key;
        stick.set(key, pushed);
    }
    if (newly_held) {
        device_ = Device::gamepad;
        pad_in_use_ = event.which;
    }
    return command_for(newly_held);
}

Keys Input::held() const {
    Keys keys;
    const auto add = [&](const Bindings& bindings, const std::set<int>& down) {
        for (const int control : down) {
            if (const std::optional<Key> key = bindings.key_for(control)) keys.set(*key, true);
        }
    };
    add(keyboard_, scancodes_);
    for (const auto& [id, pad] : pads_) {
        add(gamepad_, pad.buttons);
        for (const Key key : all_keys) keys.set(key, keys.has(key) || pad.stick.has(key));
    }
    return keys;
}

void Input::rumble(double heavy, double light, std::chrono::milliseconds length) const {
    if (device_ != Device::gamepad) return;
    const auto level = [](double share) { return static_cast<Uint16>(share * SDL_MAX_UINT16); };
    SDL_GameControllerRumble(SDL_GameControllerFromInstanceID(pad_in_use_), level(heavy), level(light),
                             static_cast<Uint32>(length.count()));
}

bool Input::holds_restart() const {
    return scancodes_.contains(restart_scancode_) || std::ranges::any_of(pads_, [](const auto& pad) {
               return pad.second.buttons.contains(SDL_CONTROLLER_BUTTON_BACK);
           });
}

std::string Input::with_controls(std::string text) const {
    constexpr auto markers = name_list("{left}", "{right}", "{up}", "{down}", "{jump}", "{dash}", "{give_up}");
    for (const Key key : all_keys) {
        const std::string_view marker = markers.at(static_cast<std::size_t>(key));
        const std::vector<int>& controls = bindings(device_).controls(key);
        const std::string label =
            "[" + (controls.empty() ? "Pause menu" : bindings(device_).label(controls.front())) + "]";
        for (std::size_t at = text.find(marker); at != std::string::npos; at = text.find(marker, at + label.size())) {
            text.replace(at, marker.size(), label);
        }
    }
    return text;
}

}  // namespace foothold
