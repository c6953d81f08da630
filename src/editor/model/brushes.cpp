#include "editor/model/brushes.hpp"

#include "text/json_edits.hpp"
#include "text/wording.hpp"

namespace foothold::editor {
namespace {

CellMeaning meaning_of(const Tool& tool, const Grid& grid) {
    // These three suit themselves to the cell: spikes grow from a wall, a plank is thin, and a key opens `L`.
    constexpr std::array fitted{std::pair("Spikes", '^'), std::pair("One-way", '-'), std::pair("Key", 'K')};
    for (const auto& [name, symbol] : fitted) {
        if (tool.is(tool_named(name))) return standard_legend(grid.cell_size).at(symbol);
    }
    return std::visit(
        []<typename Part>(const Part& part) -> CellMeaning {
            if constexpr (std::same_as<Part, Room>) {
                return EmptyCell{};
            } else {
                return part;
            }
        },
        tool.model);
}

/// Returns what an entry of `legend` has to say for that meaning.
std::vector<WrittenKey> legend_keys(const CellMeaning& meaning, const SharedKind& kind) {
    std::vector<WrittenKey> keys = std::visit(
        [&](const auto& part) -> std::vector<WrittenKey> {
            if constexpr (requires { part.box; }) {
                return keys_for(part, kind);
            } else {
                return {{"type", Text(name_of_meaning(meaning))}};
            }
        },
        meaning);
    std::erase_if(keys, [](const WrittenKey& key) {
        const bool is_side = key.name == "width" || key.name == "height";
        return key.name == "x" || key.name == "y" || (is_side && key.value == Value(0.0));
    });
    return keys;
}

std::string signature_of(const std::vector<WrittenKey>& keys) {
    std::string signature;
    for (const WrittenKey& key : keys) signature.append(key.name).append(json_of(key.value));
    return signature;
}

std::map<Symbol, std::size_t> uses_of_symbols(const Grid& grid) {
    std::map<Symbol, std::size_t> uses;
    for (const std::vector<Symbol>& row : grid.rows) {
        for (const Symbol symbol : row) ++uses[symbol];
    }
    return uses;
}

/// Of several that mean the same, it is the one that the author uses most.
std::optional<Symbol> symbol_for(const Tool& tool, const Grid& grid) {
    const std::string wanted = brush_signature(tool, grid);
    std::map<Symbol, std::size_t> uses = uses_of_symbols(grid);
    std::optional<Symbol> best;
    for (const auto& [symbol, meaning] : grid.legend) {
        if (brush_signature(symbol, grid) == wanted && (!best || uses[symbol] > uses[*best])) best = symbol;
    }
    return best;
}

/// In `rows`, it is a letter of the tool's name if one is free.
Symbol unused_symbol(const Tool& tool, const Grid& grid) {
    const std::map<Symbol, std::size_t> uses = uses_of_symbols(grid);
    const auto is_free = [&](Symbol symbol) { return !grid.legend.contains(symbol) && !uses.contains(symbol); };
    if (grid.form == GridForm::rows) {
        for (const char letter : lower_case(tool.name) + "abcdefghijklmnopqrstuvwxyz0123456789") {
            if (letter > ' ' && letter <= 'z' && letter != '"' && letter != '\\' && is_free(letter)) return letter;
        }
    }
    Symbol symbol = grid.form == GridForm::rows ? Symbol{U'\u00C0'} : 2;
    while (!is_free(symbol)) ++symbol;
    return symbol;
}

}  // namespace

bool can_paint(const Tool& tool) {
    const auto stays = [](const auto& part) {
        if constexpr (requires { part.travel; }) {
            return part.travel.path.stops().empty();
        } else {
            return false;
        }
    };
    return tool.kind == ToolKind::draw && !tool.travels && std::visit(stays, tool.model);
}

std::string brush_signature(const Tool& tool, const Grid& grid) {
    return signature_of(legend_keys(meaning_of(tool, grid), tool.named_kind));
}

std::string brush_signature(Symbol symbol, const Grid& grid) {
    const auto own = grid.own_symbols.find(symbol);
    return signature_of(legend_keys(grid.legend.at(symbol), own == grid.own_symbols.end() ? nullptr : own->second));
}

void paint_with(JsonText& json, const Grid& grid, const std::set<Cell>& cells, const Tool& tool) {
    if (const std::optional<Symbol> known = symbol_for(tool, grid)) return paint_cells(json, grid, cells, *known);
    const Symbol symbol = unused_symbol(tool, grid);
    Grid extended = grid;
    extended.legend[symbol] = meaning_of(tool, grid);
    paint_cells(json, extended, cells, symbol);

    NewJson entry = object(grid.spelling_of(symbol), {});
    std::ranges::transform(legend_keys(extended.legend[symbol], tool.named_kind), std::back_inserter(entry.contents),
                           member_for);
    const JsonValue written = *json.root().find("grid");
    const std::optional<JsonValue> legend = written.find("legend");
    json.apply(legend ? appended(json, *legend, {entry}) : appended(json, written, {tall(object("legend", {entry}))}));
}

}  // namespace foothold::editor
