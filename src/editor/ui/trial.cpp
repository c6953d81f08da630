#include "editor/ui/screens.hpp"
#include "game/play/presenter.hpp"

namespace foothold::editor {
namespace {

constexpr int most_lift_heights = 16;
constexpr int fast_forward = 6;

std::optional<Point> room_at_or_above(const World& world, Point start) {
    State state = initial_state(world);
    const Length step = std::max(world.tuning().height / 14, 1_px);
    for (Length lift; lift <= world.tuning().height * most_lift_heights; lift += step) {
        const Point position{start.x, start.y - lift};
        if (try_placing_player(world, state, position)) return position;
    }
    return std::nullopt;
}

class TrialScreen final : public Screen {
public:
    TrialScreen(Game& game, Level level, bool trace, KeyScript opening)
        : game_(game),
          opening_(std::move(opening)),
          playback_(opening_),
          // With an assist, the same keys might lead elsewhere.
          session_(std::make_shared<const World>(std::move(level)),
                   opening_.runs().empty() ? game.settings().assists : Assists{}, {.trace = trace}),
          presenter_(game, session_) {}

    bool on_event(const SDL_Event& event) override {
        if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_F2 && event.key.repeat == 0) game_.pop();
        return false;
    }

    void on_command(Command command) override {
        if (command == Command::pause || command == Command::interrupt) game_.pop();
        if (command != Command::restart) return;
        session_.restart();
        playback_ = KeyPlayback(opening_);
        presenter_.reset();
    }

    void update(Duration elapsed, bool on_top) override {
        if (!on_top) return;
        game_.window().set_title("Trying the level - Foothold");
        if (!game_.focused()) return;
        for (Ticks due = clock_.advance(elapsed, session_.assists().game_speed_percent); due > 0; --due) {
            const Keys keys = game_.input().latch().take(session_.last_keys());
            tick(keys);
            for (int more = 1; more < fast_forward && watching_ && keys.has(Key::jump); ++more) tick({});
        }
    }

    void draw(bool /*covered*/) override {
        const Stage stage = presenter_.draw_world(clock_.blend());
        presenter_.draw_hero_and_effects(stage, clock_.blend());
        const Ui ui(game_.art(), session_.world().level().theme);
        presenter_.draw_hud_and_signs(ui, stage);
        ui.tag("F2: back to the editor   R: again", {ui.width() - 4, 4}, {ink::text, Align::right});
        if (watching_)
            ui.tag(game_.input().with_controls("Watch, and then try to get out   {jump} Faster"),
                   {ui.width() / 2, ui.height() - 20}, {ink::accent, Align::centre});
        if (session_.state().finished)
            ui.tag("Goal!", {ui.width() / 2, ui.height() / 4}, {ink::good, Align::centre, 2});
    }

private:
    void tick(Keys pressed) {
        const std::optional<Keys> scripted = playback_.next();
        watching_ = scripted.has_value();
        presenter_.tick(session_.ended() ? std::span<const Event>{} : session_.tick(scripted.value_or(pressed)));
    }

    Game& game_;
    KeyScript opening_;
    KeyPlayback playback_;
    bool watching_ = false;
    Session session_;
    Presenter presenter_;
    TickClock clock_;
};

}  // namespace

void try_level(Game& game, Level level, std::optional<Point> start, bool trace, KeyScript opening) {
    if (start) {
        const std::optional<Point> room = room_at_or_above(World(level), *start);
        level.spawn = room.value_or(level.spawn);
        if (!room) game.notify("There is no room at the pointer, so this starts from the spawn");
    }
    game.push(std::make_unique<TrialScreen>(game, std::move(level), trace, std::move(opening)));
}

}  // namespace foothold::editor
