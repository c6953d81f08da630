#pragma once

#include "solver/state/trail.hpp"

// Cuts a route into legs. A leg is about one thing that a player does: a jump, a walk under a crusher, or a wait and
// the setting off after it. It ends where an error no longer carries over, so each leg can be judged by itself.

namespace foothold::solver {

/// From one tick of a trail to a later one.
struct Leg {
    Ticks begin = 0;
    Ticks end = 0;
};

/// Returns the leg that begins at this tick, if it ends within the trail.
std::optional<Leg> leg_from(const World& world, const Trail& trail, Ticks begin);

/// Returns whether these keys leave a player who stands where they are.
constexpr bool is_idle(Keys keys) { return keys.horizontal() == 0 && keys.vertical() == 0; }

/// Returns whether a key is pressed or a direction changes at this tick. To let go of Jump on the ground does nothing.
bool changes_course(const Trail& trail, Ticks tick);

/// If a jump begins at this tick, and goes on the way that the player has just been running, returns that: -1 or 1.
int heading_of_run_up(const Trail& trail, Ticks tick);

/// Returns whether it matters when the player gets to this part. Walkers, hunters and level shots come to meet the
/// player, so what counts there is when the player jumps.
bool crosses_the_way(const World& world, PartRef part);

/// Returns whether one of these parts may hit the player here, or take the floor away. Blocks are no danger to a player
/// who rides one, or who `is_aboard`.
bool is_exposed(const World& world, std::span<const MovingPart> parts, const Player& player, bool is_aboard = false);
inline bool is_exposed(const World& world, const Node& node) {
    return is_exposed(world, node.near->moving, node.player);
}

}  // namespace foothold::solver
