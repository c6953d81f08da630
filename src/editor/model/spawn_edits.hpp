#pragma once

#include "editor/model/document.hpp"

namespace foothold::editor {

/// Moves the grid's `P` if that is the spawn and the place is in an empty cell. Otherwise it writes `spawn`.
void place_spawn(JsonText& json, const Rect& box);

/// Where the spawn would be after `place_spawn`.
Rect spawn_placed_at(const Document& document, const Rect& box);

/// Stands a `spawn` that is inside solid blocks on top of them, unless that is above `ceiling`. Returns whether it did.
bool lift_buried_spawn(JsonText& json, Length ceiling);

}  // namespace foothold::editor
