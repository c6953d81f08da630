#include <fmt/core.h>

#include "game/pack.hpp"
#include "game/screens/navigation.hpp"

namespace foothold {
namespace {

class LevelMenuScreen final : public Screen {
public:
    LevelMenuScreen(Game& game, Pack pack, SessionOptions first_play)
        : game_(game), pack_(std::move(pack)), first_play_(std::move(first_play)) {
        select(std::min(pack_.first_unfinished(game.profile()), pack_.levels.size() - 1));
    }

    void on_command(Command command) override {
        const std::size_t count = pack_.levels.size();
        switch (command) {
            case Command::left: return move_to((selected_ + count - 1) % count);
            case Command::right: return move_to((selected_ + 1) % count);
            case Command::up: return move_to(selected_ >= cards_per_row ? selected_ - cards_per_row : selected_);
            case Command::down: return move_to(std::min(selected_ + cards_per_row, count - 1));
            case Command::confirm: return choose();
            case Command::back:
            case Command::pause: game_.audio().play("menu_back"); return game_.pop();
            case Command::interrupt:
            case Command::restart:
            case Command::hint: return;
        }
    }

    void draw(bool /*covered*/) override {
        const LevelCard& card = selected_card();
        game_.art().backdrop(card.theme).draw(game_.seconds() * 30, 0);
        const Ui ui(game_.art());
        ui.dim(0.3);
        const int middle = ui.height() / 2;
        const std::size_t pages = (pack_.levels.size() + cards_per_page - 1) / cards_per_page;
        const std::string page = pages > 1 ? fmt::format("  {}/{}", selected_ / cards_per_page + 1, pages) : "";
        ui.text(ui.font().shortened(pack_.name.empty() ? "Levels" : pack_.name, 170) + page,
                {ui.width() / 2, middle - 123}, {ink::accent, Align::centre, 2});
        draw_level_cards(ui, cards_, selected_ % cards_per_page, game_.seconds());

        const bool only_assisted = card.record && !card.record->best_ticks && card.record->best_assisted_ticks;
        const std::string note = only_assisted ? "   * with assists" : "";
        ui.tag(card.locked ? "Finish the level before to open this one" : ui.font().shortened(card.name, 300) + note,
               {ui.width() / 2, middle + 92}, {ink::accent, Align::centre});
        ui.text(game_.input().prompt("Enter play   Esc back", "A play   B back"), {ui.width() / 2, middle + 110},
                {.align = Align::centre});
    }

private:
    [[nodiscard]] const LevelCard& selected_card() const { return cards_[selected_ % cards_per_page]; }

    /// Only the page on show is loaded, so a large pack opens at once.
    void select(std::size_t index) {
        const bool turns_page = cards_.empty() || index / cards_per_page != selected_ / cards_per_page;
        selected_ = index;
        if (!turns_page) return;
        cards_.clear();
        const std::size_t first = index - index % cards_per_page;
        for (std::size_t at = first; at < std::min(first + cards_per_page, pack_.levels.size()); ++at) {
            cards_.push_back(card_for(pack_, at, game_.profile()));
        }
    }

    void move_to(std::size_t index) {
        if (index != selected_) game_.audio().play("menu_move");
        select(index);
    }

    void choose() {
        game_.audio().play(selected_card().locked ? "menu_back" : "menu_select");
        if (selected_card().locked) return;
        if (!selected_card().broken) game_.pack() = pack_;
        open_level(game_, pack_.levels[selected_], first_play_);
    }

    Game& game_;
    Pack pack_;
    SessionOptions first_play_;
    std::vector<LevelCard> cards_;
    std::size_t selected_ = 0;
};

}  // namespace

void open_level_menu(Game& game, Pack pack, SessionOptions first_play) {
    game.push(std::make_unique<LevelMenuScreen>(game, std::move(pack), std::move(first_play)));
}

}  // namespace foothold
