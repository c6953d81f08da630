#include "game/lessons/lesson_run.hpp"

#include <utility>

namespace foothold {
namespace {

/// A player who is lower than this has fallen out of the room.
constexpr double pit_depth = 32;
/// A lift waits until the player is this far along its deck.
constexpr double boarding_distance = 16;

}  // namespace

LessonRun::LessonRun(const Lesson& lesson) : lesson_(&lesson) { restart(); }

void LessonRun::restart() {
    const LessonRoom& room = lesson_->room;
    now_ = {.rules = lesson_->other_rules, .blocks = room.blocks, .player = room.start, .grounded = true};
    now_.rules.*lesson_->rule = rule_is_on_;
    if (room.lift) now_.blocks.insert(now_.blocks.end(), {room.lift->deck, room.lift->mast});
    before_ = now_;
    lift_travelled_ = 0;
    respawn_ticks_ = 0;
}

void LessonRun::switch_rule() {
    rule_is_on_ = !rule_is_on_;
    met_bug_ = false;
    trail_.clear();
    restart();
}

std::vector<Event> LessonRun::tick(int direction, bool jump_pressed) {
    before_ = now_;
    if (finished()) return {};
    if (respawn_ticks_ > 0) {
        if (--respawn_ticks_ > 0) return {};
        restart();
        return {{EventType::respawn}};
    }

    const LessonRoom& room = lesson_->room;
    const bool blown = room.wind && now_.overlaps(now_.player, room.wind->area);
    now_.run_speed = blown ? room.wind->speed : by_hand::Platformer{}.run_speed;
    if (blown) direction = 1;
    if (room.lift) move_lift(*room.lift);
    now_.tick(direction, jump_pressed);

    met_bug_ = met_bug_ || lesson_->shows_bug({before_, now_, direction, jump_pressed});
    extend_trail();

    std::vector<Event> events;
    if (before_.grounded && now_.vy < 0) events.push_back({EventType::jump});
    if (now_.grounded && before_.vy > 0) events.push_back({EventType::land});
    if (finished()) events.push_back({EventType::goal});
    if (is_lost()) {
        respawn_ticks_ = respawn_delay_ticks;
        events.push_back({EventType::death});
    }
    return events;
}

void LessonRun::move_lift(const LessonLift& lift) {
    by_hand::Rect& mast = now_.blocks.back();
    by_hand::Rect& deck = now_.blocks[now_.blocks.size() - 2];
    const bool on_board = now_.stands_on(deck) && now_.player.x > deck.x + boarding_distance;
    if (lift_travelled_ == 0 && !on_board) return;
    const double step = std::min(lift.speed / ticks_per_second, lift.distance - lift_travelled_);
    lift_travelled_ += step;
    // The mast goes first, or it would be in the way of the rider.
    now_.move_block(mast, step, 0);
    now_.move_block(deck, step, 0);
}

void LessonRun::extend_trail() {
    const bool is_long_step = std::abs(now_.player.x - before_.player.x) > now_.player.width;
    const bool goes_on = std::exchange(trail_goes_on_, is_long_step);
    if (!is_long_step) return;
    if (!goes_on) trail_ = {before_.player};
    trail_.push_back(now_.player);
}

bool LessonRun::is_lost() const {
    const std::optional<LessonLift>& lift = lesson_->room.lift;
    const bool missed_lift = lift && lift_travelled_ >= lift->distance && now_.player.x < lift->deck.x;
    return missed_lift || now_.player.y > pit_depth;
}

}  // namespace foothold
