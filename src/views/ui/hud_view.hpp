#pragma once

#include "formats/hud.hpp"
#include "sim/world.hpp"
#include "views/scene/stage.hpp"
#include "views/ui/ui.hpp"

namespace foothold {

/// Draws health, the timer, coins, deaths, keys, abilities, and the time that a switch has left, along the top.
/// An item turns faint while the hero is behind it.
void draw_hud(const Ui& ui, const Stage& stage, const World& world, const State& state, std::size_t total_coins,
              bool assisted, const Hud& shown = {});

}  // namespace foothold
