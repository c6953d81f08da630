#include "import/meaning/rules.hpp"

#include <algorithm>
#include <array>

namespace foothold::importing {
namespace {

constexpr auto rule_rows = std::to_array<RuleRow>({
    {Rule::told_singly, Certainty::told, "The map's own file names this very tile or object."},
    {Rule::told_by_name, Certainty::told, "The map's own file names its class, name, tag, property or value."},
    {Rule::kind, Certainty::sure, "Its class is one of the game's kinds."},
    {Rule::told_by_layer, Certainty::told, "The map's own file names its layer."},
    {Rule::fitted, Certainty::guess, "`fit` found that the map plays best this way."},
    {Rule::other_start, Certainty::probable, "It could be the start, but another is surer or comes first."},
    {Rule::arrival, Certainty::probable, "It marks where a door arrives, so it is no finish."},
    {Rule::other_finish, Certainty::doubtful,
     "This door or flag is locked, is at the start, or has a surer finish beside it."},
    {Rule::way_in, Certainty::doubtful, "The map marks no start, so the player comes in by this door."},
    {Rule::door_to_nowhere, Certainty::doubtful, "This door leads to no file, so it is the finish."},
    {Rule::own_type, Certainty::sure, "Its class is one of Foothold's own types."},
    {Rule::own_keys, Certainty::sure, "It has one of Foothold's keys, such as `to`, `lock` or `text`."},
    {Rule::actor_class, Certainty::sure, "Its class or a property says that it is an enemy or the player."},
    {Rule::role_property, Certainty::sure, "A property or a tag gives it a role other than solid."},
    {Rule::actor_name, Certainty::probable, "Its name says that it is an enemy or the player."},
    {Rule::role_class, Certainty::sure, "A word of its class gives it a role other than solid."},
    {Rule::terrain_name, Certainty::probable, "Its name says that it is one-way, deadly or a ladder."},
    {Rule::solid_property, Certainty::sure, "A property or a tag says that it is solid."},
    {Rule::solid_class, Certainty::sure, "Its class is `solid` or `block`."},
    {Rule::vague_class, Certainty::doubtful, "A word of its class, such as `door` or `item`, hints at a role."},
    {Rule::other_name, Certainty::probable, "Its name gives it another role, such as coin or finish."},
    {Rule::platform_or_water, Certainty::probable, "It is called a platform, which is one-way, or water."},
    {Rule::picture_name, Certainty::doubtful, "The file of its picture is named as a coin, a hazard or a ladder."},
    {Rule::layer_role, Certainty::probable, "Its layer or group has a role other than solid."},
    {Rule::passable, Certainty::sure, "A property says that it does not collide."},
    {Rule::collision_word, Certainty::sure, "It has a name or a class such as `collision`."},
    {Rule::collision_layer, Certainty::sure,
     "Its layer has a name such as `collision`, or a property that makes it solid."},
    {Rule::ground_shape, Certainty::sure, "It is a shape that is called ground, or a shaped tile among solid ones."},
    {Rule::ground_word, Certainty::probable, "It is called something like `ground`, `wall` or `slope`."},
    {Rule::tile_shape, Certainty::probable, "Its tile has a collision shape."},
    {Rule::ground_layer, Certainty::probable, "Its layer is called something like `ground` or `platforms`."},
    {Rule::marked_in_front, Certainty::doubtful, "It is marked as solid, though on a foreground layer."},
    {Rule::marked_behind, Certainty::guess,
     "It is in the background or has only a hit box, but nothing else is solid."},
    {Rule::loose_platforms, Certainty::doubtful,
     "Its layer of `platforms` lies apart from the other ground, so it is one-way."},
    {Rule::like_the_ground, Certainty::doubtful,
     "It is a large shape with no name, in a map whose ground is shapes too."},
    {Rule::only_platforms, Certainty::doubtful, "Platforms are all there is to stand on, so they are solid."},
    {Rule::most_to_stand_on, Certainty::guess,
     "The map does not say what is solid, and this layer has the most to stand on."},
    {Rule::outweighed, Certainty::doubtful, "It might be solid, but the map marks other ground more surely."},
    {Rule::scenery_word, Certainty::probable, "It or its layer is called scenery, or scrolls at its own speed."},
    {Rule::nothing, Certainty::guess, "Nothing that Foothold understands says what it is."},
});
static_assert(rule_rows.size() == static_cast<std::size_t>(Rule::nothing) + 1);
static_assert(std::ranges::is_sorted(rule_rows, {}, &RuleRow::rule));

}  // namespace

std::span<const RuleRow> rule_table() { return rule_rows; }

}  // namespace foothold::importing
