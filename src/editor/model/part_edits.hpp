#pragma once

#include "editor/model/document.hpp"
#include "text/new_json.hpp"

// Each of these changes `json`, which starts as the text of `document`.

namespace foothold::editor {

/// Adds a part to the end of its list.
PartRef add_part(JsonText& json, PartKind kind, std::vector<NewJson> members);

/// Their paths go with them.
void move_parts(JsonText& json, const Document& document, const Selection& parts, Point by);

void resize_part(JsonText& json, const PlacedPart& part, const Rect& box);

/// Copies the text of each, with all of its keys, and returns the copies.
Selection duplicate_parts(JsonText& json, const Document& document, const Selection& parts, Point by);

/// Returns whether a switch or a lock had to forget one of them.
bool delete_parts(JsonText& json, const Document& document, const Selection& parts);

/// What a block travels at until the author says otherwise.
inline constexpr Speed usual_block_speed = Speed::whole(60);

// A stop is a point of a `path`.
void add_stop(JsonText& json, const PlacedPart& part, Point stop);
void move_stop(JsonText& json, const PlacedPart& part, std::size_t index, Point stop);
/// With a block's last stop go the keys that mean nothing without a path.
void remove_stop(JsonText& json, const PlacedPart& part, std::size_t index);

/// Moves the grid's `P` if that is the spawn and the place is in an empty cell. Otherwise it writes `spawn`.
void place_spawn(JsonText& json, const Rect& box);

/// Where the spawn would be after `place_spawn`.
Rect spawn_placed_at(const Document& document, const Rect& box);

/// Stands a `spawn` that is inside solid blocks on top of them, unless that is above `ceiling`. Returns whether it did.
bool lift_buried_spawn(JsonText& json, Length ceiling);

}  // namespace foothold::editor
