#include <fmt/core.h>

#include "game/disk.hpp"
#include "game/game.hpp"
#include "game/pack.hpp"
#include "game/screens/menu_screen.hpp"
#include "game/screens/navigation.hpp"
#include "import/load_level.hpp"
#include "platform/files.hpp"
#include "sim/step.hpp"
#include "views/camera.hpp"
#include "views/scene/effects.hpp"
#include "views/scene/painters.hpp"
#include "views/scene/scene.hpp"

namespace foothold {
namespace {

constexpr double backdrop_drift = 14;

std::shared_ptr<const World> load_scene(std::string_view name) {
    const std::filesystem::path file = (assets_folder() / "scenes" / name).concat(".json");
    std::optional<Level> level = load_level({file}, disk()).level;
    if (!level) throw std::runtime_error(to_utf8(file) + " is missing or damaged");
    return std::make_shared<const World>(std::move(*level));
}

/// A still scene behind a menu: one of the small levels in assets/scenes, with the hero at its spawn.
class Vignette {
public:
    /// Throws `std::runtime_error` if the file is damaged.
    Vignette(Game& game, std::string_view name, bool cheering)
        : game_(game), world_(load_scene(name)), cheering_(cheering) {}

    void draw() {
        const Level& level = world_->level();
        const PixelRect area = game_.art().canvas().area();
        const double zoom = zoom_for(level, area.width, area.height);
        const Spot anchor = feet_of(level.bounds);
        const Viewport viewport{
            {anchor.x - area.width / zoom / 2, anchor.y - area.height / zoom}, zoom, area.width, area.height};
        const Stage stage = scene_.stage(viewport, game_.seconds());

        // Enemies are a function of the clock, so they patrol without the world being stepped.
        const double ticks = std::fmod(game_.seconds() * ticks_per_second, KeyScript::max_ticks);
        state_.machinery.clock = static_cast<Ticks>(ticks);
        game_.art().backdrop(level.theme).draw(game_.seconds() * backdrop_drift, 0);
        scene_.draw_level(stage, state_, ticks - std::floor(ticks));
        draw_hero(stage, state_.player, world_->player_box(level.spawn), {.cheering = cheering_});
        draw_motes(stage);
    }

private:
    Game& game_;
    std::shared_ptr<const World> world_;
    Scene scene_{game_.art(), world_};
    State state_ = initial_state(*world_);
    bool cheering_;
};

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

std::vector<std::string> totals(Game& game) {
    const Pack& pack = game.pack();
    std::size_t finished = 0;
    std::size_t coins = 0;
    std::size_t total_coins = 0;
    std::int64_t ticks = 0;
    bool assisted = false;
    for (std::size_t at = 0; at < pack.levels.size(); ++at) {
        const LevelCard card = card_for(pack, at, game.profile());
        total_coins += card.total_coins;
        if (!card.record) continue;
        ++finished;
        coins += std::min(static_cast<std::size_t>(card.record->coins), card.total_coins);
        ticks += card.record->best_ticks.value_or(card.record->best_assisted_ticks.value_or(0));
        assisted = assisted || (!card.record->best_ticks && card.record->best_assisted_ticks);
    }
    const auto time = static_cast<Ticks>(std::min<std::int64_t>(ticks, KeyScript::max_ticks));
    return {fmt::format("Levels {}/{}   Coins {}/{}", finished, pack.levels.size(), coins, total_coins),
            fmt::format("Best times together {}{}", time_text(time), assisted ? ", assisted" : ""),
            "Thank you for playing."};
}

class EndingScreen final : public MenuScreen {
public:
    explicit EndingScreen(Game& game) : MenuScreen(game), scene_(game, "ending", true), lines_(totals(game)) {
        game.audio().play_music("title");
    }

    void draw(bool /*covered*/) override {
        scene_.draw();
        const Ui ui(game().art());
        draw_at(ui, {ui.width() / 2, std::max(66, ui.height() - 204)});
    }
    [[nodiscard]] bool is_overlay() const override { return false; }

private:
    std::vector<Item> items() override {
        return {action("Back to the title", [this] { go_back(); })};
    }
    MenuPage page() override { return {.title = "You made it!", .lines = lines_, .width = 240}; }
    void go_back() override { open_title(game()); }

    Vignette scene_;
    std::vector<std::string> lines_;
};

}  // namespace

void open_title(Game& game, SessionOptions first_play) {
    game.pack() = game.home_pack();
    game.show(std::make_unique<TitleScreen>(game, std::move(first_play)));
}

void open_ending(Game& game) { game.show(std::make_unique<EndingScreen>(game)); }

}  // namespace foothold
