#include "game/screens/resume_screen.hpp"

#include <utility>

#include "game/screens/play_screen.hpp"

namespace foothold {
namespace {

/// Most runs are worked out in this time, and so need no bar.
constexpr Duration longest_unexplained_wait = std::chrono::milliseconds(200);
constexpr Duration playback_per_frame = std::chrono::milliseconds(50);
constexpr Ticks ticks_between_clock_readings = 256;

class ResumeScreen final : public Screen {
public:
    ResumeScreen(Game& game, WatchedLevel level, SessionOptions options, RunSlot slot, SavedRun run)
        : game_(game),
          level_(std::move(level)),
          options_(std::move(options)),
          slot_(std::move(slot)),
          playback_(level_.world(), std::move(run)) {}

    /// Returns true if that was long enough, and play has begun.
    bool work_for(Duration time) {
        const auto end = std::chrono::steady_clock::now() + time;
        while (!playback_.done() && std::chrono::steady_clock::now() < end)
            playback_.advance(ticks_between_clock_readings);
        if (playback_.done()) begin_play();
        return playback_.done();
    }

    void on_command(Command command) override {
        if (command == Command::back || command == Command::pause) game_.pop();
        if (command == Command::restart) start_afresh(std::make_unique<PlayScreen>(game_, std::move(level_), options_));
    }
    void update(Duration /*elapsed*/, bool /*on_top*/) override { work_for(playback_per_frame); }
    void draw(bool /*covered*/) override {
        const Ui ui(game_.art());
        ui.dim(0.5);
        draw_hold(ui, "Finding your place…\n" + game_.input().prompt("Esc back   R restart", "B back   Back restart"),
                  playback_.share_done());
    }
    [[nodiscard]] bool is_overlay() const override { return true; }

private:
    void begin_play() {
        auto play = std::make_unique<PlayScreen>(game_, std::move(level_), options_);
        if (const std::string obstacle = playback_.obstacle(); !obstacle.empty()) {
            game_.warn(obstacle + ". You start afresh.");
            return start_afresh(std::move(play));
        }
        play->resume(playback_);
        show(std::move(play));
    }

    void start_afresh(std::unique_ptr<PlayScreen> play) {
        game_.runs().retire(slot_);
        show(std::move(play));
    }

    void show(std::unique_ptr<PlayScreen> play) {
        play->keep_run_in(slot_);
        game_.show(std::move(play));
    }

    Game& game_;
    WatchedLevel level_;
    SessionOptions options_;
    RunSlot slot_;
    RunPlayback playback_;
};

}  // namespace

void resume_run(Game& game, WatchedLevel level, SessionOptions options, RunSlot slot, SavedRun run) {
    auto screen =
        std::make_unique<ResumeScreen>(game, std::move(level), std::move(options), std::move(slot), std::move(run));
    if (!screen->work_for(longest_unexplained_wait)) game.push(std::move(screen));
}

}  // namespace foothold
