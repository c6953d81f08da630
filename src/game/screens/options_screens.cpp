#include <fmt/format.h>

#include "game/screens/menu_screen.hpp"
#include "game/screens/navigation.hpp"

namespace foothold {
namespace {

class OptionsScreen final : public MenuScreen {
public:
    explicit OptionsScreen(Game& game) : MenuScreen(game), settings_(game.settings()) {}

private:
    Item toggle(std::string label, bool& value) {
        return {{std::move(label), value ? "On" : "Off", true}, [this, &value](int /*direction*/) {
                    value = !value;
                    game().change_settings(settings_);
                }};
    }

    /// Confirm steps through the values and starts again.
    Item slider(std::string label, int& value, int least, int most, int step) {
        const std::string shown = fmt::format("{} %", value * 100 / most);
        return {{std::move(label), shown, true}, [=, this, &value](int direction) {
                    const bool wraps = direction == 0 && value == most;
                    value = wraps ? least : std::clamp(value + (direction < 0 ? -step : step), least, most);
                    game().change_settings(settings_);
                }};
    }

    std::vector<Item> items() override {
        settings_ = game().settings();  // F11 and the controls screen change them too
        return {slider("Music", settings_.music_volume, 0, Settings::loudest, 1),
                slider("Sound effects", settings_.effects_volume, 0, Settings::loudest, 1),
                toggle("Full screen", settings_.full_screen),
                toggle("Ghost of your best run", settings_.show_ghost),
                toggle("Shake, flash and freeze", settings_.shake_and_flash),
                toggle("Rumble", settings_.rumble),
                slider("Assist: game speed", settings_.assists.game_speed_percent, 50, 100, 10),
                toggle("Assist: no damage", settings_.assists.no_damage),
                action("Keyboard…", [this] { open_controls(game(), Device::keyboard); }),
                action("Gamepad…", [this] { open_controls(game(), Device::gamepad); }),
                action("Back", [this] { go_back(); })};
    }

    MenuPage page() override {
        return {.title = "Options",
                .hint = game().hud().timer ? "Times made with an assist are kept apart." : "",
                .width = 260};
    }

    Settings settings_;
};

constexpr auto key_labels = name_list("Left", "Right", "Up", "Down", "Jump", "Dash", "Back to checkpoint");

class ControlsScreen final : public MenuScreen {
public:
    ControlsScreen(Game& game, Device device) : MenuScreen(game), device_(device) {}

    bool on_event(const SDL_Event& event) override {
        if (!awaited_) return MenuScreen::on_event(event);
        if (event.type == SDL_MOUSEBUTTONDOWN) awaited_.reset();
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
    [[nodiscard]] ControlNames Settings::* setting() const {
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
        return text.empty() ? "None" : text;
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

void open_options(Game& game) { game.push(std::make_unique<OptionsScreen>(game)); }

void open_controls(Game& game, Device device) { game.push(std::make_unique<ControlsScreen>(game, device)); }

}  // namespace foothold
