#include "game/screens/play_screen.hpp"

#include <utility>

#include "game/disk.hpp"
#include "game/editions.hpp"
#include "views/ui/overlays.hpp"

namespace foothold {
namespace {

constexpr Ticks celebration_length = 55;
constexpr double resume_delay_seconds = 0.3;
constexpr double restart_hold_seconds = 0.6;
constexpr double restart_hint_shown_seconds = 1.5;
constexpr double warnings_shown_seconds = 6;

}  // namespace

PlayScreen::PlayScreen(Game& game, WatchedLevel level, SessionOptions options, const std::optional<Arrival>& arrival)
    : game_(game),
      level_(std::move(level)),
      trace_(options.trace),
      session_(level_.world(), game.settings().assists, std::move(options)),
      presenter_(game, session_) {
    if (arrival) {
        session_.arrive(*arrival);
        presenter_.reset();
    }
    review_level();
    const std::string& name = session_.world().level().name;
    if (!name.empty()) game_.notify(name);
}

void PlayScreen::review_level() {
    dead_ends_ = game_.doors().dead_ends(session_.world().level(), level());
    load_ghost();
    if (session_.is_replay()) return;
    bonus_doors_ = {session_.world().level(), level(), game_.pack(), game_.profile()};
    if (level_.is_map()) fit_offer_.review(level(), level_.world(), game_.doors());
}

void PlayScreen::load_ghost() {
    best_run_.reset();
    rival_.reset();
    record_ = fitting_record(level(), session_.world(), dead_ends_);
    if (session_.is_replay() || !session_.from_spawn()) return;
    if (racing_ && record_)
        rival_.emplace(level_.world(), start_of(*record_, session_.world()), record_->keys, ink::accent.faded(0.6));
    if (const std::optional<Replay> best = game_.profile().ghost_of(level(), session_.world())) {
        best_run_.emplace(level_.world(), start_of(*best, session_.world()), best->keys,
                          Colour::rgb(0xBFE4FF).faded(0.45));
    }
}

void PlayScreen::resume(const RunPlayback& playback) {
    session_.resume(playback);
    const std::span<const Event> return_to_checkpoint = session_.tick({});
    presenter_.recall_secrets(playback.secrets_entered());
    presenter_.tick(return_to_checkpoint);
    load_ghost();
    game_.notify(game_.hud().timer ? "Your run goes on. To set a time, restart the level." : "Your run goes on.");
}

void PlayScreen::restart() {
    keeper_.forget();
    session_.restart();
    presenter_.reset();
    guide_.dismiss();
    load_ghost();
    was_frozen_ = frozen_;
    celebration_ticks_ = 0;
    giving_up_ = false;
    took_door_ = false;
    restart_hold_.reset();
    restart_hint_seconds_ = 0;
}

void PlayScreen::race() {
    racing_ = true;
    restart();
}

bool PlayScreen::past_checkpoint() const {
    return session_.state().checkpoint.trigger >= 0 && !session_.ended() && !session_.is_replay();
}

void PlayScreen::follow_restart_hold(Duration elapsed) {
    restart_hint_seconds_ -= in_seconds(elapsed);
    if (!restart_hold_) return;
    restart_hint_seconds_ = restart_hint_shown_seconds;
    if (!game_.input().holds_restart()) return restart_hold_.reset();
    *restart_hold_ += in_seconds(elapsed) / restart_hold_seconds;
    if (*restart_hold_ >= 1) restart();
}

void PlayScreen::toggle_route() {
    if (!game_.hud().hints) return;
    std::vector<std::size_t> avoided = bonus_doors_.shut(session_.state());
    avoided.insert(avoided.end(), dead_ends_.begin(), dead_ends_.end());
    guide_.toggle(level_.world(), session_.state(), std::move(avoided));
}

void PlayScreen::take_reload() {
    const bool had_finished = session_.state().finished;
    session_.reload(level_.world());
    keeper_.note_reload();
    presenter_.reset(!had_finished);
    review_level();
    guide_.check(level_.world(), dead_ends_);
    celebration_ticks_ = 0;
    took_door_ = false;
    warning_seconds_ = warnings_shown_seconds;
    if (had_finished) game_.close_overlays();
    const Diagnostics& said = level_.diagnostics();
    if (std::ranges::find(said, Severity::warning, &Diagnostic::severity) == said.end()) game_.notify("Reloaded");
}

bool PlayScreen::on_event(const SDL_Event& event) {
    if (event.type != SDL_KEYDOWN) return false;
    const SDL_Keycode key = event.key.keysym.sym;
    if (key == SDLK_F2 && event.key.repeat == 0 && game_.has_editor()) {
        keep_run();
        game_.edit(level(), {trace_, session_.state().player.position});
    } else if (key == SDLK_F6) {
        fit_offer_.accept();
    } else if (key == SDLK_F3 && event.key.repeat == 0) {
        inspecting_ = !inspecting_;
        frozen_ = false;
    } else if ((key == SDLK_F4 && event.key.repeat == 0) || key == SDLK_F5) {
        if (key == SDLK_F5 && frozen_) tick();
        inspecting_ = true;
        frozen_ = key == SDLK_F5 || !frozen_;
        was_frozen_ = true;
    }
    return false;
}

void PlayScreen::on_command(Command command) {
    if (command == Command::restart && past_checkpoint()) {
        restart_hold_ = 0;
    } else if (command == Command::restart) {
        restart();
    }
    if (command == Command::hint) toggle_route();
    if (command == Command::pause || command == Command::interrupt) {
        // The menu's choices open their screens, which look for the run, before this one is left.
        keep_run();
        game_.push(pause_menu(game_, *this));
    }
}

void PlayScreen::update(Duration elapsed, bool on_top) {
    if (level_.poll(elapsed)) take_reload();
    guide_.poll();
    for (std::string& news : fit_offer_.poll()) game_.notify(std::move(news));
    warning_seconds_ -= in_seconds(elapsed);
    resume_seconds_ = game_.focused() ? resume_seconds_ - in_seconds(elapsed) : resume_delay_seconds;
    if (!on_top || !game_.focused()) keep_run();
    if (!on_top) return restart_hold_.reset();
    follow_restart_hold(elapsed);

    const Level& shown = session_.world().level();
    game_.listen_to(presenter_.theme());
    game_.name_window(shown.name.empty() ? to_utf8(level().file.filename()) : shown.name);
    // Without the focus, SDL lets go of every key.
    if (resume_seconds_ > 0) return game_.input().latch().rejoin(session_.last_keys());
    if (frozen_) return;
    session_.change_assists(game_.settings().assists);
    // A tick may open a menu, and no more should pass behind it.
    for (Ticks due = clock_.advance(elapsed, session_.assists().game_speed_percent);
         due > 0 && !game_.changing_screens(); --due)
        tick();
}

void PlayScreen::tick() {
    Keys keys = game_.input().latch().take(session_.last_keys());
    if (std::exchange(giving_up_, false)) keys.set(Key::give_up, true);
    if (session_.ended()) {
        presenter_.tick({});
        if (took_door_) return restart();
        if (celebration_ticks_ > 0 && --celebration_ticks_ == 0) game_.push(results_menu(game_, *this, new_best_));
        return;
    }
    if (!frozen_ && session_.waits_for_talk(keys)) return presenter_.tick({});

    const std::span<const Event> events = session_.tick(keys, bonus_doors_.shut(session_.state()));
    presenter_.tick(events);
    guide_.tick();
    if (best_run_) best_run_->tick();
    if (rival_) rival_->tick();
    for (const Event event : events) respond_to(event);
}

void PlayScreen::respond_to(Event event) {
    if (event.type == EventType::death && !session_.is_replay() && game_.hud().hints &&
        struggle_.note_death(session_.world().player_box(session_.state().player.position)))
        game_.notify("Stuck? " + game_.input().prompt("H", "Y") + " shows a way from here.");
    if (event.type == EventType::checkpoint) keep_run();
    if (event.type == EventType::goal) end_play(event.index);
    if (event.type == EventType::door && !session_.state().finished && !session_.is_replay()) {
        record_finds();
        keep_run();
        open_level_menu(game_, game_.pack());
    }
}

void PlayScreen::end_play(std::size_t trigger) {
    guide_.dismiss();
    best_run_.reset();
    rival_.reset();
    const bool is_finish = !std::ranges::binary_search(dead_ends_, trigger);
    celebration_ticks_ = is_finish ? celebration_length : 0;
    new_best_ = false;
    if (session_.is_replay()) return;
    is_finish ? record_finish() : record_finds();
    keeper_.forget();
    const Trigger& exit = session_.world().level().triggers[trigger];
    if (exit.type != TriggerType::door) return;
    took_door_ = true;
    open_level(game_, follow_reference(level(), exit.to, disk()), {.trace = trace_}, session_.arrival_through(exit));
}

void PlayScreen::record_finish() {
    const bool timed = sets_time();
    new_best_ = game_.profile().record_finish(level(), outcome_of(session_.state()), session_.assisted(), timed,
                                              static_cast<int>(secrets_found()));
    if (const std::optional<Replay> run = timed ? session_.as_replay() : std::nullopt) {
        game_.profile().offer_ghost(level(), session_.world(), *run);
    }
}

void PlayScreen::record_finds() {
    game_.profile().record_finds(level(), session_.state().collected_coins.count(), static_cast<int>(secrets_found()));
}

void PlayScreen::on_leave() {
    keep_run();
    if (!session_.end_recording()) game_.note_failure();
}

void PlayScreen::draw(bool covered) {
    const double blend = frozen_ || resume_seconds_ > 0 ? 1 : clock_.blend();
    if (inspecting_) presenter_.end_hit_stop();
    const Stage stage = presenter_.draw_world(blend);
    const double ghost_blend = session_.stands_still() ? 1 : blend;
    if (best_run_ && game_.settings().show_ghost) best_run_->draw(stage, ghost_blend);
    if (rival_) rival_->draw(stage, ghost_blend);
    guide_.draw_route(stage, ghost_blend);
    presenter_.draw_hero_and_effects(stage, blend);
    if (covered) return;

    const Ui ui(game_.art(), presenter_.theme());
    if (inspecting_) {
        draw_inspector(ui, stage.viewport, session_.simulation(), frozen_);
    } else {
        presenter_.draw_hud_and_signs(ui, stage, bonus_doors_.notice(session_.state()));
    }
    guide_.draw_badge(ui);
    if (restart_hint_seconds_ > 0) {
        draw_hold(ui, game_.input().with_controls("Hold to restart the level\n{give_up} Back to checkpoint"),
                  restart_hold_.value_or(0));
    }
    const PixelPoint hero = stage.viewport.to_canvas(to_spot(session_.state().player.position));
    draw_status(ui, hero.y > stage.viewport.height / 2);
}

void PlayScreen::draw_status(const Ui& ui, bool hero_is_low) const {
    fit_offer_.draw(ui, hero_is_low);
    const PixelPoint top{ui.width() / 2, 4};
    if (!game_.focused()) {
        ui.tag("Paused", top, {ink::dim, Align::centre});
    } else if (session_.is_replay()) {
        ui.tag(session_.ended() ? "End of the replay" : "Replay", top, {ink::accent, Align::centre});
    }
    if (has_errors(level_.diagnostics())) {
        draw_diagnostics(ui, level_.diagnostics(), "The saved level has errors. The last good one is still running.",
                         hero_is_low);
    } else if (warning_seconds_ > 0) {
        draw_diagnostics(ui, level_.diagnostics(), "Reloaded, with warnings", hero_is_low);
    }
}

}  // namespace foothold
