#pragma once

#include "sim/stable_hash.hpp"
#include "sim/state.hpp"

// One number for a whole state, which tests pin to show that every compiler and CPU plays alike.
// It leaves out the members that are newer than the pinned numbers.

namespace foothold::testing_support {

inline void add_machinery(StableHash& hash, const Machinery& machinery) {
    std::vector<StableHash> parts;
    parts.reserve(machinery.parts.size());
    for (const PartState& it : machinery.parts)
        parts.emplace_back(it.countdown, it.timed_from + it.parked_after, it.active, it.used, it.running,
                           it.waiting || (it.holds && !it.pending && it.countdown > 0));
    hash.add(StableHash(machinery.clock, parts));
    for (const Walk& it : machinery.walks) {
        if (it != Walk{})
            hash.add(StableHash(it.lead.units(), it.held.units(), it.shift, it.fall_speed.units(), it.fallen));
    }
}

inline StableHash player_hash(const Player& it) {
    const StableHash velocity(it.velocity.x.units(), it.velocity.y.units());
    const StableHash ground((it.ground_velocity.x + it.belt_speed).units(), it.ground_velocity.y.units());
    const StableHash first(it.position, velocity, ground, it.coyote_ticks, it.jump_buffer_ticks, it.jump_hold_ticks,
                           it.wall_jump_ticks, it.dash_ticks, it.dash_cooldown_ticks, it.shield_ticks, it.respawn_ticks,
                           it.facing, it.grounded, it.climbing, it.wall_sliding, !it.spent.has(Ability::dash));
    const bool as_in_release_one = it.dash_buffer_ticks == 0 && !it.spent.has(Ability::air_jump) && !it.swimming;
    return as_in_release_one ? first
                             : StableHash(first, it.dash_buffer_ticks, !it.spent.has(Ability::air_jump), it.swimming);
}

inline std::uint64_t state_hash(const State& state) {
    StableHash checkpoint(state.checkpoint.trigger, state.checkpoint.position);
    add_machinery(checkpoint, state.checkpoint.machinery);
    StableHash hash(state.tick, state.last_keys.bits(), player_hash(state.player));
    add_machinery(hash, state.machinery);
    hash.add(checkpoint);
    hash.add(state.occupied_triggers.words());
    hash.add(state.collected_coins.words());
    hash.add(state.deaths);
    hash.add(state.finished);
    hash.add(state.no_damage);
    return hash.value();
}

}  // namespace foothold::testing_support
