#pragma once

#include "editor/model/tools.hpp"

// How the palette's parts are written in a grid.

namespace foothold::editor {

/// A room, and a part that has a path, cannot be cells.
bool can_paint(const Tool& tool);

// A tool and a symbol have the same signature if they fill a cell with the same thing.
std::string brush_signature(const Tool& tool, const Grid& grid);
std::string brush_signature(Symbol symbol, const Grid& grid);

/// Paints the tool's part with the symbol that the grid has for it, or else with one that it adds to the `legend`.
/// Throws `Refusal`.
void paint_with(JsonText& json, const Grid& grid, const std::set<Cell>& cells, const Tool& tool);

}  // namespace foothold::editor
