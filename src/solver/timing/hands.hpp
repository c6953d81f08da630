#pragma once

#include "solver/timing/legs.hpp"

// The keys of a leg that is played with an error, and the ways in which a person might make up for it.

namespace foothold::solver {

/// Something in a leg that a person gets only roughly right.
struct Action {
    enum class Kind {
        /// The keys change at `tick`. An error makes that earlier or later.
        change,
        /// The player has stopped, or has landed, at `tick`. An error of a tick is a tick's run short or long.
        stop,
        landing,
        /// The player comes to moving parts. An error is in when they set off, here or some time before.
        arrival
    };

    Kind kind = Kind::change;
    Ticks tick = 0;
};

struct Adaptation {
    enum class Jump { as_before, held, tapped };
    /// When the next press of Jump or Dash comes.
    enum class Press { on_time, at_its_place };

    /// The later keys come as much earlier or later as the change did.
    bool shifted = true;
    Jump jump = Jump::as_before;
    /// In the last flight, Left and Right make for the end of the leg, whatever they were.
    bool steers = false;
    Press press = Press::on_time;
    /// The next press of Jump or Dash, and all after it, come this much later still.
    Ticks delay = 0;
};

class Hands {
public:
    Hands(const Trail& trail, Leg leg, Action action, Ticks error, const Adaptation& adaptation);

    /// Returns whether the adaptation makes any difference to this action.
    [[nodiscard]] bool can_adapt() const;

    struct Input {
        Keys keys;
        /// These go down now, even if an error has left them held.
        Keys pressed{};
    };
    /// Returns the keys for the next tick. `position` is the player's.
    Input next(Point position);

    /// The erring change, and every press of Jump or Dash, is behind.
    [[nodiscard]] bool has_pressed_all() const { return tick_ > erring_ && cursor_ > last_press_; }
    /// The leg has no more keys.
    [[nodiscard]] bool is_done() const { return has_pressed_all() && cursor_ >= leg_.end; }

private:
    [[nodiscard]] bool is_press_due(Point position) const;
    Input follow_trail(Ticks tick, Point position);
    void put_change_out_of_step(Ticks tick, Input& input) const;

    const Trail* trail_;
    Leg leg_;
    Action action_;
    Adaptation adaptation_;
    /// These are held until the change is made.
    Keys before_;
    /// The change is made at this tick instead. For another action, it is before the first.
    Ticks erring_;
    /// These are the ticks of the next and the last press of Jump or Dash, after the action. With none, the first is
    /// the end of the leg.
    Ticks next_press_;
    Ticks last_press_ = INT32_MIN;
    Ticks tick_;
    /// The keys of this tick of the trail come next.
    Ticks cursor_;
    bool has_jumped_ = false;
};

}  // namespace foothold::solver
