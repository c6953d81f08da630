#pragma once

#include "editor/model/document.hpp"

// Duplicating, copying and pasting. What is copied is the text of a small level, so any level's text can be pasted.

namespace foothold::editor {

/// Adds copies of the `parts` of `source` to `json`, which starts as the text of `target`, and returns them.
/// Parts that are linked to each other get new ids if theirs are taken. Cells stay cells where they can.
Selection add_copies(JsonText& json, const Document& target, const Document& source, const Selection& parts, Point by);

/// Throws `Refusal` if there is nothing to copy.
std::string copied_text(const Document& document, const Selection& parts);

/// Adds all that `text` holds, around `centre` but a multiple of `snap` from where it was. Throws `Refusal` for a text
/// that holds no parts.
Selection paste_text(JsonText& json, const Document& target, std::string_view text, Point centre, Length snap);

}  // namespace foothold::editor
