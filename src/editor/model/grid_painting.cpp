#include "editor/model/grid.hpp"
#include "text/json_edits.hpp"
#include "text/json_text.hpp"

namespace foothold::editor {
namespace {

using Rows = std::vector<std::vector<Symbol>>;

/// A stray click, far out, must not write megabytes of empty cells.
constexpr std::int64_t most_growth_cells = 1000;

void limit_growth(Cell growth) {
    if (std::max(growth.row, growth.column) > most_growth_cells)
        throw Refusal("that is over 1,000 cells beyond the grid; paint nearer to it, or draw a block");
}

std::size_t widest(const Rows& rows) {
    std::size_t width = 0;
    for (const auto& row : rows) width = std::max(width, row.size());
    return width;
}

/// Rows of `cells` must all be as long. Of `rows`, only those that are painted on grow, to keep the diff small.
Rows rows_after(const Grid& grid, std::size_t width, const std::map<Cell, Symbol>& changes) {
    Rows rows = grid.rows;
    const auto old_width = static_cast<std::int64_t>(width);
    for (const auto& [place, symbol] : changes) {
        const Cell cell = place - grid.first_cell();
        limit_growth(cell - Cell{std::ssize(grid.rows) - 1, old_width - 1});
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

/// Returns how many rows above the grid and columns left of it the changes need.
Cell margin_for(const Grid& grid, const std::map<Cell, Symbol>& changes) {
    Cell margin;
    for (const auto& [cell, symbol] : changes) {
        const Cell beyond = grid.first_cell() - cell;
        margin = {std::max(margin.row, beyond.row), std::max(margin.column, beyond.column)};
    }
    limit_growth(margin);
    return margin;
}

/// Puts blank rows above the grid's, and blank cells at the start of each. It must have a row.
void add_margin(JsonText& json, Grid& grid, Cell margin) {
    const bool has_numbers = grid.form == GridForm::cells;
    const JsonValue existing = *json.root().find("grid");
    const JsonValue holder = *existing.find(has_numbers ? "cells" : "rows");
    const std::vector<JsonValue> values = contents_of(holder);
    const std::string comma = style_of(json, holder).comma;
    const std::string gap = has_numbers ? comma : "";
    const std::size_t width = widest(grid.rows);
    const std::vector<Symbol> left(static_cast<std::size_t>(margin.column), blank_or_refusal(grid));
    const std::vector<Symbol> top(left.size() + width, blank_or_refusal(grid));

    const std::size_t start = values.front().offset();
    const std::string row_end =
        json.starts_line(start) ? "," + std::string(json.line_break()) + json.indent_of_line(start) : comma;
    const std::string new_row = (has_numbers ? spelt(grid, top, gap) : json_string(spelt(grid, top, gap))) + row_end;
    Splices splices(static_cast<std::size_t>(margin.row), {start, start, new_row});

    const std::string in_quotes = json_string(spelt(grid, left, gap));
    const std::string indent = in_quotes.substr(1, in_quotes.size() - 2) + gap;
    for (std::size_t row = 0; row < grid.rows.size() && !left.empty(); ++row) {
        const std::size_t first = has_numbers ? values[row * width].offset() : values[row].offset() + 1;
        splices.push_back({first, first, indent});
        grid.rows[row].insert(grid.rows[row].begin(), left.begin(), left.end());
    }
    grid.rows.insert(grid.rows.begin(), static_cast<std::size_t>(margin.row), top);
    if (has_numbers) splices += with_members(json, existing, {literal("columns", std::to_string(top.size()))});
    json.apply(std::move(splices));
}

void write_within_margin(JsonText& json, const Grid& grid, const std::map<Cell, Symbol>& changes) {
    if (grid.form == GridForm::rows) {
        json.apply(spliced_rows(json, grid, rows_after(grid, widest(grid.rows), changes)));
    } else {
        const auto columns = static_cast<std::size_t>(json.root().find("grid")->find("columns")->number());
        json.apply(spliced_cells(json, grid, rows_after(grid, columns, changes), columns));
    }
}

}  // namespace

Symbol blank_or_refusal(const Grid& grid) {
    if (!grid.blank) throw Refusal("the grid's `legend` leaves no symbol for an empty cell");
    return *grid.blank;
}

void write_cells(JsonText& json, const Grid& grid, const std::map<Cell, Symbol>& changes) {
    if (changes.empty()) return;
    if (!grid.is_sound) throw Refusal("the `grid` has an error; mend that in a text editor");
    const Cell margin = margin_for(grid, changes);
    if (margin == Cell{}) return write_within_margin(json, grid, changes);

    // The corner moves by as much as is added, so that every cell stays where it is in the level.
    Grid grown = grid;
    grown.corner = grid.area_of(grid.first_cell() - margin).position();
    if (!grid.rows.empty()) add_margin(json, grown, margin);
    write_within_margin(json, grown, changes);
    std::vector<NewJson> corner;
    if (margin.column > 0) corner.push_back(number("x", grown.corner.x));
    if (margin.row > 0) corner.push_back(number("y", grown.corner.y));
    json.apply(with_members(json, *json.root().find("grid"), corner));
}

void paint_cells(JsonText& json, const Grid& grid, const std::set<Cell>& cells, Symbol symbol) {
    const bool erases = std::holds_alternative<EmptyCell>(grid.legend.at(symbol));
    const bool spawn_is_in_grid = !json.root().find("spawn");
    std::map<Cell, Symbol> changes;
    for (const Cell cell : cells) {
        const std::optional<Symbol> old = grid.symbol_at(cell);
        if (erases && !old) continue;
        if (!old || !spawn_is_in_grid || !grid.is_spawn(*old)) changes[cell] = symbol;
    }
    if (changes.empty() && !erases && !cells.empty()) throw Refusal("that cell holds the spawn; move the spawn first");
    write_cells(json, grid, changes);
}

}  // namespace foothold::editor
