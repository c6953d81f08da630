#include "solver/timing/hands.hpp"

namespace foothold::solver {
namespace {

/// To slide towards a jump with the key let go makes the ticks pass with little way made. But it takes as good an eye
/// as the jump, so a player who is late for such a jump runs on.
Keys keys_before(const Trail& trail, Action action) {
    Keys keys = trail.at(action.tick).keys;
    if (action.kind != Action::Kind::change) return keys;
    const int heading = heading_of_run_up(trail, action.tick);
    if (keys.horizontal() == 0 && heading != 0) keys.set(heading < 0 ? Key::left : Key::right, true);
    return keys;
}

}  // namespace

Hands::Hands(const Trail& trail, Leg leg, Action action, Ticks error, const Adaptation& adaptation)
    : trail_(&trail),
      leg_(leg),
      action_(action),
      adaptation_(adaptation),
      before_(keys_before(trail, action)),
      erring_(action.tick + (action.kind == Action::Kind::change ? error : -1)),
      next_press_(leg.end),
      tick_(action.kind == Action::Kind::change ? std::min(action.tick, erring_) : action.tick),
      cursor_(adaptation.shifted ? action.tick : tick_) {
    for (Ticks tick = leg.end - 1; tick >= action.tick + (action.kind == Action::Kind::change ? 1 : 0); --tick) {
        const Keys pressed = trail.at(tick + 1).pressed;
        if (!pressed.has(Key::jump) && !pressed.has(Key::dash)) continue;
        next_press_ = tick;
        last_press_ = std::max(last_press_, tick);
    }
}

bool Hands::can_adapt() const {
    const bool has_press = next_press_ < leg_.end;
    if (adaptation_.delay != 0 && !has_press) return false;
    if (adaptation_.press == Adaptation::Press::at_its_place &&
        (!has_press || trail_->at(next_press_).keys.horizontal() == 0))
        return false;
    if (action_.kind != Action::Kind::change) return adaptation_.shifted;
    // To steer in the air is the very thing that is measured there.
    const bool steers_in_air =
        !trail_->node(action_.tick).stands() && trail_->at(action_.tick + 1).launch == std::nullopt &&
        trail_->keys_from(action_.tick).horizontal() != trail_->at(action_.tick).keys.horizontal();
    return !adaptation_.steers || !steers_in_air || has_press;
}

bool Hands::is_press_due(Point position) const {
    if (adaptation_.press == Adaptation::Press::at_its_place) {
        const Trail::Moment& before = trail_->at(next_press_);
        const int heading = before.keys.horizontal();
        const bool is_on_the_way = trail_->keys_from(std::min(cursor_, next_press_ - 1)).horizontal() == heading;
        return is_on_the_way && (position.x - before.node.player.position.x) * heading >= Length{};
    }
    const bool is_shifted = adaptation_.shifted && action_.kind == Action::Kind::change;
    return tick_ >= next_press_ + (is_shifted ? erring_ - action_.tick : 0) + adaptation_.delay;
}

// The trail's keys are played in order, but the next press waits until it is due, or is skipped to if it is due early.
Hands::Input Hands::follow_trail(Ticks tick, Point position) {
    const bool press_is_ahead =
        next_press_ < leg_.end && cursor_ <= next_press_ && (tick > erring_ || !adaptation_.shifted);
    if (press_is_ahead && is_press_due(position)) {
        cursor_ = next_press_;
    } else if (press_is_ahead && cursor_ == next_press_) {
        return {trail_->at(cursor_).keys};
    }
    const Ticks at = cursor_++;
    const Trail::Moment& now = trail_->at(std::min(at + 1, leg_.end));
    const bool is_the_change = action_.kind == Action::Kind::change && at == action_.tick;
    return {now.keys, at < leg_.end && !is_the_change ? now.pressed : Keys{}};
}

void Hands::put_change_out_of_step(Ticks tick, Input& input) const {
    const Trail::Moment& after = trail_->at(action_.tick + 1);
    for (const Key key : all_keys) {
        if (before_.has(key) != after.keys.has(key) && !input.pressed.has(key))
            input.keys.set(key, (tick < erring_ ? before_ : after.keys).has(key));
        if (tick == erring_ && after.pressed.has(key)) input.pressed.set(key, true);
    }
}

Hands::Input Hands::next(Point position) {
    const Ticks tick = tick_++;
    if (adaptation_.shifted && tick < erring_) return {before_};
    Input input = follow_trail(tick, position);
    if (action_.kind == Action::Kind::change && (tick <= erring_ || (!adaptation_.shifted && tick < action_.tick)))
        put_change_out_of_step(tick, input);
    has_jumped_ = has_jumped_ || input.pressed.has(Key::jump);
    if (has_jumped_ && adaptation_.jump != Adaptation::Jump::as_before)
        input.keys.set(Key::jump, adaptation_.jump == Adaptation::Jump::held || input.pressed.has(Key::jump));
    return input;
}

}  // namespace foothold::solver
