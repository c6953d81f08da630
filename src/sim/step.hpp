#pragma once

#include <span>

#include "sim/surroundings.hpp"
#include "sim/workspace.hpp"

namespace foothold {

/// The state before the first tick.
State initial_state(const World& world);

/// Advances the world by one tick: the only way that anything changes, in play, replays and the solver alike.
/// It neither throws nor allocates. The events stay valid until `workspace` is used again.
std::span<const Event> step(const World& world, State& state, Keys keys, Workspace& workspace);

enum class OneWays { all, slopes };
/// Feet whose middle is less than half the player's height into a one-way block are lifted onto it, if there is room.
Point lifted_onto_one_way(const World& world, Surroundings& surroundings, Point position, OneWays which = OneWays::all);

/// Centred on the bottom edge of `checkpoint`, and then out of any wall by the shortest way.
/// `free_place` is one that is known to be free, such as where the player is.
Point place_of_return(const World& world, Surroundings& surroundings, const Rect& checkpoint, Point free_place);

/// Puts a living player at `position`, unless that is inside a block or outside the level.
bool try_placing_player(const World& world, State& state, Point position);

}  // namespace foothold
