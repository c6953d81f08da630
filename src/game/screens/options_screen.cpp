#include <fmt/core.h>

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
                toggle("Shake and flash", settings_.shake_and_flash),
                slider("Assist: game speed", settings_.assists.game_speed_percent, 50, 100, 10),
                toggle("Assist: no damage", settings_.assists.no_damage),
                action("Keyboard…", [this] { open_controls(game(), Device::keyboard); }),
                action("Gamepad…", [this] { open_controls(game(), Device::gamepad); }),
                action("Back", [this] { go_back(); })};
    }

    MenuPage page() override {
        return {.title = "Options", .hint = "Times made with an assist are kept apart.", .width = 260};
    }

    Settings settings_;
};

}  // namespace

void open_options(Game& game) { game.push(std::make_unique<OptionsScreen>(game)); }

}  // namespace foothold
