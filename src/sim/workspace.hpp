#pragma once

#include <vector>

#include "geometry/crossings.hpp"
#include "geometry/mover.hpp"
#include "sim/events.hpp"
#include "sim/surroundings.hpp"

namespace foothold {

/// One of a tick's two moves, for the inspector.
struct MoveRecord {
    Point from;
    Point wanted;
    Point resolved;
};

/// A trigger or an entity that the player met on the way.
struct Encounter {
    /// What is met at the same moment is handled in this order: good things before deadly ones.
    enum class Kind : std::uint8_t { exit, pickup, enter, enter_hazard, enemy };

    Moment moment;
    Kind kind;
    std::uint32_t index;
    /// For an enemy: whether the feet began the tick anywhere above its middle, which is generous.
    bool from_above = false;

    auto operator<=>(const Encounter&) const = default;
};

/// What the bodies are moved in, one after another.
struct BodyWorkspace {
    explicit BodyWorkspace(const World& world) : surroundings(world) {
        trail.reserve(most_corners);
        order.reserve(world.bodies().size());
    }

    Surroundings surroundings;
    std::vector<Point> trail;
    /// These bodies are moved in this tick, in this order.
    std::vector<std::uint32_t> order;
};

/// What `step` works in, so that it never allocates, and where it leaves its account of the last tick.
/// Nothing here affects the next tick. It serves one world and one thread.
struct Workspace {
    explicit Workspace(const World& world) : surroundings(world) {
        const Level& level = world.level();
        constexpr std::size_t passages_per_area = 8;
        const std::size_t most_encounters = (level.triggers.size() + level.entities.size()) * passages_per_area;
        encounters.reserve(most_encounters);
        events.reserve(most_encounters * 2 + level.live_blocks.size() * 2 + names_of<EventType>.size());
        trail.reserve(most_corners);
        if (!world.bodies().empty()) bodies.emplace(world);
    }

    std::vector<Event> events;
    /// The corners of the way that the player's top-left travelled.
    std::vector<Point> trail;
    MoveRecord horizontal;
    MoveRecord vertical;

    Surroundings surroundings;
    std::vector<Encounter> encounters;
    std::optional<BodyWorkspace> bodies;
};

}  // namespace foothold
