#include "game/screens/menu_screen.hpp"

#include <utility>

namespace foothold {

MenuScreen::Item MenuScreen::action(std::string label, std::function<void()> choose) {
    return {{std::move(label)}, [choose = std::move(choose)](int /*direction*/) { choose(); }};
}

bool MenuScreen::on_event(const SDL_Event& event) {
    const std::optional<Command> command = mouse_.on_event(event, game_.window(), [this](std::size_t row) {
        if (std::exchange(selected_, row) != row) game_.audio().play("menu_move");
    });
    if (command) on_command(*command);
    return false;
}

void MenuScreen::on_command(Command command) {
    const std::vector<Item> all = items();
    selected_ = std::min(selected_, all.size() - 1);
    const Item& item = all[selected_];
    if (command == Command::up || command == Command::down) {
        selected_ = (selected_ + (command == Command::up ? all.size() - 1 : 1)) % all.size();
        game_.audio().play("menu_move");
    } else if ((command == Command::left || command == Command::right) && item.row.adjustable) {
        item.choose(command == Command::left ? -1 : 1);
        game_.audio().play("menu_move");
    } else if (command == Command::confirm) {
        game_.audio().play("menu_select");
        item.choose(0);
    } else if (command == Command::back || command == Command::pause) {
        game_.audio().play("menu_back");
        go_back();
    }
}

void MenuScreen::draw(bool /*covered*/) {
    const Ui ui(game_.art());
    ui.dim(0.45);
    draw_at(ui, {ui.width() / 2, ui.height() / 2});
}

void MenuScreen::draw_at(const Ui& ui, PixelPoint centre) {
    MenuPage shown = page();
    for (Item& item : items()) shown.rows.push_back(std::move(item.row));
    shown.selected = std::min(selected_, shown.rows.size() - 1);
    mouse_.set_hotspots(draw_menu(ui, shown, centre));
}

}  // namespace foothold
