#include "game/screens/menu_screen.hpp"
#include "game/screens/navigation.hpp"
#include "game/screens/vignette.hpp"

namespace foothold {
namespace {

class TitleScreen final : public MenuScreen {
public:
    TitleScreen(Game& game, SessionOptions first_play)
        : MenuScreen(game),
          scene_(game, "title", false),
          first_play_(std::move(first_play)),
          next_(game.pack().first_unfinished(game.profile()) % game.pack().levels.size()) {}

    void update(Duration /*elapsed*/, bool on_top) override {
        if (!on_top) return;
        game().audio().play_music("title");
        game().window().set_title("Foothold");
    }

    void draw(bool covered) override {
        scene_.draw();
        if (covered) return;
        const Ui ui(game().art());
        const PixelRect logo = game().art().sheet(Theme::meadow)["logo"].first;
        const int top = ui.height() / 2 - 108;
        ui.icon("logo", {(ui.width() - logo.width) / 2,
                         top + static_cast<int>(std::lround(2 * std::sin(game().seconds() * 1.5)))});
        if (!game().pack().in_order) {
            ui.tag(ui.font().shortened(game().pack().name, 300), {ui.width() / 2, top + 54}, {.align = Align::centre});
        }
        draw_at(ui, {ui.width() / 2, ui.height() / 2 + 12});
        ui.text(game().input().prompt("↑ ↓ choose   Enter select", "↑ ↓ choose   A select"),
                {ui.width() / 2, ui.height() - 16}, {.align = Align::centre});
    }

    [[nodiscard]] bool is_overlay() const override { return false; }

private:
    std::vector<Item> items() override {
        return {action(next_ == 0 ? "Play" : "Continue",
                       [this] { open_level(game(), game().pack().levels[next_], first_play_); }),
                action("Levels", [this] { open_level_menu(game(), game().pack(), first_play_); }),
                action("Lessons", [this] { open_level_menu(game(), shipped_pack("lessons"), first_play_); }),
                action("Options", [this] { open_options(game()); }), action("Quit", [this] { game().quit(); })};
    }
    MenuPage page() override { return {.width = 120}; }
    void go_back() override {}

    Vignette scene_;
    SessionOptions first_play_;
    std::size_t next_;
};

}  // namespace

void open_title(Game& game, SessionOptions first_play) {
    game.pack() = game.home_pack();
    game.show(std::make_unique<TitleScreen>(game, std::move(first_play)));
}

}  // namespace foothold
