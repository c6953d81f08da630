#pragma once

#include "editor/model/placed_part.hpp"
#include "formats/level_defaults.hpp"

// Moves keys between a part and its kind, and between a level and its pack.

namespace foothold::editor {

/// Gives a part its kind's value for `key` as its own, so that an edit can change it for this part alone.
void write_out_key(JsonText& json, const PlacedPart& part, std::string_view key);

/// Adds to the level's `kinds` each of `source` that its parts or its legend name, unless it is `known` already.
void bring_kinds(JsonText& json, const NamedKinds& source, const NamedKinds& known);

/// Adds all that the level takes from its pack, so that it plays the same without that.
void write_out_defaults(JsonText& json, const LevelDefaults& pack);

/// Returns the entry of `kinds` for parts like this one. What ties it to its place or to other parts is left out.
NewJson kind_from(const JsonText& json, const PlacedPart& part, std::string_view name);

/// Adds the entry to the `kinds` of a level or a pack. If they have one of that name, it sets the keys that differ from
/// `present`, which is the kind of that name as it was read.
void define_kind(JsonText& holder, NewJson entry, const SharedKind& present);

/// Gives the part that kind for its `type`, and takes out the keys that the entry has.
void adopt_kind(JsonText& json, const PlacedPart& part, const NewJson& entry);

}  // namespace foothold::editor
