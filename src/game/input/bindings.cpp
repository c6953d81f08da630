#include "game/input/bindings.hpp"

#include <SDL_gamecontroller.h>
#include <SDL_keyboard.h>

#include <utility>

namespace foothold {
namespace {

const char* name_of_control(Device device, int control) {
    const char* const name = device == Device::keyboard
                                 ? SDL_GetScancodeName(static_cast<SDL_Scancode>(control))
                                 : SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(control));
    return name != nullptr ? name : "";
}

int control_named(Device device, const std::string& name) {
    if (device == Device::keyboard) return SDL_GetScancodeFromName(name.c_str());
    return SDL_GameControllerGetButtonFromString(name.c_str());
}

std::string key_label(SDL_Scancode scancode) {
    const std::string_view printed = SDL_GetKeyName(SDL_GetKeyFromScancode(scancode));
    return printed.empty() ? SDL_GetScancodeName(scancode) : std::string(printed);
}

}  // namespace

Bindings::Bindings(Device device, const ControlNames& names) : device_(device) {
    const ControlNames defaults = device == Device::keyboard ? Settings{}.keyboard : Settings{}.gamepad;
    const auto lacks_control = [&](Key key) { return key != Key::give_up && controls(key).empty(); };
    for (const Key key : all_keys) add_controls(key, names);
    for (const Key key : all_keys) {
        if (lacks_control(key)) add_controls(key, defaults);
    }
    if (std::ranges::none_of(all_keys, lacks_control)) return;
    controls_ = {};
    for (const Key key : all_keys) add_controls(key, defaults);
}

void Bindings::add_controls(Key key, const ControlNames& names) {
    const auto at = static_cast<std::size_t>(key);
    for (const std::string& name : names.at(at)) {
        const int control = control_named(device_, name);
        if (is_reserved(control)) {
            refused_.push_back(name);
        } else if (!key_for(control)) {
            controls_.at(at).push_back(control);
        }
    }
}

bool Bindings::is_reserved(int control) const {
    // One that cannot be saved by name would be lost at the next start.
    const std::string name = name_of_control(device_, control);
    if (name.empty() || control_named(device_, name) != control) return true;
    if (device_ == Device::gamepad)
        return control == SDL_CONTROLLER_BUTTON_START || control == SDL_CONTROLLER_BUTTON_GUIDE;
    return control == SDL_SCANCODE_ESCAPE || control == SDL_SCANCODE_RETURN ||
           (control >= SDL_SCANCODE_F1 && control <= SDL_SCANCODE_F12);
}

std::optional<Key> Bindings::key_for(int control) const {
    for (const Key key : all_keys) {
        if (std::ranges::find(controls(key), control) != controls(key).end()) return key;
    }
    return std::nullopt;
}

std::string Bindings::label(int control) const {
    if (device_ == Device::keyboard) return key_label(static_cast<SDL_Scancode>(control));
    constexpr auto buttons = name_list("A", "B", "X", "Y", "Back", "Guide", "Start", "Left stick", "Right stick", "LB",
                                       "RB", "Pad ↑", "Pad ↓", "Pad ←", "Pad →");
    const auto index = static_cast<std::size_t>(control);
    return std::string(index < buttons.size() ? buttons.at(index) : name_of_control(device_, control));
}

void Bindings::bind(Key key, int control) {
    const std::optional<Key> loser = key_for(control);
    if (loser && controls(key).empty() && controls(*loser).size() == 1) return;
    std::vector<int> old = std::exchange(controls_.at(static_cast<std::size_t>(key)), {control});
    if (!loser || loser == key) return;
    std::vector<int>& theirs = controls_.at(static_cast<std::size_t>(*loser));
    std::erase(theirs, control);
    if (theirs.empty() && loser != Key::give_up) theirs = std::move(old);
}

ControlNames Bindings::names() const {
    ControlNames names;
    for (std::size_t at = 0; at < names.size(); ++at) {
        for (const int control : controls_.at(at)) names.at(at).emplace_back(name_of_control(device_, control));
    }
    return names;
}

}  // namespace foothold
