#include <fmt/core.h>

#include "game/screens/menu_screen.hpp"
#include "game/screens/navigation.hpp"
#include "game/screens/play_screen.hpp"

namespace foothold {
namespace {

class PlayMenu : public MenuScreen {
public:
    PlayMenu(Game& game, PlayScreen& play) : MenuScreen(game), play_(play) {}

    void on_command(Command command) override {
        if (command != Command::restart) return MenuScreen::on_command(command);
        play_.on_command(command);
        game().pop();
    }

protected:
    [[nodiscard]] PlayScreen& play() const { return play_; }
    void restart() {
        play_.restart();
        game().pop();
    }
    Item levels_item() {
        return action("Levels", [this] { open_level_menu(game(), game().pack()); });
    }
    Item title_item() {
        return action("Quit to title", [this] { open_title(game()); });
    }

private:
    PlayScreen& play_;
};

class PauseMenu final : public PlayMenu {
public:
    using PlayMenu::PlayMenu;

private:
    std::vector<Item> items() override {
        const auto show_way = [this] {
            play().toggle_route();
            game().pop();
        };
        const auto give_up = [this] {
            play().give_up();
            game().pop();
        };
        std::vector<Item> list{action("Resume", [this] { game().pop(); }),
                               action("Restart", [this] { restart(); }),
                               action("Show or hide the way", show_way),
                               action("Options", [this] { open_options(game()); }),
                               levels_item(),
                               title_item()};
        if (play().past_checkpoint()) list.insert(list.begin() + 1, action("Back to checkpoint", give_up));
        const auto fit = [this] {
            play().fit_offer().accept();
            game().pop();
        };
        if (play().fit_offer().is_open()) list.insert(list.end() - 3, action("Fit this map", fit));
        return list;
    }

    MenuPage page() override {
        return {.title = "Paused",
                .hint = game().input().prompt("R restart   H way   F2 edit   F3 inspect", "Back restart   Y way"),
                .width = 220};
    }
};

class ResultsMenu final : public PlayMenu {
public:
    ResultsMenu(Game& game, PlayScreen& play, bool new_best)
        : PlayMenu(game, play), lines_(describe(new_best)), place_in_pack_(game.pack().index_of(play.level())) {}

private:
    [[nodiscard]] std::vector<std::string> describe(bool new_best) const {
        const Session& session = play().session();
        const Outcome outcome = outcome_of(session.state());
        const LevelRecord record = game().profile().record_of(play().level()).value_or(LevelRecord{});
        const std::optional<Ticks> best = session.assisted() ? record.best_assisted_ticks : record.best_ticks;

        std::string time = "Time " + time_text(outcome.ticks) + (session.assisted() ? ", assisted" : "");
        if (new_best) time += "   ★ New best!";
        if (best && *best < outcome.ticks) time += "   (best " + time_text(*best) + ")";
        const std::size_t total = coin_count(session.world().level());
        const bool all = static_cast<std::size_t>(outcome.coins) == total;
        const std::string coins =
            total == 0 ? "" : fmt::format("Coins {}/{}{}   ", outcome.coins, total, all ? " ★" : "");
        return {time, fmt::format("{}Deaths {}", coins, outcome.deaths)};
    }

    std::vector<Item> items() override {
        std::vector<Item> list{action("Play again", [this] { restart(); }), levels_item(), title_item()};
        if (!place_in_pack_) return list;
        const std::size_t next = *place_in_pack_ + 1;
        list.insert(list.begin(),
                    next < game().pack().levels.size()
                        ? action("Next level", [this, next] { open_level(game(), game().pack().levels[next]); })
                        : action("Continue", [this] { open_ending(game()); }));
        return list;
    }

    MenuPage page() override { return {.title = "Level complete", .lines = lines_, .width = 230}; }
    /// There is nothing to go back to.
    void go_back() override { open_level_menu(game(), game().pack()); }

    std::vector<std::string> lines_;
    std::optional<std::size_t> place_in_pack_;
};

}  // namespace

std::unique_ptr<Screen> pause_menu(Game& game, PlayScreen& play) { return std::make_unique<PauseMenu>(game, play); }

std::unique_ptr<Screen> results_menu(Game& game, PlayScreen& play, bool new_best) {
    return std::make_unique<ResultsMenu>(game, play, new_best);
}

}  // namespace foothold
