#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/save_files.hpp"

namespace foothold {

enum class Device { keyboard, gamepad };

/// Which of one device's controls press which key. A control is a scancode, which is a position on the keyboard
/// whatever its layout, or a gamepad button. Every key always has at least one control, but for `give_up`, which the
/// pause menu has too.
class Bindings {
public:
    /// Unknown and reserved names are refused. A key that is left without a control gets those of its defaults that are
    /// free. If none is, every key gets its defaults.
    Bindings(Device device, const ControlNames& names);
    [[nodiscard]] const std::vector<std::string>& refused_names() const { return refused_; }

    /// Controls that work the game itself cannot be bound, so there is always a way to the options.
    [[nodiscard]] bool is_reserved(int control) const;
    [[nodiscard]] std::optional<Key> key_for(int control) const;
    /// As it is printed on the keyboard or the pad.
    [[nodiscard]] std::string label(int control) const;
    [[nodiscard]] const std::vector<int>& controls(Key key) const {
        return controls_.at(static_cast<std::size_t>(key));
    }

    /// Makes `control` the one control for `key`. A key that needs one and loses its last gets this key's old
    /// ones; if there are none, nothing changes.
    void bind(Key key, int control);
    [[nodiscard]] ControlNames names() const;

private:
    void add_controls(Key key, const ControlNames& names);

    Device device_;
    std::array<std::vector<int>, all_keys.size()> controls_;
    std::vector<std::string> refused_;
};

}  // namespace foothold
