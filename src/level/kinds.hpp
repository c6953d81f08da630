#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "geometry/rect.hpp"
#include "text/names.hpp"

// The catalogue of parts: a row for each `type`. Their keys are in keys.cpp, and what they do is in `sim`.
// Fingerprints hold the numbers of these enums, so a new type goes at the end.

namespace foothold {

/// The solver, the importer and the views ask these, so that they need not know a kind by name.
struct KindTraits {
    /// A touch kills the player.
    bool deadly = false;
    /// It is a creature or a machine that may have a `path`.
    bool enemy = false;
    bool stompable = false;
    /// With no `path`, it patrols the ground below it.
    bool walks = false;
    /// With no `path`, it flies a short way and back.
    bool flies = false;
    /// It fires shots, which kill.
    bool fires = false;
    /// It throws the player upwards, at its `speed`.
    bool throws = false;
    /// It refills the abilities that are spent.
    bool refills = false;
    /// Up and Down climb it.
    bool climbable = false;
    /// It is an area in which the player moves differently, and may float.
    bool flows = false;
    /// It is a solid box that falls, rides and can be pushed.
    bool pushable = false;
    /// It acts for as long as the player or a crate is in it.
    bool is_weighed = false;
    /// It may have `targets`, which it acts on when it is taken or beaten.
    bool signals = false;
    /// It belongs on the ground, and not in the middle of its cell.
    bool stands = false;
    /// It can be picked up, thrown or stomped, which a death undoes.
    bool gets_used = false;
    /// Using it changes where the player can go.
    bool opens_ways = false;
    /// It is collected and counted. A death does not put it back.
    bool collectible = false;
    /// A player should be able to get to it, so `playtest` reports one that is out of reach.
    bool to_reach = false;
    /// It changes nothing in play, and so is no part of a fingerprint.
    bool for_show = false;

    [[nodiscard]] constexpr bool patrols() const { return walks || flies; }
};

struct KindRow {
    std::string_view name{};
    /// In the editor's palette.
    std::string_view title{};
    /// Its character in a grid, or 0.
    char symbol = 0;
    /// An entity's usual size; for the others, what a click in the editor places.
    Size size{};
    std::string_view help{};
    KindTraits traits{};
    /// An enemy's or a shot's usual speed, in px/s.
    int speed = 0;
};

/// In the order of the enum.
template <typename Type>
inline constexpr std::array<KindRow, 0> kinds_of{};

enum class BlockType : std::uint8_t { solid, one_way };
template <>
inline constexpr auto kinds_of<BlockType> = std::to_array<KindRow>({
    {"solid", "Block", '#', {16_px, 16_px}, "Stops the player from every side."},
    {"one_way",
     "One-way",
     '-',
     {48_px, 8_px},
     "Is stood on from above, and passed through from below and from the sides. Down with Jump drops through it."},
});

enum class TriggerType : std::uint8_t {
    zone,
    goal,
    hazard,
    checkpoint,
    ladder,
    door,
    lever,
    water,
    wind,
    secret,
    plate
};
template <>
inline constexpr auto kinds_of<TriggerType> = std::to_array<KindRow>({
    {"zone",
     "Zone",
     0,
     {32_px, 32_px},
     "Shows its `text`, as a sign. It only reports entering and leaving.",
     {.for_show = true}},
    {"goal", "Goal", 'G', {16_px, 32_px}, "Finishes the level.", {.to_reach = true}},
    {"hazard", "Spikes", 0, {16_px, 8_px}, "Kills.", {.deadly = true}},
    {"checkpoint",
     "Checkpoint",
     'C',
     {16_px, 32_px},
     "Becomes the place that a death returns to. That is the middle of its bottom edge.",
     {.to_reach = true}},
    {"ladder",
     "Ladder",
     'H',
     {16_px, 48_px},
     "Up and Down climb it, and Jump leaves it. Down also climbs through a one-way block at its top.",
     {.climbable = true}},
    {"door",
     "Door",
     0,
     {16_px, 32_px},
     "Up leads `to` another level, or to an `exit` in this one. The first finishes the level, unless it leads back. "
     "With neither, it opens the level menu.",
     {.to_reach = true}},
    {"switch",
     "Switch",
     0,
     {16_px, 16_px},
     "Acts on its `targets` when the player enters it.",
     {.gets_used = true, .opens_ways = true}},
    {"water",
     "Water",
     '~',
     {64_px, 32_px},
     "Slows a fall, and Jump swims up. With the head above the surface, Jump leaps out.",
     {.flows = true}},
    {"wind", "Wind", 0, {64_px, 64_px}, "Adds its `push` to the motion of a player inside it.", {.flows = true}},
    {"secret", "Secret", 0, {48_px, 32_px}, "Is drawn as terrain until it is entered.", {.for_show = true}},
    {"plate",
     "Plate",
     0,
     {24_px, 4_px},
     "Acts on its `targets` while the player or a crate is in it. That is undone when all have left.",
     {.is_weighed = true, .gets_used = true, .opens_ways = true}},
});

enum class EntityType : std::uint8_t {
    coin,
    key,
    spring,
    crystal,
    walker,
    flyer,
    saw,
    power,
    cannon,
    character,
    prop,
    crate
};
template <>
inline constexpr auto kinds_of<EntityType> = std::to_array<KindRow>({
    {"coin",
     "Coin",
     'o',
     {8_px, 8_px},
     "Is collected and counted.",
     {.signals = true, .collectible = true, .to_reach = true}},
    {"key",
     "Key",
     'K',
     {12_px, 12_px},
     "Opens every block whose `lock` is its `id`. It is not used up.",
     {.signals = true, .gets_used = true, .opens_ways = true, .to_reach = true}},
    {"spring",
     "Spring",
     'S',
     {16_px, 8_px},
     "Throws the player straight up, and refills the dash. One who is already rising passes by.",
     {.throws = true, .stands = true}},
    {"crystal",
     "Crystal",
     '+',
     {12_px, 12_px},
     "Refills a spent dash or air jump, and comes back after 2.5 s.",
     {.refills = true, .gets_used = true}},
    {"walker",
     "Walker",
     'W',
     {14_px, 12_px},
     "An enemy that walks. With no `path` it patrols the ground below it, turning at walls and ledges.",
     {.deadly = true,
      .enemy = true,
      .stompable = true,
      .walks = true,
      .signals = true,
      .stands = true,
      .gets_used = true},
     30},
    {"flyer",
     "Flyer",
     'F',
     {12_px, 12_px},
     "An enemy that flies. With no `path` it goes four of its widths the way it faces, and back.",
     {.deadly = true, .enemy = true, .stompable = true, .flies = true, .signals = true, .gets_used = true},
     40},
    {"saw",
     "Saw",
     '*',
     {14_px, 14_px},
     "An enemy that cannot be stomped. With no `path` it stays put.",
     {.deadly = true, .enemy = true},
     60},
    {"power",
     "Power",
     0,
     {12_px, 12_px},
     "Grants its `abilities`. A death takes them back, as it does a key.",
     {.signals = true, .gets_used = true, .opens_ways = true, .to_reach = true}},
    {"cannon",
     "Cannon",
     0,
     {16_px, 16_px},
     "Fires at the end of each `period`. A shot hurts, and ends at the first solid block or crate. The cannon itself "
     "is harmless.",
     {.fires = true, .stands = true},
     120},
    {"character",
     "Character",
     0,
     {12_px, 16_px},
     "Says its `lines`, one for each press of Up.",
     {.stands = true, .for_show = true}},
    {"prop",
     "Prop",
     0,
     {16_px, 16_px},
     "A picture behind the ground, by its `look`: a thing that stands on its bottom edge, or a back wall that fills "
     "it.",
     {.stands = true, .for_show = true}},
    {"crate",
     "Crate",
     0,
     {16_px, 16_px},
     "A solid box that falls and rides. A player who walks into it pushes it, at half of `run_speed`.",
     {.pushable = true, .stands = true, .gets_used = true}},
});

template <typename Type>
    requires(!kinds_of<Type>.empty())
inline constexpr auto names_of<Type> = [] {
    std::array<std::string_view, kinds_of<Type>.size()> names;
    std::ranges::transform(kinds_of<Type>, names.begin(), &KindRow::name);
    return names;
}();

template <typename Type>
constexpr const KindRow& kind_of(Type type) {
    return kinds_of<Type>[static_cast<std::size_t>(type)];
}

}  // namespace foothold
