#include "game/lessons/lesson_menu.hpp"

#include <fmt/format.h>

#include "game/lessons/lesson_screen.hpp"
#include "game/screens/menu_screen.hpp"
#include "game/screens/navigation.hpp"

namespace foothold {
namespace {

class LessonMenu final : public MenuScreen {
public:
    LessonMenu(Game& game, SessionOptions first_play) : MenuScreen(game), first_play_(std::move(first_play)) {}

    void update(Duration /*elapsed*/, bool on_top) override {
        if (on_top) game().name_window("");
    }

private:
    std::vector<Item> items() override {
        std::vector<Item> list;
        list.reserve(all_lessons().size() + 2);
        for (std::size_t at = 0; at < all_lessons().size(); ++at) {
            list.push_back(action(fmt::format("{}. {}", at + 1, all_lessons()[at].title),
                                  [this, at] { game().push(std::make_unique<LessonScreen>(game(), at)); }));
        }
        list.push_back(action("Zones, the inspector and every part…",
                              [this] { open_level_menu(game(), shipped_pack("lessons"), first_play_); }));
        list.push_back(action("Back", [this] { go_back(); }));
        return list;
    }

    MenuPage page() override {
        return {.title = "How collision works",
                .lines = {"Meet five bugs, and see the code that mends them."},
                .width = 270};
    }

    SessionOptions first_play_;
};

}  // namespace

void open_lessons(Game& game, SessionOptions first_play) {
    game.push(std::make_unique<LessonMenu>(game, std::move(first_play)));
}

}  // namespace foothold
