#pragma once

#include "sim/workspace.hpp"

namespace foothold {

/// What the phases of one tick share. To the collision library, it is the player's `Mover`. Private to `sim`.
struct Tick : Mover {
    const World& world;
    const Tuning& tuning;
    State& state;
    Player& player;
    Workspace& workspace;
    Keys keys;
    Keys last_keys;
    Abilities abilities;
    /// How far the wind and a belt would take the player in this tick.
    Point wind{};
    Length belt{};
    /// Of the ground.
    Ratio grip{1000};
    /// Whether the player's head is under water.
    bool submerged = false;
    /// Whether a door has taken the player elsewhere, so that the rest of the way was never reached.
    bool travelled = false;

    [[nodiscard]] bool held(Key key) const { return keys.has(key); }
    [[nodiscard]] bool pressed(Key key) const { return keys.has(key) && !last_keys.has(key); }
    [[nodiscard]] bool can(Ability ability) const { return abilities.has(ability) && !player.spent.has(ability); }
    [[nodiscard]] PartState& part(PartIndex index) const {
        return state.machinery.parts[static_cast<std::size_t>(index)];
    }

    void report(EventType type, std::size_t index = 0) const {
        workspace.events.push_back({type, static_cast<std::uint32_t>(index)});
    }
};

constexpr void count_down(Ticks& timer) {
    if (timer > 0) --timer;
}

}  // namespace foothold
