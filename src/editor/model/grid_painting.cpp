#include "editor/model/grid.hpp"
#include "text/json_edits.hpp"
#include "text/json_text.hpp"

namespace foothold::editor {
namespace {

using Rows = std::vector<std::vector<Symbol>>;

/// A stray click, far out, must not write megabytes of empty cells.
constexpr std::int64_t most_growth_cells = 1000;

std::size_t widest(const Rows& rows) {
    std::size_t width = 0;
    for (const auto& row : rows) width = std::max(width, row.size());
    return width;
}

/// Rows of `cells` must all be as long. Of `rows`, only those that are painted on grow, to keep the diff small.
Rows rows_after(const Grid& grid, std::size_t width, const std::map<Cell, Symbol>& changes) {
    Rows rows = grid.rows;
    const auto old_width = static_cast<std::int64_t>(width);
    for (const auto& [cell, symbol] : changes) {
        if (cell.row >= std::ssize(grid.rows) + most_growth_cells || cell.column >= old_width + most_growth_cells) {
            throw Refusal("that is over 1,000 cells beyond the grid; paint nearer to it, or draw a block");
        }
        const auto row = static_cast<std::size_t>(cell.row);
        const auto column = static_cast<std::size_t>(cell.column);
        if (row >= rows.size()) rows.resize(row + 1);
        if (column >= rows[row].size()) rows[row].resize(column + 1, blank_or_refusal(grid));
        rows[row][column] = symbol;
    }
    width = std::max(width, widest(rows));
    for (std::size_t row = grid.form == GridForm::cells ? 0 : grid.rows.size(); row < rows.size(); ++row) {
        if (rows[row].size() < width) rows[row].resize(width, blank_or_refusal(grid));
    }
    return rows;
}

std::string spelt(const Grid& grid, std::span<const Symbol> symbols, std::string_view gap) {
    std::string text;
    for (const Symbol symbol : symbols) text.append(text.empty() ? "" : gap).append(grid.spelling_of(symbol));
    return text;
}

Splices spliced_rows(const JsonText& json, const Grid& grid, const Rows& rows) {
    std::vector<NewJson> added;
    for (std::size_t row = grid.rows.size(); row < rows.size(); ++row) {
        added.push_back(quoted("", spelt(grid, rows[row], "")));
    }
    const std::optional<JsonValue> existing = json.root().find("grid");
    if (!existing) return appended(json, json.root(), {tall(object("grid", {tall(list("rows", added))}))});

    Splices splices;
    const std::vector<JsonValue> values = contents_of(*existing->find("rows"));
    for (std::size_t row = 0; row < values.size(); ++row) {
        if (rows[row] != grid.rows[row]) splices += replaced(json, values[row], quoted("", spelt(grid, rows[row], "")));
    }
    return splices += with_list_extended(json, *existing, tall(list("rows", added)));
}

Splices spliced_cells(const JsonText& json, const Grid& grid, const Rows& rows, std::size_t columns) {
    const JsonValue existing = *json.root().find("grid");
    const JsonValue cells = *existing.find("cells");
    const std::vector<JsonValue> values = contents_of(cells);
    const std::string comma = style_of(json, cells).comma;
    Splices splices = with_members(json, existing, {literal("columns", std::to_string(rows.front().size()))});
    std::vector<NewJson> added;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (row >= grid.rows.size()) {
            added.push_back(literal("", spelt(grid, rows[row], comma)));
            continue;
        }
        for (std::size_t column = 0; column < columns; ++column) {
            if (rows[row][column] == grid.rows[row][column]) continue;
            splices += replaced(json, values[row * columns + column], literal("", std::to_string(rows[row][column])));
        }
        const std::size_t end = values[(row + 1) * columns - 1].end_offset();
        const std::span<const Symbol> more = std::span(rows[row]).subspan(columns);
        if (!more.empty()) splices.push_back({end, end, comma + spelt(grid, more, comma)});
    }
    return splices += appended(json, cells, added, true);
}

}  // namespace

Symbol blank_or_refusal(const Grid& grid) {
    if (!grid.blank) throw Refusal("the grid's `legend` leaves no symbol for an empty cell");
    return *grid.blank;
}

void write_cells(JsonText& json, const Grid& grid, const std::map<Cell, Symbol>& changes) {
    if (changes.empty()) return;
    if (!grid.is_sound) throw Refusal("the `grid` has an error; mend that in a text editor");
    if (grid.form == GridForm::rows) {
        json.apply(spliced_rows(json, grid, rows_after(grid, widest(grid.rows), changes)));
    } else {
        const auto columns = static_cast<std::size_t>(json.root().find("grid")->find("columns")->number());
        json.apply(spliced_cells(json, grid, rows_after(grid, columns, changes), columns));
    }
}

void paint_cells(JsonText& json, const Grid& grid, const std::set<Cell>& cells, Symbol symbol) {
    const bool erases = std::holds_alternative<EmptyCell>(grid.legend.at(symbol));
    const bool spawn_is_in_grid = !json.root().find("spawn");
    std::map<Cell, Symbol> changes;
    for (const Cell cell : cells) {
        const std::optional<Symbol> old = grid.symbol_at(cell);
        if (cell.row < 0 || cell.column < 0 || (erases && !old)) continue;
        if (!old || !spawn_is_in_grid || !grid.is_spawn(*old)) changes[cell] = symbol;
    }
    if (changes.empty() && !erases && !cells.empty()) {
        throw Refusal(grid.symbol_at(*cells.begin()) ? "that cell holds the spawn; move the spawn first"
                                                     : "the grid starts at 0, 0; draw blocks above or left of that");
    }
    write_cells(json, grid, changes);
}

}  // namespace foothold::editor
