#include "editor/model/grid.hpp"

#include "editor/model/snapping.hpp"
#include "text/characters.hpp"

namespace foothold::editor {
namespace {

std::vector<std::vector<Symbol>> symbols_in_rows(JsonValue rows) {
    std::vector<std::vector<Symbol>> symbols;
    for (const JsonValue row : rows) {
        symbols.emplace_back();
        for (std::string_view rest = row.text(); !rest.empty();) symbols.back().push_back(take_character(rest));
    }
    return symbols;
}

std::vector<std::vector<Symbol>> symbols_in_cells(JsonValue cells, std::size_t columns) {
    std::vector<std::vector<Symbol>> symbols;
    for (const JsonValue cell : cells) {
        if (symbols.empty() || symbols.back().size() == columns) symbols.emplace_back();
        symbols.back().push_back(static_cast<Symbol>(cell.number()));
    }
    return symbols;
}

/// Whether the cells can be told apart, whatever they mean.
bool has_shape(JsonValue grid) {
    Reporter reporter;
    Fields fields(grid, "", reporter);
    const double cell = fields.number("cell", size_range).value_or(16);
    const double farthest_side =
        std::max(fields.number("x", coordinate_range).value_or(0), fields.number("y", coordinate_range).value_or(0));
    const std::optional<JsonValue> rows = fields.of_kind("rows", JsonKind::list);
    const std::optional<JsonValue> cells = fields.of_kind("cells", JsonKind::list);
    auto widest = static_cast<std::size_t>(fields.whole_number("columns", 1, 10'000'000).value_or(0));
    fields.of_kind("legend", JsonKind::object);
    check_unique_keys(grid, reporter);
    if (rows.has_value() == cells.has_value() || (cells && (widest == 0 || cells->size() % widest != 0))) return false;
    const std::size_t tallest = rows ? rows->size() : cells->size() / widest;
    for (const JsonValue item : rows ? *rows : *cells) {
        if (!item.is(rows ? JsonKind::text : JsonKind::number) || std::abs(item.number()) > 1e15) return false;
        widest = std::max(widest, character_count(item.text()));
    }
    return fields.ok() &&
           farthest_side + cell * static_cast<double>(std::max(widest, tallest)) <= max_coordinate.to_double();
}

/// The commonest of the empty symbols.
std::optional<Symbol> blank_of(const Grid& grid) {
    std::map<Symbol, std::size_t> uses;
    for (const auto& [symbol, meaning] : grid.legend) {
        if (std::holds_alternative<EmptyCell>(meaning)) uses[symbol] = symbol == '.' || symbol == 0 ? 1 : 0;
    }
    for (const auto& row : grid.rows) {
        for (const Symbol symbol : row) {
            if (const auto found = uses.find(symbol); found != uses.end()) found->second += 2;
        }
    }
    const auto most = std::ranges::max_element(uses, {}, [](const auto& entry) { return entry.second; });
    return most == uses.end() ? std::nullopt : std::optional(most->first);
}

void take_legend(JsonValue legend, const NamedKinds& kinds, Grid& grid) {
    Reporter already_reported;
    read_legend(legend, grid.form, kinds, grid.legend, already_reported);
    std::map<std::string_view, SharedKind> kinds_by_spelling;
    for (const JsonValue entry : legend)
        kinds_by_spelling[entry.key()] = entry.is(JsonKind::object) ? kinds.of_part(entry) : nullptr;
    for (const auto& [symbol, meaning] : grid.legend) {
        const auto entry = kinds_by_spelling.find(grid.spelling_of(symbol));
        if (entry != kinds_by_spelling.end()) grid.own_symbols[symbol] = entry->second;
    }
}

std::string_view name_of_block(const LiveBlock& block) {
    if (block.moves()) return "moving";
    if (!block.lock.empty()) return "locked";
    if (block.breakable) return "breakable";
    if (block.slope) return *block.slope == Side::left ? "slope_left" : "slope_right";
    if (block.has_surface()) return block.belt == Speed{} ? "ice" : block.belt < Speed{} ? "belt_left" : "belt";
    return block.crumble_ticks > 0 ? "crumbling" : name_of(block.type);
}

}  // namespace

Point Grid::phase() const {
    return corner - Point{snapped_down(corner.x, cell_size), snapped_down(corner.y, cell_size)};
}

Cell Grid::cell_at(Point point) const {
    point = point - phase();
    return {snapped_down(point.y, cell_size).units() / cell_size.units(),
            snapped_down(point.x, cell_size).units() / cell_size.units()};
}

Rect Grid::area_of(Cell cell) const {
    return rect_at(phase() + Point{cell_size * cell.column, cell_size * cell.row}, {cell_size, cell_size});
}

std::optional<Rect> Grid::extent() const {
    std::int64_t columns = 0;
    for (const auto& row : rows) columns = std::max<std::int64_t>(columns, std::ssize(row));
    if (columns == 0) return std::nullopt;
    return rect_at(corner, {cell_size * columns, cell_size * std::ssize(rows)});
}

std::optional<Symbol> Grid::symbol_at(Cell cell) const {
    cell = cell - first_cell();
    if (cell.row < 0 || cell.row >= std::ssize(rows)) return std::nullopt;
    const std::vector<Symbol>& row = rows[static_cast<std::size_t>(cell.row)];
    if (cell.column < 0 || cell.column >= std::ssize(row)) return std::nullopt;
    return row[static_cast<std::size_t>(cell.column)];
}

bool Grid::is_empty(Cell cell) const {
    const std::optional<Symbol> symbol = symbol_at(cell);
    return !symbol || !legend.contains(*symbol) || std::holds_alternative<EmptyCell>(legend.at(*symbol));
}

bool Grid::is_spawn(Symbol symbol) const {
    return legend.contains(symbol) && std::holds_alternative<SpawnCell>(legend.at(symbol));
}

std::optional<Cell> Grid::spawn_cell() const {
    for (std::int64_t row = 0; row < std::ssize(rows); ++row) {
        const std::vector<Symbol>& symbols = rows[static_cast<std::size_t>(row)];
        const auto found = std::ranges::find_if(symbols, [&](Symbol symbol) { return is_spawn(symbol); });
        if (found != symbols.end()) return first_cell() + Cell{row, found - symbols.begin()};
    }
    return std::nullopt;
}

std::string Grid::spelling_of(Symbol symbol) const {
    if (form == GridForm::cells) return std::to_string(symbol);
    std::string text;
    append_character(text, static_cast<char32_t>(symbol));
    return text;
}

Grid grid_of(const JsonText& json, const NamedKinds& kinds) {
    Grid grid;
    const std::optional<JsonValue> object = json.root().find("grid");
    grid.is_sound = !object || (object->is(JsonKind::object) && has_shape(*object));
    const auto member = [&](std::string_view key) {
        return object && grid.is_sound ? object->find(key) : std::nullopt;
    };
    if (const auto size = member("cell")) grid.cell_size = Length::rounded(size->number());
    if (const auto x = member("x")) grid.corner.x = Length::rounded(x->number());
    if (const auto y = member("y")) grid.corner.y = Length::rounded(y->number());
    if (const auto cells = member("cells")) {
        grid.form = GridForm::cells;
        grid.rows = symbols_in_cells(*cells, static_cast<std::size_t>(member("columns")->number()));
        grid.legend = {{0, EmptyCell{}}, {1, LiveBlock{}}};
        for (const auto& row : grid.rows) {
            for (const Symbol symbol : row) {
                if (!grid.legend.contains(symbol)) grid.legend.emplace(symbol, LiveBlock{});
            }
        }
    } else {
        if (const auto rows = member("rows")) grid.rows = symbols_in_rows(*rows);
        grid.legend = standard_legend(grid.cell_size);
    }
    if (const auto legend = member("legend")) take_legend(*legend, kinds, grid);
    grid.blank = blank_of(grid);
    return grid;
}

std::string_view name_of_meaning(const CellMeaning& meaning) {
    if (const auto* block = std::get_if<LiveBlock>(&meaning)) return name_of_block(*block);
    if (const auto* trigger = std::get_if<Trigger>(&meaning)) return name_of(trigger->type);
    if (const auto* entity = std::get_if<Entity>(&meaning)) return name_of(entity->type);
    if (std::holds_alternative<SpawnCell>(meaning)) return "spawn";
    if (std::holds_alternative<SlopeCell>(meaning)) return "slope_right";
    return std::holds_alternative<SpikesCell>(meaning) ? "spikes" : "empty";
}

}  // namespace foothold::editor
