#pragma once

#include <array>
#include <cstdint>

#include "text/names.hpp"

namespace foothold {

enum class EventType : std::uint8_t {
    // About the player alone.
    jump,
    wall_jump,
    dash,
    land,
    death,
    respawn,
    // The subject is a trigger.
    trigger_enter,
    trigger_exit,
    checkpoint,
    lever,
    door,
    goal,
    // The subject is an entity.
    coin,
    key,
    spring,
    crystal,
    stomp,
    // The subject is a live block.
    crumble,
    unlock,
    // Since release 1: through a door with an `exit`, and of an entity.
    travel,
    power,
    // Since release 2: of the player, and of a live block.
    hurt,
    broke,
};
template <>
inline constexpr auto names_of<EventType> =
    name_list("jump", "wall_jump", "dash", "land", "death", "respawn", "trigger_enter", "trigger_exit", "checkpoint",
              "switch", "door", "goal", "coin", "key", "spring", "crystal", "stomp", "crumble", "unlock", "travel",
              "power", "hurt", "break");

enum class Subject { player, trigger, entity, live_block };

constexpr Subject subject_of(EventType type) {
    constexpr std::array later{Subject::trigger, Subject::entity, Subject::player, Subject::live_block};
    if (type >= EventType::travel)
        return later[static_cast<std::size_t>(type) - static_cast<std::size_t>(EventType::travel)];
    if (type >= EventType::crumble) return Subject::live_block;
    if (type >= EventType::coin) return Subject::entity;
    return type >= EventType::trigger_enter ? Subject::trigger : Subject::player;
}

/// Something that happened in a tick, for the picture, the sound and the trace.
struct Event {
    EventType type;
    /// The index of the subject in its list in the level.
    std::uint32_t index = 0;

    bool operator==(const Event&) const = default;
};

}  // namespace foothold
