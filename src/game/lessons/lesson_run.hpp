#pragma once

#include "game/lessons/lessons.hpp"
#include "sim/events.hpp"
#include "sim/state.hpp"

namespace foothold {

/// One play of a lesson's room. It begins with the rule off. A fall starts the room again, and so does switching the
/// rule, so that both versions of the code meet the same case.
class LessonRun {
public:
    /// The lesson must outlive it.
    explicit LessonRun(const Lesson& lesson);

    /// Returns what there is to see and hear of this tick.
    std::vector<Event> tick(int direction, bool jump_pressed);
    void switch_rule();
    void restart();

    [[nodiscard]] const Lesson& lesson() const { return *lesson_; }
    [[nodiscard]] const by_hand::Platformer& now() const { return now_; }
    [[nodiscard]] const by_hand::Platformer& before() const { return before_; }
    [[nodiscard]] bool rule_is_on() const { return rule_is_on_; }
    /// Whether the bug has happened since the rule was last switched.
    [[nodiscard]] bool met_bug() const { return met_bug_; }
    /// Whether the player stands at the flag, or beyond it.
    [[nodiscard]] bool got_to_flag() const { return now_.grounded && now_.player.right() > lesson_->room.flag.x; }
    /// The flag ends the room only with the rule on.
    [[nodiscard]] bool finished() const { return rule_is_on_ && now_.overlaps(now_.player, lesson_->room.flag); }
    [[nodiscard]] Ticks respawn_ticks() const { return respawn_ticks_; }
    /// Where the player was before and after each of the latest steps that were too long for the eye to follow.
    [[nodiscard]] const std::vector<by_hand::Rect>& trail() const { return trail_; }

private:
    void move_lift(const LessonLift& lift);
    void extend_trail();
    [[nodiscard]] bool is_lost() const;

    const Lesson* lesson_;
    bool rule_is_on_ = false;
    bool met_bug_ = false;
    /// A lift's deck and mast are the last two of the blocks.
    by_hand::Platformer now_;
    by_hand::Platformer before_;
    double lift_travelled_ = 0;
    Ticks respawn_ticks_ = 0;
    std::vector<by_hand::Rect> trail_;
    bool trail_goes_on_ = false;
};

}  // namespace foothold
