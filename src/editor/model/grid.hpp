#pragma once

#include <map>
#include <set>

#include "formats/grid.hpp"
#include "text/json_text.hpp"

namespace foothold::editor {

struct Cell {
    std::int64_t row = 0;
    std::int64_t column = 0;

    auto operator<=>(const Cell&) const = default;
};

/// A character of `rows`, or a number of `cells`.
using Symbol = std::int64_t;

/// A level's grid as it is written. A level with none has an empty one, which painting brings into being.
struct Grid {
    GridForm form = GridForm::rows;
    Length cell_size = 16_px;
    /// Every symbol that may be painted.
    Legend legend;
    /// Rows may differ in length.
    std::vector<std::vector<Symbol>> rows;
    /// What the author writes for an empty cell, unless the legend leaves nothing for it.
    std::optional<Symbol> blank;
    /// If not, its text has an error, and it counts as empty and cannot be painted.
    bool is_sound = true;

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
    /// The first that is a plain block.
    [[nodiscard]] Symbol solid_symbol() const;
};

Grid grid_of(const JsonText& json, const NamedKinds& kinds);

/// In a word or two, such as "crumbling".
std::string_view name_of_meaning(const CellMeaning& meaning);

/// Throws `Refusal` if there is none.
Symbol blank_or_refusal(const Grid& grid);

/// Writes symbols into cells, making the grid longer or wider as needed. Throws `Refusal` for a cell far beyond it.
void write_cells(JsonText& json, const Grid& grid, const std::map<Cell, Symbol>& changes);

/// Paints all but the spawn's cell, and those above or left of the origin, where a grid cannot be.
void paint_cells(JsonText& json, const Grid& grid, const std::set<Cell>& cells, Symbol symbol);

}  // namespace foothold::editor
