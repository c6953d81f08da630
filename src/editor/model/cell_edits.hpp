#pragma once

#include "editor/model/document.hpp"

// The cells of the grid as parts that can be selected.

namespace foothold::editor {

inline PartRef ref_of(Cell cell) {
    return {PartKind::cell, static_cast<std::int32_t>(cell.column), static_cast<std::int32_t>(cell.row)};
}
inline Cell cell_of(PartRef ref) { return {ref.row, ref.item}; }
std::set<Cell> cells_among(const Selection& parts);

/// All that are filled, but for the spawn's. None if there are too many to pick from.
std::vector<PlacedPart> placed_cells(const Grid& grid);

/// What a click on `part` means: itself, or all the cells that the game makes one thing of.
Selection piece_of(const Document& document, const PlacedPart& part);

/// What to write into cells that are left: a blank, or the water that they are in.
std::map<Cell, Symbol> vacated(const Grid& grid, const std::set<Cell>& cells);

/// The cell that is `by` further on, to the nearest.
Cell moved_cell(const Grid& grid, Cell cell, Point by);

/// Writes `symbol` among `changes`. Throws `Refusal` if that would be on a spawn that stays.
void land(const Grid& grid, Cell cell, Symbol symbol, std::map<Cell, Symbol>& changes);

/// A level in which some cells have become parts of the lists, which can have keys of their own.
struct Listed {
    Document document;
    /// The parts that were given, with the new ones for the cells.
    Selection parts;
};

/// It plays the same. Throws `Refusal`.
Listed taken_out_of_grid(const Document& document, const Selection& parts);

}  // namespace foothold::editor
