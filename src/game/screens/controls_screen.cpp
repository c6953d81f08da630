#include "game/screens/menu_screen.hpp"
#include "game/screens/navigation.hpp"

namespace foothold {
namespace {

constexpr auto key_labels = name_list("Left", "Right", "Up", "Down", "Jump", "Dash");

class ControlsScreen final : public MenuScreen {
public:
    ControlsScreen(Game& game, Device device) : MenuScreen(game), device_(device) {}

    bool on_event(const SDL_Event& event) override {
        if (!awaited_) return false;
        const bool key = event.type == SDL_KEYDOWN && event.key.repeat == 0;
        if (!key && event.type != SDL_CONTROLLERBUTTONDOWN) return true;

        // Anything that cannot be bound cancels, so the wait can be left with either device.
        const int control = key ? static_cast<int>(event.key.keysym.scancode) : event.cbutton.button;
        Bindings bindings = game().input().bindings(device_);
        const bool usable = key == (device_ == Device::keyboard) && !bindings.is_reserved(control);
        if (usable) {
            bindings.bind(*awaited_, control);
            save(bindings.names());
        }
        game().audio().play(usable ? "menu_select" : "menu_back");
        awaited_.reset();
        return true;
    }

private:
    [[nodiscard]] ControlNames Settings::*setting() const {
        return device_ == Device::keyboard ? &Settings::keyboard : &Settings::gamepad;
    }

    void save(const ControlNames& names) {
        Settings settings = game().settings();
        settings.*setting() = names;
        game().change_settings(settings);
    }

    [[nodiscard]] std::string controls_text(Key key) const {
        if (awaited_ == key) return device_ == Device::keyboard ? "Press a key…" : "Press a button…";
        const Bindings& bindings = game().input().bindings(device_);
        std::string text;
        for (const int control : bindings.controls(key)) text += (text.empty() ? "" : ", ") + bindings.label(control);
        return text;
    }

    std::vector<Item> items() override {
        std::vector<Item> list;
        list.reserve(all_keys.size() + 2);
        for (const Key key : all_keys) {
            list.push_back({{std::string(key_labels.at(static_cast<std::size_t>(key))), controls_text(key)},
                            [this, key](int /*direction*/) { awaited_ = key; }});
        }
        list.push_back(action("Reset to the defaults", [this] { save(Settings{}.*setting()); }));
        list.push_back(action("Back", [this] { go_back(); }));
        return list;
    }

    MenuPage page() override {
        const bool keyboard = device_ == Device::keyboard;
        const char* const always =
            keyboard ? "The arrows, Enter and Esc always work the menus." : "The left stick always steers.";
        return {.title = keyboard ? "Keyboard" : "Gamepad",
                .hint = awaited_ ? game().input().prompt("Esc cancels.", "Start cancels.") : always,
                .width = 280};
    }

    Device device_;
    std::optional<Key> awaited_;
};

}  // namespace

void open_controls(Game& game, Device device) { game.push(std::make_unique<ControlsScreen>(game, device)); }

}  // namespace foothold
