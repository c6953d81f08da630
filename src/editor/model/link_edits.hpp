#pragma once

#include "editor/model/document.hpp"

// Switches name their `targets`, and blocks the key of their `lock`, by id.

namespace foothold::editor {

/// Before `parts` lose their ids: makes the switches and locks that would be left naming nothing name `new_id`
/// instead, or, if that is empty, forget them. Returns whether there were any.
bool redirect_links(JsonText& json, const Level& level, const Selection& parts, std::string_view new_id);

/// Makes a switch work a part, or a key open a block; or undoes that if it is so already. Gives an id where one is
/// needed. Throws `Refusal` for any other pair.
void toggle_link(JsonText& json, const PlacedPart& from, const PlacedPart& to);

/// A switch and one of its targets, or a key and a block that it opens.
struct LinkLine {
    Rect one;
    Rect other;
};

/// A few hundred at most.
std::vector<LinkLine> link_lines(const Level& level);

}  // namespace foothold::editor
