#pragma once

#include "editor/model/document.hpp"
#include "text/new_json.hpp"

// Each of these changes `json`, which starts as the text of `document`.

namespace foothold::editor {

// Each adds to the end of a list, and returns what it added.
Selection add_to_list(JsonText& json, PartKind kind, std::vector<NewJson> items);
PartRef add_part(JsonText& json, PartKind kind, std::vector<NewJson> members);

/// Moves a part with its path.
Splices shifted(const JsonText& json, JsonValue part, Point by);

/// Cells go by whole cells, over any others. Returns what the parts are called then.
Selection move_parts(JsonText& json, const Document& document, const Selection& parts, Point by);

void resize_part(JsonText& json, const PlacedPart& part, const Rect& box);

void delete_parts(JsonText& json, const Document& document, const Selection& parts);

/// What a block travels at until the author says otherwise.
inline constexpr Speed usual_block_speed = Speed::whole(60);

// A stop is a point of a `path`.
void add_stop(JsonText& json, const PlacedPart& part, Point stop);
void move_stop(JsonText& json, const PlacedPart& part, std::size_t index, Point stop);
/// With a block's last stop go the keys that mean nothing without a path.
void remove_stop(JsonText& json, const PlacedPart& part, std::size_t index);

/// Moves the grid's `P` if that is the spawn and the place is in an empty cell. Otherwise it writes `spawn`.
void place_spawn(JsonText& json, const NamedKinds& kinds, const Rect& box);

/// Where the spawn would be after `place_spawn`.
Rect spawn_placed_at(const Document& document, const Rect& box);

/// Stands a `spawn` that is inside solid blocks on top of them, unless that is above the bounds. Returns whether it
/// did.
bool lift_buried_spawn(JsonText& json, const Document& document);

}  // namespace foothold::editor
