#include "game/screens/navigation.hpp"

#include "game/screens/play_screen.hpp"
#include "game/screens/resume_screen.hpp"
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

void show_load_failure(Game& game, Diagnostics diagnostics) {
    game.push(std::make_unique<LoadFailureScreen>(game, std::move(diagnostics)));
}

void open_level(Game& game, const LevelRequest& level, SessionOptions options, const std::optional<Arrival>& arrival) {
    WatchedLevel watched(level);
    if (!watched.world()) return show_load_failure(game, watched.diagnostics());
    // A recording or a replay starts at the spawn, and so must leave the player's own run alone.
    const std::optional<RunSlot> slot =
        options.record || options.replay ? std::nullopt : run_slot_of(game.pack(), level);
    std::optional<SavedRun> run = slot ? game.runs().load(*slot) : std::nullopt;
    if (run && !arrival) return resume_run(game, std::move(watched), std::move(options), *slot, std::move(*run));
    auto play = std::make_unique<PlayScreen>(game, std::move(watched), std::move(options), arrival);
    if (slot) play->keep_run_in(*slot);
    game.show(std::move(play));
}

}  // namespace foothold
