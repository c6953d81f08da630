#pragma once

#include "text/json_text.hpp"

// Finds and changes a kind's name in the text of a level or a pack.

namespace foothold::editor {

/// Whether it has an entry of that name in its own `kinds`.
bool defines_kind(const JsonText& json, std::string_view name);

/// Whether a part, an entry of the legend or another kind has that name for its `type`.
bool uses_kind(const JsonText& json, std::string_view name);

/// Changes the name wherever the kind is defined or used.
void rename_kind(JsonText& json, std::string_view from, std::string_view to);

}  // namespace foothold::editor
