#pragma once

#include "editor/model/document.hpp"

namespace foothold::editor {

/// Says what the selection is, as the palette would: "Moving block", "brute" or "Coin, 3 cells". An empty one is the
/// level.
std::string title_of(const Document& document, const Selection& selection);

}  // namespace foothold::editor
