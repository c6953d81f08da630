#pragma once

#include "game/lessons/lesson_panel.hpp"
#include "game/lessons/lesson_scene.hpp"

namespace foothold {

/// One room of "How collision works". The player's Dash key switches the rule, as these rooms have no dash.
class LessonScreen final : public Screen {
public:
    /// `index` is its place in `all_lessons`.
    LessonScreen(Game& game, std::size_t index);

    bool on_event(const SDL_Event& event) override;
    void on_command(Command command) override;
    void update(Duration elapsed, bool on_top) override;
    void draw(bool covered) override;

    [[nodiscard]] const LessonRun& run() const { return run_; }
    [[nodiscard]] LessonPanel panel() const;
    /// What the player should press now.
    [[nodiscard]] std::string prompt() const;

private:
    void tick();
    void go_on();
    [[nodiscard]] bool is_last() const { return index_ + 1 == all_lessons().size(); }

    Game& game_;
    std::size_t index_;
    LessonRun run_;
    LessonCode code_;
    LessonScene scene_;
    TickClock clock_;
    Keys last_keys_;
};

}  // namespace foothold
