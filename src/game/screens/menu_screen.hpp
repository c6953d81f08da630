#pragma once

#include <functional>

#include "game/game.hpp"
#include "game/input/menu_mouse.hpp"
#include "views/ui/menu_view.hpp"

namespace foothold {

/// A list of choices on a panel. Its items are asked for anew each time, so they always show today's values.
class MenuScreen : public Screen {
public:
    bool on_event(const SDL_Event& event) override;
    void on_command(Command command) override;
    void draw(bool covered) override;
    [[nodiscard]] bool is_overlay() const override { return true; }

protected:
    struct Item {
        MenuRow row;
        /// Called with 0 for confirm, and for an adjustable row with -1 or 1 for Left or Right.
        std::function<void(int direction)> choose;
    };
    static Item action(std::string label, std::function<void()> choose);

    explicit MenuScreen(Game& game) : game_(game) {}

    [[nodiscard]] Game& game() const { return game_; }
    virtual std::vector<Item> items() = 0;
    /// All but the rows.
    virtual MenuPage page() = 0;
    virtual void go_back() { game_.pop(); }
    void draw_at(const Ui& ui, PixelPoint centre);

private:
    Game& game_;
    MenuMouse mouse_;
    std::size_t selected_ = 0;
};

}  // namespace foothold
