#include "editor/model/references.hpp"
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

/// What lasts from door to door.
struct Trial {
    /// The edited level, which is played as it is in the editor whenever a door leads back to it.
    LevelRequest home;
    Level home_level;
    FileSource files;
    bool trace = false;
};

class TrialScreen final : public Screen {
public:
    TrialScreen(Game& game, std::shared_ptr<const Trial> trial, LevelRequest request, Level level, KeyScript opening)
        : game_(game),
          trial_(std::move(trial)),
          request_(std::move(request)),
          opening_(std::move(opening)),
          playback_(opening_),
          // With an assist, the same keys might lead elsewhere.
          session_(std::make_shared<const World>(std::move(level)),
                   opening_.runs().empty() ? game.settings().assists : Assists{}, {.trace = trial_->trace}),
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
        game_.window().set_title("Trying the level " + printable(to_utf8(request_.file.filename())) + " - Foothold");
        game_.audio().use_sounds(game_.art().file(presenter_.theme()).sounds);
        if (!game_.focused()) return;
        for (Ticks due = clock_.advance(elapsed, session_.assists().game_speed_percent);
             due > 0 && !game_.changing_screens(); --due) {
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
            ui.tag(game_.input().with_controls("Watch, and then try it yourself   {jump} Faster"),
                   {ui.width() / 2, ui.height() - 20}, {ink::accent, Align::centre});
        if (session_.state().finished && is_finish_)
            ui.tag("Goal!", {ui.width() / 2, ui.height() / 4}, {ink::good, Align::centre, 2});
    }

private:
    void tick(Keys pressed) {
        const std::optional<Keys> scripted = playback_.next();
        watching_ = scripted.has_value();
        if (!watching_ && !session_.ended() && session_.waits_for_talk(pressed)) return presenter_.tick({});
        const auto events = session_.ended() ? std::span<const Event>{} : session_.tick(scripted.value_or(pressed));
        presenter_.tick(events);
        for (const Event event : events) {
            if (event.type != EventType::goal) continue;
            const Level& level = session_.world().level();
            is_finish_ = !std::ranges::binary_search(game_.doors().dead_ends(level, request_), event.index);
            go_through(level.triggers[event.index]);
        }
    }

    void go_through(const Trigger& door) {
        if (door.to.empty()) return;
        const LevelRequest target = follow_reference(request_, door.to, trial_->files);
        const bool is_home = is_same_file(target.file, trial_->home.file) && target.level == trial_->home.level;
        LoadedLevel loaded = is_home ? LoadedLevel{trial_->home_level, {}, {}} : load_level(target, trial_->files);
        if (!loaded.level) {
            const auto error = std::ranges::find(loaded.diagnostics, Severity::error, &Diagnostic::severity);
            return game_.notify("The door leads to " + in_backticks(door.to) +
                                ", which does not load: " + error->message);
        }
        auto next = std::make_unique<TrialScreen>(game_, trial_, target, std::move(*loaded.level), KeyScript{});
        if (const std::optional<Arrival> arrival = session_.arrival_through(door)) {
            next->session_.arrive(*arrival);
            next->presenter_.reset();
        }
        game_.notify(printable(door.to));
        game_.open_curtain();
        game_.pop();
        game_.push(std::move(next));
    }

    Game& game_;
    std::shared_ptr<const Trial> trial_;
    LevelRequest request_;
    KeyScript opening_;
    KeyPlayback playback_;
    bool watching_ = false;
    /// Whether what ended play also finished the level.
    bool is_finish_ = false;
    Session session_;
    Presenter presenter_;
    TickClock clock_;
};

}  // namespace

void try_level(Game& game, const Document& document, std::optional<Point> start, bool trace, KeyScript opening) {
    const LevelRequest home = document.played_as();
    const auto trial = std::make_shared<const Trial>(
        Trial{home, document.whole(), document.files().with(document.file(), document.json().text()), trace});

    Level level = document.whole();
    const World world(level);
    const std::optional<Point> room = start ? room_at_or_above(world, *start + document.place()) : std::nullopt;
    if (start && !room) game.notify("There is no room at the pointer, so this starts from the spawn");
    level.spawn = room.value_or(level.spawn);
    if (has_errors(document.diagnostics())) {
        const std::optional<Point> free = room_at_or_above(world, level.spawn);
        game.notify(free ? "The level has errors, and is tried without what has them"
                         : "There is no room at the spawn");
        if (!free) return;
        level.spawn = *free;
    }
    game.push(std::make_unique<TrialScreen>(game, trial, home, std::move(level), std::move(opening)));
}

}  // namespace foothold::editor
