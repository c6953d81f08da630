#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <tuple>
#include <vector>

#include "level/kinds.hpp"

// The one table of what authors' words mean, for Tiled and LDtk alike. docs/importing.md prints it.

namespace foothold::importing {

enum class Role : std::uint8_t {
    none,
    /// Said to be only for show.
    scenery,
    solid,
    /// Solid as the name of a layer, one-way as the name of anything else.
    platform,
    one_way,
    /// A hazard that hurts only in the half next to its support.
    spikes,
    hazard,
    ladder,
    water,
    spawn,
    goal,
    door,
    checkpoint,
    zone,
    lever,
    wind,
    secret,
    plate,
    /// The types of entity follow in their own order: see `role_of`.
    first_entity,
};

constexpr bool is_block(Role role) { return role == Role::solid || role == Role::one_way; }
constexpr bool is_terrain(Role role) { return role >= Role::solid && role <= Role::water; }
constexpr bool is_entity(Role role) { return role >= Role::first_entity; }
constexpr Role role_of(EntityType type) {
    return static_cast<Role>(static_cast<int>(Role::first_entity) + static_cast<int>(type));
}
constexpr EntityType entity_type_of(Role role) {
    return static_cast<EntityType>(static_cast<int>(role) - static_cast<int>(Role::first_entity));
}
constexpr bool is_enemy(Role role) { return is_entity(role) && kind_of(entity_type_of(role)).traits.enemy; }
/// Whether it says more than solid or not.
constexpr bool is_special(Role role) { return role >= Role::one_way; }
/// An object with no area cannot be ground, and hurts as a saw does.
constexpr Role role_of_point(Role role) {
    if (role == Role::hazard || role == Role::spikes) return role_of(EntityType::saw);
    return is_terrain(role) ? Role::none : role;
}

/// How surely a word means its role. `exact` is for Foothold's own type names.
enum class Weight : std::uint8_t { hint, plain, firm, exact };

/// What a word says besides its role.
enum class WordFlag : std::uint8_t {
    none,
    /// Its layer covers the hero.
    in_front,
    /// A thing that a spawner may give.
    prop,
    /// It only tells of what the rest of its name says.
    sign,
    /// It gives the player, unless it names something else.
    spawner,
    /// Where the map has no spawn, the player comes in by one.
    doorway,
    /// A doorway with this word is where the player comes out.
    arrival,
};

struct Meaning {
    Role role = Role::none;
    Weight weight = Weight::hint;
    WordFlag flag = WordFlag::none;
};

struct WordRow {
    Meaning meaning;
    /// With spaces between.
    std::string_view words;
};

/// Where a name has words of several rows, the highest wins.
std::span<const WordRow> word_table();

/// What each word of a name means, from the most telling.
std::vector<Meaning> meanings_in(std::string_view name);

bool has_flag(std::string_view name, WordFlag flag);

/// What the most telling word of a name means, in any letter case, singular or plural.
Meaning meaning_of_name(std::string_view name);

/// The same for a class, which may also be one of Foothold's own type names.
Meaning meaning_of_class(std::string_view name);

/// What a property means when it is true. Its last word counts: `ge_isSolid` is solid, `solidColor` is not.
/// Only if `is_flag` may other words come before it.
Meaning meaning_of_property(std::string_view name, bool is_flag = false);

}  // namespace foothold::importing

/// From `solid` on, but for `platform` and `spikes`, these are the level format's own names.
template <>
inline constexpr auto foothold::names_of<foothold::importing::Role> = std::apply(
    [](auto... entities) {
        return name_list("none", "art", "solid", "platform", "one_way", "spikes", "hazard", "ladder", "water", "spawn",
                         "goal", "door", "checkpoint", "zone", "switch", "wind", "secret", "plate", entities...);
    },
    foothold::names_of<foothold::EntityType>);

namespace foothold::importing {

/// The `type` of the parts that have this role.
constexpr std::string_view type_name_of(Role role) { return name_of(role == Role::spikes ? Role::hazard : role); }

}  // namespace foothold::importing
