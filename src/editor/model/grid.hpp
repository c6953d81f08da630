#pragma once

#include <map>
#include <set>

#include "formats/grid.hpp"
#include "text/json_text.hpp"

namespace foothold::editor {

/// Cell 0, 0 is the first that starts at or after the point 0, 0. So a cell keeps its name when the grid grows.
struct Cell {
    std::int64_t row = 0;
    std::int64_t column = 0;

    auto operator<=>(const Cell&) const = default;
    Cell operator+(Cell by) const { return {row + by.row, column + by.column}; }
    Cell operator-(Cell by) const { return {row - by.row, column - by.column}; }
};

/// A character of `rows`, or a number of `cells`.
using Symbol = std::int64_t;

/// A level's grid as it is written. A level with none has an empty one, which painting brings into being.
struct Grid {
    GridForm form = GridForm::rows;
    Length cell_size = 16_px;
    /// Where the first cell of `rows` starts.
    Point corner;
    /// Every symbol that may be painted.
    Legend legend;
    /// The symbols that the file's `legend` gives, each with the kind that it names, if any.
    std::map<Symbol, SharedKind> own_symbols;
    /// Rows may differ in length.
    std::vector<std::vector<Symbol>> rows;
    /// What the author writes for an empty cell, unless the legend leaves nothing for it.
    std::optional<Symbol> blank;
    /// If not, its text has an error, and it counts as empty and cannot be painted.
    bool is_sound = true;

    /// Where cell 0, 0 starts.
    [[nodiscard]] Point phase() const;
    [[nodiscard]] Cell first_cell() const { return cell_at(corner); }
    [[nodiscard]] Cell cell_at(Point point) const;
    [[nodiscard]] Rect area_of(Cell cell) const;
    /// Nothing if it has no cells.
    [[nodiscard]] std::optional<Rect> extent() const;
    /// Nothing beyond the written cells.
    [[nodiscard]] std::optional<Symbol> symbol_at(Cell cell) const;
    [[nodiscard]] bool is_empty(Cell cell) const;
    [[nodiscard]] bool is_spawn(Symbol symbol) const;
    [[nodiscard]] std::optional<Cell> spawn_cell() const;
    /// The symbol as the file has it.
    [[nodiscard]] std::string spelling_of(Symbol symbol) const;
};

Grid grid_of(const JsonText& json, const NamedKinds& kinds);

/// In a word or two, such as "crumbling".
std::string_view name_of_meaning(const CellMeaning& meaning);

/// Throws `Refusal` if there is none.
Symbol blank_or_refusal(const Grid& grid);

/// Writes symbols into cells, making the grid larger on any side as needed. Throws `Refusal` for a cell far beyond it.
void write_cells(JsonText& json, const Grid& grid, const std::map<Cell, Symbol>& changes);

/// Paints all but the spawn's cell.
void paint_cells(JsonText& json, const Grid& grid, const std::set<Cell>& cells, Symbol symbol);

}  // namespace foothold::editor
