#pragma once

#include "editor/model/document.hpp"

// Sources, such as switches and coins, name their `targets`, blocks the key of their `lock`, and doors their `exit`, by
// id.

namespace foothold::editor {

/// A part's id, and those that it names.
struct Ties {
    std::string id;
    std::vector<std::string> named;
};

Ties ties_of(const CellMeaning& meaning);

/// From an old id to its new one.
using NewIds = std::map<std::string, std::string, std::less<>>;

/// For copies of the `parts` of `source`: one for each id that links two of them, and that `target` has already.
NewIds new_ids_for(const Document& target, const Document& source, const Selection& parts);

/// Changes the part's own id, and those that it names.
Splices renamed(const JsonText& json, JsonValue part, const NewIds& new_ids);

/// Before `parts` lose their ids: makes the links that would be left naming nothing name `new_id` instead, or, if
/// that is empty, takes them out. Returns whether there were any.
bool redirect_links(JsonText& json, const Document& document, const Selection& parts, std::string_view new_id);

/// Makes a source work a part, a key open a block or a door lead to a trigger; or undoes that if it is so already.
/// With `as_target`, a key works a block as other sources do. Gives an id where one is needed. Throws `Refusal` for any
/// other pair.
void toggle_link(JsonText& json, const Document& document, const PlacedPart& from, const PlacedPart& to,
                 bool as_target);

/// A source and one of its targets, a key and a block that it opens, or a door and its exit.
struct LinkLine {
    Rect one;
    Rect other;
};

/// A few hundred at most.
std::vector<LinkLine> link_lines(const Level& level);

}  // namespace foothold::editor
