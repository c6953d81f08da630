#pragma once

#include "sim/state.hpp"
#include "views/scene/stage.hpp"

namespace foothold {

struct HeroLook {
    /// Squash and stretch.
    Spot stretch{1, 1};
    Colour tint{};
    bool cheering = false;
};

/// Draws the hero in `box`, in the pose that `player` calls for.
void draw_hero(const Stage& stage, const Player& player, const Rect& box, const HeroLook& look = {});

}  // namespace foothold
