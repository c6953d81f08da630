#pragma once

#include "editor/model/placed_part.hpp"
#include "formats/level_defaults.hpp"

// Writes into a level's text what it has so far taken from a kind or from its pack.

namespace foothold::editor {

/// Gives a part its kind's value for `key` as its own, so that an edit can change it for this part alone.
void write_out_key(JsonText& json, const PlacedPart& part, std::string_view key);

/// Adds to the level's `kinds` each of `source` that its parts or its legend name, unless it is `known` already.
void bring_kinds(JsonText& json, const NamedKinds& source, const NamedKinds& known);

/// Adds all that the level takes from its pack, so that it plays the same without that.
void write_out_defaults(JsonText& json, const LevelDefaults& pack);

}  // namespace foothold::editor
