#pragma once

#include "game/play/bonus_doors.hpp"
#include "game/play/fit_offer.hpp"
#include "game/play/presenter.hpp"
#include "game/play/route_guide.hpp"
#include "game/play/run_keeper.hpp"
#include "game/play/struggle.hpp"
#include "game/play/watched_level.hpp"
#include "game/screens/navigation.hpp"

namespace foothold {

/// A level being played: it turns time into ticks, and decides what a goal, a door or a saved file leads to.
class PlayScreen final : public Screen {
public:
    /// `level` has loaded.
    PlayScreen(Game& game, WatchedLevel level, SessionOptions options, const std::optional<Arrival>& arrival = {});

    bool on_event(const SDL_Event& event) override;
    void on_command(Command command) override;
    void update(Duration elapsed, bool on_top) override;
    void draw(bool covered) override;
    [[nodiscard]] bool uncovers_without_focus() const override { return true; }
    void on_leave() override;

    /// Goes on from the last checkpoint of a saved run that has been played to its end.
    void resume(const RunPlayback& playback);
    /// From now on the run is saved, at each checkpoint and whenever play stops.
    void keep_run_in(RunSlot slot) { keeper_.use_slot(std::move(slot)); }
    void restart();
    /// As `Key::give_up` on the next tick.
    void give_up() { giving_up_ = true; }
    void toggle_route();
    /// Restarts, and from now on the solver's ghost runs too.
    void race();
    [[nodiscard]] bool is_racing() const { return rival_.has_value(); }
    /// The time of the solver's record, if the level has one that fits.
    [[nodiscard]] std::optional<Ticks> record_ticks() const {
        return record_ ? std::optional(record_->outcome->ticks) : std::nullopt;
    }
    [[nodiscard]] bool sets_time() const { return session_.from_spawn() && !was_frozen_ && !session_.is_replay(); }
    [[nodiscard]] std::size_t secrets_found() const { return presenter_.secrets_found(); }
    /// Whether the player has one to go back to, which a restart would lose.
    [[nodiscard]] bool past_checkpoint() const;
    [[nodiscard]] FitOffer& fit_offer() { return fit_offer_; }
    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] const LevelRequest& level() const { return level_.request(); }

private:
    void review_level();
    void load_ghost();
    void take_reload();
    void follow_restart_hold(Duration elapsed);
    void tick();
    void respond_to(Event event);
    void keep_run() { keeper_.keep(presenter_.has_found_secret()); }
    /// At a goal or a door to a level, by index among the triggers.
    void end_play(std::size_t trigger);
    void record_finish();
    void record_finds();
    /// Errors go in the half of the window that the hero is not in.
    void draw_status(const Ui& ui, bool hero_is_low) const;

    Game& game_;
    WatchedLevel level_;
    bool trace_;
    Session session_;
    Presenter presenter_;
    RunKeeper keeper_{game_.runs(), session_};
    TickClock clock_;
    /// The doors that are no finish.
    std::vector<std::size_t> dead_ends_;
    BonusDoors bonus_doors_;
    std::optional<Ghost> best_run_;
    std::optional<Replay> record_;
    std::optional<Ghost> rival_;
    Struggle struggle_;
    RouteGuide guide_;
    FitOffer fit_offer_{game_.named_paths()};

    bool racing_ = false;
    bool inspecting_ = false;
    bool frozen_ = false;
    /// A time that was made tick by tick is no record.
    bool was_frozen_ = false;
    bool new_best_ = false;
    bool giving_up_ = false;
    /// If this screen is still here after that, the other level did not load, and this one begins again.
    bool took_door_ = false;
    /// How much of the hold that a restart needs is done, from 0 to 1.
    std::optional<double> restart_hold_;
    /// After a press that was too short, the reminder stays for a moment.
    double restart_hint_seconds_ = 0;
    /// Until the results are shown.
    Ticks celebration_ticks_ = 0;
    /// A moment to find the keys again after coming back to the window.
    double resume_seconds_ = 0;
    double warning_seconds_ = 0;
};

// The two menus that lie over a level. Each refers to the play screen below it.
std::unique_ptr<Screen> pause_menu(Game& game, PlayScreen& play);
std::unique_ptr<Screen> results_menu(Game& game, PlayScreen& play, bool new_best);

}  // namespace foothold
