#pragma once

#include <functional>

#include "game/game.hpp"

namespace foothold::editor {

struct Answer {
    std::string label;
    /// Called once the question has gone.
    std::function<void()> action = [] {};
};

struct Question {
    std::string title;
    std::string text;
    /// The first is selected at the start.
    std::vector<Answer> answers;
    /// The one that Esc gives, which must lose nothing.
    std::size_t harmless = 0;
};

/// Puts it over the present screen, to be answered with the mouse or the keys.
void ask(Game& game, Question question);

}  // namespace foothold::editor
