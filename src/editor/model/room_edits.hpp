#pragma once

#include "editor/model/document.hpp"

// Each edit changes `json`, which starts as the text of `document`.

namespace foothold::editor {

/// A level with a floor, a spawn and a goal; or a room with only the floor. Either fills a screen.
std::string starter_text(std::string_view name, bool is_room);

/// Adds the file as a room, to the right of all others.
PartRef add_room_file(JsonText& json, const Document& document, const std::filesystem::path& file);

/// Makes a room change places in `rooms` with the one before it (-1) or after it (1). Returns where it is then.
PartRef reorder_room(JsonText& json, const Document& document, PartRef room, int direction);

/// Makes the level's `bounds`, if it gives any, large enough for the rooms that `json` has.
void keep_rooms_in_bounds(JsonText& json, const Document& document);

/// `by`, changed by at most `pull` if that brings an edge of the `moving` rooms into line with one of another room.
Point pulled_to_rooms(const Document& document, const Selection& moving, Point by, Length pull);

/// The room whose inside holds `point`, or null.
const PlacedPart* listed_room_at(const Document& document, Point point);

/// The `file` of a room or the `to` of a door, as it is written; otherwise empty.
std::string file_named_by(const Document& document, PartRef part);

}  // namespace foothold::editor
