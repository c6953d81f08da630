#pragma once

#include "game/game.hpp"
#include "views/scene/scene.hpp"

namespace foothold {

/// A still scene behind a menu: one of the small levels in assets/scenes, with the hero at its spawn.
class Vignette {
public:
    /// Throws `std::runtime_error` if the file is damaged.
    Vignette(Game& game, std::string_view name, bool cheering);

    void draw();

private:
    Game& game_;
    std::shared_ptr<const World> world_;
    Scene scene_;
    State state_;
    bool cheering_;
};

}  // namespace foothold
