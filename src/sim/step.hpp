#pragma once

#include <span>

#include "sim/placing.hpp"
#include "sim/workspace.hpp"

namespace foothold {

/// The state before the first tick.
State initial_state(const World& world);

/// Advances the world by one tick: the only way that anything changes, in play, replays and the solver alike.
/// It neither throws nor allocates. The events stay valid until `workspace` is used again.
std::span<const Event> step(const World& world, State& state, Keys keys, Workspace& workspace);

}  // namespace foothold
