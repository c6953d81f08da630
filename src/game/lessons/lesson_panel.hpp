#pragma once

#include "game/lessons/lesson_code.hpp"
#include "views/ui/ui.hpp"

namespace foothold {

/// What is shown below a lesson's room: the words, both versions of the code, and the keys.
struct LessonPanel {
    static constexpr int lines_of_words = 3;

    std::string_view words;
    LessonCode code;
    bool rule_is_on = false;
    /// These are at the two ends of the last row.
    std::string switch_hint{};
    std::string other_keys{};

    /// It lies along the bottom of the window. Its size depends only on the code, so the room never shifts.
    [[nodiscard]] PixelRect box(const Ui& ui) const;
    [[nodiscard]] int room_for_words(const Ui& ui) const;
    [[nodiscard]] int room_for_code(const Ui& ui) const;
    void draw(const Ui& ui) const;
};

}  // namespace foothold
