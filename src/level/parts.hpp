#pragma once

#include <cstdint>
#include <optional>

#include "geometry/rect.hpp"
#include "level/kinds.hpp"
#include "level/shuttle.hpp"
#include "text/names.hpp"

// The things that a level is built from. keys.cpp has a row for each member that a file can give.

namespace foothold {

/// Where a thing was written, for messages and for the editor.
struct Origin {
    /// Bytes from the start of the level's text.
    std::uint32_t offset = 0;
    /// Its place in `blocks`, `triggers` or `entities`; -1 for what came from a grid or a map.
    std::int32_t item = -1;
};

/// What lets a switch or a lock refer to a thing. Several things may share an id.
struct Link {
    Text id;
    bool active = true;
};

/// A block that never changes. There may be millions, so it is small.
struct Block {
    Rect box;
    BlockType type = BlockType::solid;
    Origin origin{};
};

enum class Start : std::uint8_t { at_once, on_switch, on_ride };
template <>
inline constexpr auto names_of<Start> = name_list("always", "switch", "ride");

/// A block that moves, crumbles, unlocks or is switched.
struct LiveBlock {
    Rect box;
    BlockType type = BlockType::solid;
    Link link{};
    Travel travel{};
    Start start = Start::at_once;
    /// The id of the key that opens it.
    Text lock{};
    /// How long it bears the player; zero if it does not crumble.
    Ticks crumble_ticks = 0;
    /// How long it is gone after crumbling; zero for good.
    Ticks return_ticks = 2 * ticks_per_second;
    Origin origin{};

    [[nodiscard]] bool moves() const { return !travel.path.empty(); }
    /// Whether it needs state even if no switch names it.
    [[nodiscard]] bool changes_by_itself() const {
        return !link.active || moves() || !lock.empty() || crumble_ticks > 0;
    }
};

enum class SwitchAction : std::uint8_t { toggle, on, off };
template <>
inline constexpr auto names_of<SwitchAction> = name_list("toggle", "on", "off");

enum class Facing : std::uint8_t { up, down, left, right };
template <>
inline constexpr auto names_of<Facing> = name_list("up", "down", "left", "right");

struct Trigger {
    Rect box;
    TriggerType type = TriggerType::zone;
    Link link{};
    /// Shown while the player is inside, and for a while after leaving.
    Text text{};
    Text exit_text{};
    /// Which way a hazard's spikes are drawn; by default away from their support.
    std::optional<Facing> facing{};

    /// The level that a door leads to, relative to this one. `FILE#NAME` is a level of an LDtk project.
    Text to{};
    /// A door that needs no key press, and is not drawn: an edge shared with the next level.
    bool automatic = false;
    /// If given, the player comes through a door at the same place plus this, instead of at the spawn.
    std::optional<Point> offset{};

    Texts targets{};
    SwitchAction action = SwitchAction::toggle;
    Ticks delay_ticks = 0;
    bool once = false;

    Origin origin{};

    [[nodiscard]] bool ends_level() const {
        return type == TriggerType::goal || (type == TriggerType::door && !to.empty());
    }
};

struct Entity {
    Rect box;
    EntityType type = EntityType::coin;
    Link link{};
    /// An enemy's patrol. A spring uses only `speed`, and zero there means the player's `spring_speed`.
    Travel travel{};
    /// Which way an enemy with no path sets off.
    Facing facing = Facing::left;
    Origin origin{};

    [[nodiscard]] bool is_enemy() const { return kind_of(type).traits.enemy; }
};

/// An entity with its type's default size and speed.
inline Entity default_entity(EntityType type, Point position = {}) {
    return {
        .box = rect_at(position, kind_of(type).size), .type = type, .travel = {{}, Speed::whole(kind_of(type).speed)}};
}

}  // namespace foothold
