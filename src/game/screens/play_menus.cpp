#include <fmt/format.h>
#include <fmt/ranges.h>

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
        std::vector<Item> list{action("Resume", [this] { game().pop(); }), action("Restart", [this] { restart(); }),
                               action("Options", [this] { open_options(game()); }), levels_item(), title_item()};
        if (game().hud().hints) list.insert(list.begin() + 2, action("Show or hide the way", show_way));
        if (play().past_checkpoint()) list.insert(list.begin() + 1, action("Back to checkpoint", give_up));
        const auto fit = [this] {
            play().fit_offer().accept();
            game().pop();
        };
        if (play().fit_offer().is_open()) list.insert(list.end() - 3, action("Fit this map", fit));
        return list;
    }

    MenuPage page() override {
        const Input& input = game().input();
        std::string hint = input.prompt("R restart", "Back restart");
        if (game().hud().hints) hint += input.prompt("   H way", "   Y way");
        if (game().has_editor()) hint += input.prompt("   F2 edit   F3 inspect", "");
        return {.title = "Paused", .hint = hint, .width = 220};
    }
};

class ResultsMenu final : public PlayMenu {
public:
    ResultsMenu(Game& game, PlayScreen& play, bool new_best)
        : PlayMenu(game, play),
          medal_(medal_won()),
          lines_(describe(new_best)),
          place_in_pack_(game.pack().index_of(play.level())) {
        if (medal_) game.audio().play("medal");
    }

    void update(Duration elapsed, bool /*on_top*/) override { seconds_shown_ += in_seconds(elapsed); }

    /// The results rise into place as the level dims.
    void draw(bool /*covered*/) override {
        const double left = std::pow(std::max(1 - seconds_shown_ / entrance_seconds, 0.0), 3);
        const Ui ui(game().art());
        ui.dim(0.45 * (1 - left));
        draw_at(ui, {ui.width() / 2, ui.height() / 2 + static_cast<int>(left * 60)});
    }

    /// A player who is still tapping Jump or Dash has not seen the results yet.
    bool on_event(const SDL_Event& event) override {
        if (seconds_shown_ >= deaf_until_seconds_ || !presses_jump_or_dash(event)) return PlayMenu::on_event(event);
        deaf_until_seconds_ = std::clamp(seconds_shown_ + seconds_between_taps, deaf_until_seconds_, most_deaf_seconds);
        return true;
    }

private:
    static constexpr double entrance_seconds = 0.3;
    static constexpr double least_deaf_seconds = 0.8;
    static constexpr double most_deaf_seconds = 2.5;
    static constexpr double seconds_between_taps = 0.5;

    [[nodiscard]] bool presses_jump_or_dash(const SDL_Event& event) const {
        std::optional<Key> key;
        if (event.type == SDL_KEYDOWN)
            key = game().input().bindings(Device::keyboard).key_for(event.key.keysym.scancode);
        if (event.type == SDL_CONTROLLERBUTTONDOWN)
            key = game().input().bindings(Device::gamepad).key_for(event.cbutton.button);
        return key == Key::jump || key == Key::dash;
    }

    [[nodiscard]] std::optional<Medal> medal_won() const {
        return game().hud().timer && play().sets_time() && !play().session().assisted()
                   ? medal_for(play().session().state().tick, play().record_ticks())
                   : std::nullopt;
    }

    /// What was won, and the time of the next.
    [[nodiscard]] std::string describe_medal(Ticks record) const {
        if (medal_ == Medal::gold) return "Gold! The solver takes " + time_text(record);
        const Medal next = all_medals.at(medal_ ? static_cast<std::size_t>(*medal_) + 1 : 0);
        return fmt::format("{}{} is {}", medal_ ? std::string(name_of(*medal_)) + "!   " : "", name_of(next),
                           seconds_text(time_for(next, record)));
    }

    [[nodiscard]] std::string describe_time(bool new_best) const {
        const Session& session = play().session();
        const Outcome outcome = outcome_of(session.state());
        const LevelRecord record = game().profile().record_of(play().level()).value_or(LevelRecord{});
        const std::optional<Ticks> best = session.assisted() ? record.best_assisted_ticks : record.best_ticks;

        std::string time = "Time " + time_text(outcome.ticks) + (session.assisted() ? ", assisted" : "");
        if (session.resumed()) time += ", continued";
        if (new_best) time += "   ★ New best!";
        if (best && *best < outcome.ticks) time += "   (best " + time_text(*best) + ")";
        return time;
    }

    [[nodiscard]] std::string describe_counts() const {
        const Outcome outcome = outcome_of(play().session().state());
        const Level& level = play().session().world().level();
        std::vector<std::string> counts;
        const auto tally = [&](std::string_view what, std::size_t found, std::size_t total) {
            if (total > 0) counts.push_back(fmt::format("{} {}/{}{}", what, found, total, found == total ? " ★" : ""));
        };
        if (game().hud().coins) tally("Coins", static_cast<std::size_t>(outcome.coins), coin_count(level));
        tally("Secrets", play().secrets_found(), secret_count(level));
        if (game().hud().deaths) counts.push_back(fmt::format("Deaths {}", outcome.deaths));
        return fmt::format("{}", fmt::join(counts, "   "));
    }

    [[nodiscard]] std::vector<std::string> describe(bool new_best) const {
        std::vector<std::string> lines;
        if (game().hud().timer) {
            lines.push_back(describe_time(new_best));
            if (const std::optional<Ticks> solver = play().record_ticks()) lines.push_back(describe_medal(*solver));
        }
        if (std::string counts = describe_counts(); !counts.empty()) lines.push_back(std::move(counts));
        return lines;
    }

    std::vector<Item> items() override {
        std::vector<Item> list{action("Play again", [this] { restart(); }), levels_item(), title_item()};
        const auto race = [this] {
            play().race();
            game().pop();
        };
        // A race is against the clock, and shows the way as well.
        if (play().record_ticks() && game().hud().timer && game().hud().hints)
            list.insert(list.begin() + 1, action("Race the solver", race));
        if (!place_in_pack_ || game().pack().price_of(*place_in_pack_) > 0) return list;
        const std::size_t next = game().pack().next_after(*place_in_pack_);
        list.insert(list.begin(),
                    next < game().pack().levels.size()
                        ? action(
                              "Next level", [this, next] { open_level(game(), game().pack().levels[next]); })
                        : action("Continue", [this] { open_ending(game()); }));
        return list;
    }

    MenuPage page() override { return {.title = "Level complete", .lines = lines_, .width = 250, .medal = medal_}; }
    /// There is nothing to go back to.
    void go_back() override { open_level_menu(game(), game().pack()); }

    std::optional<Medal> medal_;
    std::vector<std::string> lines_;
    std::optional<std::size_t> place_in_pack_;
    double seconds_shown_ = 0;
    double deaf_until_seconds_ = least_deaf_seconds;
};

}  // namespace

std::unique_ptr<Screen> pause_menu(Game& game, PlayScreen& play) { return std::make_unique<PauseMenu>(game, play); }

std::unique_ptr<Screen> results_menu(Game& game, PlayScreen& play, bool new_best) {
    return std::make_unique<ResultsMenu>(game, play, new_best);
}

}  // namespace foothold
