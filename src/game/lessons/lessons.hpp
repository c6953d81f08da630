#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "by_hand.hpp"

// The rooms of "How collision works". They run the manual's floating-point platformer, and nothing of `sim`.

namespace foothold {

/// It blows the player to the right, whatever is held.
struct LessonWind {
    by_hand::Rect area;
    double speed = 0;
};

/// It sets off to the right once the player is on board.
struct LessonLift {
    by_hand::Rect deck;
    /// The mast keeps a running player from going over the front.
    by_hand::Rect mast;
    double speed = 0;
    double distance = 0;
};

/// The usual floor is at y = 0, and the room reaches from x = 0 to `width`.
struct LessonRoom {
    static constexpr double width = 432;

    std::vector<by_hand::Rect> blocks;
    by_hand::Rect start;
    by_hand::Rect flag;
    /// These are some of the blocks again. They are outlined, because the terrain's picture hides their seams.
    std::vector<by_hand::Rect> tiles{};
    std::optional<LessonWind> wind{};
    std::optional<LessonLift> lift{};
};

/// One tick of a room, in which to look for the bug.
struct LessonTick {
    const by_hand::Platformer& before;
    const by_hand::Platformer& after;
    int direction = 0;
    bool jump_pressed = false;
};

struct Lesson {
    std::string_view title;
    /// The rule that the player switches, and its name in the code.
    bool by_hand::Rules::* rule;
    std::string_view rule_name;
    /// The rules that the room runs with, apart from that one.
    by_hand::Rules other_rules{};

    /// These are shown before the bug has happened, after it, and with the rule on.
    std::string_view task;
    std::string_view cause;
    std::string_view cure;

    /// This judges by what happened to the player, and does not look at the rules.
    bool (*shows_bug)(const LessonTick&);
    LessonRoom room;
};

std::span<const Lesson> all_lessons();

}  // namespace foothold
