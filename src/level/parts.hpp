#pragma once

#include <cstdint>
#include <optional>

#include "geometry/rect.hpp"
#include "level/count.hpp"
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
    /// So many different parts must act on it together.
    Count needs{};
};

enum class SwitchAction : std::uint8_t { toggle, on, off };
template <>
inline constexpr auto names_of<SwitchAction> = name_list("toggle", "on", "off");

/// What a part does to others when it is entered, taken, beaten or broken. A part that has `targets` is a source.
struct Signal {
    Texts targets{};
    SwitchAction action = SwitchAction::toggle;
    Ticks delay_ticks = 0;
    /// A switch's action lasts this long. Zero is for good.
    Ticks duration_ticks = 0;
    bool once = false;
};

/// A part that blinks is there for `on_ticks` and then gone for `off_ticks`, for ever.
struct Blink {
    Ticks on_ticks = 0;
    Ticks off_ticks = 0;

    [[nodiscard]] Ticks period() const { return on_ticks + off_ticks; }
    explicit operator bool() const { return off_ticks > 0; }
    /// Returns how many ticks of the period are over before the tick `clock`.
    [[nodiscard]] Ticks phase_at(Ticks clock, Ticks head_start) const {
        return static_cast<Ticks>((std::int64_t{std::max(clock - 1, 0)} + head_start) % period());
    }
    [[nodiscard]] bool is_on_at(Ticks clock, Ticks head_start) const {
        return off_ticks == 0 || phase_at(clock, head_start) < on_ticks;
    }
    bool operator==(const Blink&) const = default;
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

enum class Side : std::uint8_t { left, right };
template <>
inline constexpr auto names_of<Side> = name_list("left", "right");

/// Any block but a plain one: it moves, crumbles, unlocks, is switched, or has a shape, a surface or a look.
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
    /// The side that its top rises to.
    std::optional<Side> slope{};
    Ratio grip{1000};
    Speed belt{};
    Blink blink{};
    bool breakable = false;
    Signal signal{};
    Text look{};
    Origin origin{};

    [[nodiscard]] bool moves() const { return !travel.path.empty(); }
    /// Whether it needs state even if no switch names it.
    [[nodiscard]] bool changes_by_itself() const {
        return !link.active || moves() || !lock.empty() || crumble_ticks > 0 || breakable || blink;
    }
    /// Whether its cells must stay apart, since each goes by itself.
    [[nodiscard]] bool goes_by_cells() const { return crumble_ticks > 0 || breakable; }
    [[nodiscard]] bool has_surface() const { return grip != Ratio{1000} || belt != Speed{}; }
    /// Whether a `Block` could stand for it, if no switch names it.
    [[nodiscard]] bool is_plain() const { return !changes_by_itself() && !has_surface() && !slope && look.empty(); }
    /// -1 or 1 for a slope, and otherwise 0.
    [[nodiscard]] std::int8_t rises() const {
        return static_cast<std::int8_t>(!slope ? 0 : *slope == Side::left ? -1 : 1);
    }
};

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

    Signal signal{};
    /// The id of the trigger that a door leads to, within this level.
    Text exit{};
    /// A wind's, in px/s.
    Point push{};
    Travel travel{};
    Start start = Start::at_once;
    Blink blink{};
    Text look{};

    Origin origin{};

    [[nodiscard]] bool moves() const { return !travel.path.empty(); }
    [[nodiscard]] const KindTraits& traits() const { return kind_of(type).traits; }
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
    /// Between a cannon's shots, or a walker's hops.
    Ticks period_ticks = 2 * ticks_per_second;
    /// What a power grants.
    Texts abilities{};
    /// What a character says.
    Texts lines{};
    /// An enemy goes for a player who is this near. Zero is never.
    Length chase{};
    Speed hop{};
    Count hits{};
    bool stompable = true;
    /// Whether a prop hides the hero.
    bool in_front = false;
    Signal signal{};
    Text look{};
    Origin origin{};

    [[nodiscard]] const KindTraits& traits() const { return kind_of(type).traits; }
    [[nodiscard]] bool is_enemy() const { return traits().enemy; }
    [[nodiscard]] bool can_be_stomped() const { return stompable && traits().stompable; }
    /// Whether it finds its own way along the ground, and so is stopped by blocks.
    [[nodiscard]] bool keeps_to_the_ground() const { return traits().walks && travel.path.empty(); }
    [[nodiscard]] bool hunts() const { return chase > Length{} || hop > Speed{}; }
    /// A body moves among the blocks as the player does. All other entities follow a patrol that is known beforehand.
    [[nodiscard]] bool is_body() const { return hunts() || traits().pushable; }
};

/// An entity with its type's default size and speed.
inline Entity default_entity(EntityType type, Point position = {}) {
    return {
        .box = rect_at(position, kind_of(type).size), .type = type, .travel = {{}, Speed::whole(kind_of(type).speed)}};
}

}  // namespace foothold
