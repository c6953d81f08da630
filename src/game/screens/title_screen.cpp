#include "game/lessons/lesson_menu.hpp"
#include "game/screens/menu_screen.hpp"
#include "game/screens/navigation.hpp"
#include "game/screens/vignette.hpp"

namespace foothold {
namespace {

constexpr PixelPoint logo_room{420, 80};

/// A large one is made to fit, and a tiny one is enlarged by whole steps.
void draw_logo(const Ui& ui, const Texture& logo, PixelPoint centre) {
    const PixelRect whole = logo.whole();
    const double fit =
        std::min(static_cast<double>(logo_room.x) / whole.width, static_cast<double>(logo_room.y) / whole.height);
    const double zoom = ui.scale() * (fit < 1 ? fit : std::floor(fit));
    const PixelPoint size{static_cast<int>(whole.width * zoom), static_cast<int>(whole.height * zoom)};
    ui.art().canvas().draw(logo, whole,
                           {centre.x * ui.scale() - size.x / 2, centre.y * ui.scale() - size.y / 2, size.x, size.y});
}

/// As large as it fits, with a dark rim that stands out from any sky.
void draw_name(const Ui& ui, const std::string& name, PixelPoint centre) {
    const int size = std::clamp(logo_room.x / std::max(ui.font().width(name), 1), 2, 4);
    const std::vector<std::string> lines = ui.font().wrap(name, logo_room.x / size, 2);
    const int top = centre.y - static_cast<int>(lines.size()) * Font::line_height * size / 2;
    for (const PixelPoint rim : {PixelPoint{-2, 0}, {2, 0}, {0, -2}})
        ui.lines(lines, {centre.x + rim.x, top + rim.y}, {ink::dark, Align::centre, size});
    ui.lines(lines, {centre.x, top}, {ink::accent, Align::centre, size});
}

LevelRequest level_to_continue(Game& game) {
    const Pack& pack = game.pack();
    return game.runs().level_left(pack).value_or(
        pack.levels[pack.first_unfinished(game.profile()) % pack.levels.size()]);
}

class TitleScreen final : public MenuScreen {
public:
    TitleScreen(Game& game, SessionOptions first_play)
        : MenuScreen(game),
          scene_(game, game.pack().about.title_scene, "title", game.pack().levels.front()),
          first_play_(std::move(first_play)),
          next_(level_to_continue(game)),
          has_begun_(next_ != game.pack().levels.front() || game.runs().has_run(game.pack(), next_)),
          is_ours_(game.pack().saved_as().empty()) {}

    void update(Duration elapsed, bool on_top) override {
        scene_.update(elapsed, [] { return Keys{}; });
        if (!on_top) return;
        game().listen_to(scene_.world().level().theme, &ThemeFile::title_music);
        game().name_window("");
    }

    void draw(bool covered) override {
        scene_.draw();
        if (covered) return;
        const Ui ui(game().art(), scene_.world().level().theme);
        const Pack& pack = game().pack();
        const PixelPoint centre{
            ui.width() / 2, ui.height() / 2 - 82 + static_cast<int>(std::lround(2 * std::sin(game().seconds() * 1.5)))};
        if (const Texture* logo = game().art().picture(pack.path_of(pack.about.logo))) {
            draw_logo(ui, *logo, centre);
        } else {
            draw_name(ui, pack.about.name.empty() ? pack.saved_as() : pack.about.name, centre);
        }
        draw_at(ui, {ui.width() / 2, ui.height() / 2 + 20});
        ui.text(game().input().prompt("↑ ↓ choose   Enter select", "↑ ↓ choose   A select"),
                {ui.width() / 2, ui.height() - 16}, {.align = Align::centre});
    }

    [[nodiscard]] bool is_overlay() const override { return false; }

private:
    std::vector<Item> items() override {
        std::vector<Item> list{
            action(has_begun_ ? "Continue" : "Play", [this] { open_level(game(), next_, first_play_); }),
            action("Levels", [this] { open_level_menu(game(), game().pack(), first_play_); }),
            action("Options", [this] { open_options(game()); })};
        const auto lessons = [this] { open_lessons(game(), first_play_); };
        if (game().pack().about.lessons) list.insert(list.begin() + 2, action("How collision works", lessons));
        if (game().has_editor()) list.push_back(way_to_editor());
        list.push_back(action("Quit", [this] { game().quit(); }));
        return list;
    }
    Item way_to_editor() {
        if (is_ours_) return action("Make a game", [this] { game().edit({}, {}); });
        return action("Edit this game", [this] { game().edit({game().pack().folder}, {}); });
    }
    MenuPage page() override { return {.width = game().pack().about.lessons ? 152 : 120}; }
    void go_back() override {}

    Vignette scene_;
    SessionOptions first_play_;
    LevelRequest next_;
    bool has_begun_;
    /// Whether the pack is one of Foothold's own.
    bool is_ours_;
};

}  // namespace

void open_title(Game& game, SessionOptions first_play) {
    game.set_pack(game.home_pack());
    game.show(std::make_unique<TitleScreen>(game, std::move(first_play)));
}

}  // namespace foothold
