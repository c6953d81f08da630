#pragma once

#include "game/game.hpp"
#include "game/lessons/lesson_run.hpp"
#include "views/scene/effects.hpp"
#include "views/scene/scene.hpp"

namespace foothold {

/// Turns a lesson's run into picture and sound. The painters draw a `World` and a `State`, so it keeps a pair that
/// looks like the room. They are never stepped.
class LessonScene {
public:
    LessonScene(Game& game, const LessonRoom& room);

    /// Once a tick.
    void follow(const LessonRun& run, std::span<const Event> events);
    /// The room is centred, with its floor a little above `bottom`, which is in the pixels of `ui`.
    void draw(const LessonRun& run, const Ui& ui, int bottom, double blend);

    [[nodiscard]] const Theme& theme() const { return world_->level().theme; }

private:
    Game& game_;
    std::shared_ptr<const World> world_;
    State state_;
    Scene scene_;
    Effects effects_;
};

}  // namespace foothold
