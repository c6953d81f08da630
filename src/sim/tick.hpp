#pragma once

#include "sim/workspace.hpp"

namespace foothold {

/// What the phases of one tick share. Private to `sim`.
struct Tick {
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
    /// See `Obstacles::dropping_to`. It lasts for this tick only.
    Length dropping_to = Obstacles{}.dropping_to;
    /// The same for the lower pieces of a one-way hill, which the feet need not get past in this tick.
    Length passing_to = Obstacles{}.dropping_to;

    [[nodiscard]] bool held(Key key) const { return keys.has(key); }
    [[nodiscard]] bool pressed(Key key) const { return keys.has(key) && !last_keys.has(key); }
    [[nodiscard]] Rect box() const { return rect_at(player.position, tuning.size()); }
    [[nodiscard]] PartState& part(PartIndex index) const {
        return state.machinery.parts[static_cast<std::size_t>(index)];
    }

    /// All obstacles that touch `area`, and perhaps more. Valid until the next call.
    [[nodiscard]] Obstacles obstacles_in(const Rect& area) const {
        workspace.surroundings.cover(area);
        return {workspace.surroundings.obstacles(), std::max(dropping_to, passing_to)};
    }

    void report(EventType type, std::size_t index = 0) const {
        workspace.events.push_back({type, static_cast<std::uint32_t>(index)});
    }

    /// Takes back the way travelled since the trail had this many corners.
    void take_back(std::size_t corners) const {
        workspace.trail.resize(corners);
        player.position = workspace.trail.back();
    }
    /// Moves the player, and notes the way for the triggers.
    void travel_to(Point position) const {
        if (position == player.position) return;
        player.position = position;
        workspace.trail.emplace_back() = position;
    }
};

constexpr void count_down(Ticks& timer) {
    if (timer > 0) --timer;
}

}  // namespace foothold
