#pragma once

#include "game/game.hpp"
#include "views/scene/effects.hpp"
#include "views/scene/scene.hpp"

namespace foothold {

/// A small level that plays behind a menu. The window shows the middle of its bottom edge.
class Vignette {
public:
    /// It is the pack's `own` or else assets/scenes/NAME.json, in the theme of the pack or else of `level`.
    /// Throws `std::runtime_error` if that file is damaged.
    Vignette(Game& game, const PackFile::Entry& own, std::string_view name, const LevelRequest& level);

    /// Calls `keys` for each tick that is due, until the goal is reached.
    void update(Duration elapsed, const std::function<Keys()>& keys);
    Stage draw();

    [[nodiscard]] const World& world() const { return simulation_.world(); }
    [[nodiscard]] const State& state() const { return simulation_.state(); }
    /// The character whose mouth moves.
    void set_speaker(std::optional<std::size_t> entity) { speaker_ = entity; }

private:
    Game& game_;
    Simulation simulation_;
    Scene scene_;
    TickClock clock_;
    Effects effects_;
    Point previous_position_;
    std::optional<std::size_t> speaker_;
};

}  // namespace foothold
