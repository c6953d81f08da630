#include <fmt/core.h>

#include "game/screens/level_card.hpp"
#include "game/screens/menu_screen.hpp"
#include "game/screens/navigation.hpp"
#include "game/screens/vignette.hpp"

namespace foothold {
namespace {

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

void open_ending(Game& game) { game.show(std::make_unique<EndingScreen>(game)); }

}  // namespace foothold
