#pragma once

#include <cstdint>
#include <span>
#include <string_view>

// The one ranked table of the reasons for which a thing in a map gets its role, or gets none. Where two rules
// disagree, the earlier one wins. docs/importing.md prints the table, and the editor quotes it.

namespace foothold::importing {

enum class Rule : std::uint8_t {
    told_singly,
    told_by_name,
    kind,
    told_by_layer,
    fitted,
    other_start,
    arrival,
    other_finish,
    way_in,
    door_to_nowhere,
    own_type,
    own_keys,
    actor_class,
    role_property,
    actor_name,
    role_class,
    terrain_name,
    solid_property,
    solid_class,
    vague_class,
    other_name,
    platform_or_water,
    picture_name,
    layer_role,
    passable,
    collision_word,
    collision_layer,
    ground_shape,
    ground_word,
    tile_shape,
    ground_layer,
    marked_in_front,
    marked_behind,
    loose_platforms,
    like_the_ground,
    only_platforms,
    most_to_stand_on,
    outweighed,
    scenery_word,
    nothing,
};

/// How far a rule can be trusted, from the least. The rules for `solid` that are equally certain apply together.
enum class Certainty : std::uint8_t { guess, doubtful, probable, sure, told };

struct RuleRow {
    Rule rule;
    Certainty certainty;
    /// A sentence about the layer, tile or object.
    std::string_view words;
};

std::span<const RuleRow> rule_table();

inline const RuleRow& row_of(Rule rule) { return rule_table()[static_cast<std::size_t>(rule)]; }
inline Certainty certainty_of(Rule rule) { return row_of(rule).certainty; }
constexpr bool outranks(Rule one, Rule other) { return one < other; }

}  // namespace foothold::importing
