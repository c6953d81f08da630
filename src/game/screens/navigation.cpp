#include "game/screens/navigation.hpp"

#include "game/screens/play_screen.hpp"
#include "views/ui/overlays.hpp"

namespace foothold {
namespace {

class LoadFailureScreen final : public Screen {
public:
    LoadFailureScreen(Game& game, Diagnostics diagnostics) : game_(game), diagnostics_(std::move(diagnostics)) {}

    void on_command(Command command) override {
        if (command == Command::confirm || command == Command::back || command == Command::pause) game_.pop();
    }
    void draw(bool /*covered*/) override {
        const Ui ui(game_.art());
        ui.dim(0.5);
        draw_diagnostics(ui, diagnostics_,
                         "That level cannot be loaded. " + game_.input().prompt("Esc", "B") + " goes back.");
    }
    [[nodiscard]] bool is_overlay() const override { return true; }

private:
    Game& game_;
    Diagnostics diagnostics_;
};

}  // namespace

void open_level(Game& game, const LevelRequest& level, SessionOptions options, const std::optional<Arrival>& arrival) {
    WatchedLevel watched(level);
    if (!watched.world()) return game.push(std::make_unique<LoadFailureScreen>(game, watched.diagnostics()));
    game.show(std::make_unique<PlayScreen>(game, std::move(watched), std::move(options), arrival));
}

}  // namespace foothold
