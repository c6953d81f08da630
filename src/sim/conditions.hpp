#pragma once

#include <optional>

#include "sim/world.hpp"

// What a part's state means, for any kind of part. Those who only ask need not know how `PartState` stores it.

namespace foothold {

/// A part that can never change has the default state.
PartState state_of(const World& world, PartRef part, const Machinery& machinery);

/// Returns whether a part is there, and not switched off, used up or between two blinks.
bool is_present(const World& world, PartRef part, const State& state);

/// Returns the flag that a switch sets: `running` for a part that waits to be started, and otherwise `active`.
bool PartState::* switched_flag(const PartView& part);

/// Returns whether a part stays at the end of its path.
bool travels_once(const PartView& part);
/// Returns the ticks that a part's round trip or its blinking takes, or those between its shots or its hops. It is zero
/// for what does nothing by itself.
std::int64_t period_of(const World& world, PartRef part);
/// Returns how many ticks of that it has done, or nothing if it is not there. If it is parked, its period is added.
std::optional<std::int64_t> phase_of(const World& world, PartRef part, std::int64_t period, const Machinery& machinery);
/// Returns the part's box, or that of one of a cannon's shots, if it is in `area`.
std::optional<Rect> box_within(const Rect& area, const World& world, PartRef part, const Machinery& machinery);

/// Some parts can be lost for good: an enemy that is beaten, a block that breaks or never returns, or a part that
/// travels only once.
bool can_be_lost(const World& world, PartRef part);
enum class Wear { intact, going, gone };
Wear wear_of(const World& world, PartRef part, const Machinery& machinery);

bool can_be_stomped(const World& world, PartRef part);

/// Returns what killed the player on the last tick, or nothing for a fall out of the level.
std::optional<PartRef> killer_of(const World& world, const State& state);

}  // namespace foothold
