#include "editor/model/cell_edits.hpp"

#include "editor/model/part_edits.hpp"
#include "editor/model/snapping.hpp"

namespace foothold::editor {
namespace {

/// Each is looked at on every frame.
constexpr std::size_t most_selectable_cells = 100'000;

struct Piece {
    /// They are counted from the corner of the grid.
    CellRect cells;
    const CellMeaning* meaning;
};

/// Merges the chosen cells as the reader does.
std::vector<Piece> pieces_of(const Grid& grid, const std::function<bool(Cell)>& chosen) {
    std::vector<const CellMeaning*> meanings{nullptr};
    std::map<Symbol, std::uint32_t> codes;
    for (const auto& [symbol, meaning] : grid.legend) {
        if (std::holds_alternative<EmptyCell>(meaning) || grid.is_spawn(symbol)) continue;
        codes[symbol] = static_cast<std::uint32_t>(meanings.size());
        meanings.push_back(&meaning);
    }
    const Cell first = grid.first_cell();
    CellMerger merger([&](std::uint32_t code) { return merging_of(*meanings[code]); });
    for (std::int64_t row = 0; row < std::ssize(grid.rows); ++row) {
        std::vector<std::uint32_t> line;
        for (const Symbol symbol : grid.rows[static_cast<std::size_t>(row)]) {
            const auto code = codes.find(symbol);
            line.push_back(code != codes.end() && chosen(first + Cell{row, std::ssize(line)}) ? code->second : 0);
        }
        merger.add_row(line);
    }
    std::vector<Piece> pieces;
    for (const CellRect& cells : merger.rects()) pieces.push_back({cells, meanings[cells.value]});
    return pieces;
}

template <typename Part>
NewJson written_part(const Part& part) {
    if constexpr (std::same_as<Part, Block>) {
        return written_part(LiveBlock{part.box, part.type});
    } else {
        NewJson item = object("", {});
        for (const WrittenKey& key : keys_to_write(part)) item.contents.push_back(member_for(key));
        return item;
    }
}

}  // namespace

std::set<Cell> cells_among(const Selection& parts) {
    std::set<Cell> cells;
    for (const PartRef ref : parts) {
        if (ref.kind == PartKind::cell) cells.insert(cell_of(ref));
    }
    return cells;
}

std::vector<PlacedPart> placed_cells(const Grid& grid) {
    std::vector<PlacedPart> parts;
    for (const auto& [cells, meaning] : pieces_of(grid, [](Cell) { return true; })) {
        if (parts.size() + std::size_t{cells.rows} * cells.columns > most_selectable_cells) return {};
        const Cell first = grid.first_cell() + Cell{cells.row, cells.column};
        const Cell last = first + Cell{cells.rows - 1, cells.columns - 1};
        const Rect piece = hull(grid.area_of(first), grid.area_of(last));
        const auto* block = std::get_if<LiveBlock>(meaning);
        const auto* entity = std::get_if<Entity>(meaning);
        const bool can_travel = entity != nullptr  ? entity->is_enemy()
                                : block != nullptr ? !block->slope
                                                   : !std::holds_alternative<SlopeCell>(*meaning);
        for (Cell cell = first; cell.row <= last.row; ++cell.row) {
            for (cell.column = first.column; cell.column <= last.column; ++cell.column)
                parts.push_back({ref_of(cell), grid.area_of(cell), name_of_meaning(*meaning), {}, can_travel, piece});
        }
    }
    return parts;
}

Selection piece_of(const Document& document, const PlacedPart& part) {
    Selection parts{part.ref};
    for (const PlacedPart& other : document.parts()) {
        if (part.piece && other.piece == part.piece) parts.insert(other.ref);
    }
    return parts;
}

std::map<Cell, Symbol> vacated(const Grid& grid, const std::set<Cell>& cells) {
    const auto is_water = [&](std::optional<Symbol> symbol) {
        return symbol && grid.legend.contains(*symbol) && name_of_meaning(grid.legend.at(*symbol)) == "water";
    };
    std::map<Cell, Symbol> changes;
    for (const Cell cell : cells) {
        const Cell above{cell.row - 1, cell.column};
        const std::optional<Symbol> cover = changes.contains(above) ? changes[above] : grid.symbol_at(above);
        const bool floods = is_water(cover) && !is_water(grid.symbol_at(cell)) &&
                            !std::holds_alternative<LiveBlock>(grid.legend.at(*grid.symbol_at(cell)));
        changes[cell] = floods ? *cover : blank_or_refusal(grid);
    }
    return changes;
}

Cell moved_cell(const Grid& grid, Cell cell, Point by) {
    return grid.cell_at(grid.area_of(cell).position() + snapped(by, grid.cell_size));
}

void land(const Grid& grid, Cell cell, Symbol symbol, std::map<Cell, Symbol>& changes) {
    const std::optional<Symbol> old = changes.contains(cell) ? changes[cell] : grid.symbol_at(cell);
    if (old && grid.is_spawn(*old)) throw Refusal("that cell holds the spawn; move the spawn first");
    changes[cell] = symbol;
}

Listed taken_out_of_grid(const Document& document, const Selection& parts) {
    const std::set<Cell> cells = cells_among(parts);
    if (cells.empty()) return {document.with_text(document.json()), parts};

    // Spikes and slopes take their direction from the ground around them.
    const Level& level = document.level();
    Level made;
    made.bounds = level.bounds;
    made.blocks = level.blocks;
    made.live_blocks = level.live_blocks;
    Reporter already_reported;
    GridPlacer placer(document.grid().corner, document.grid().cell_size, made, already_reported);
    for (const Piece& piece : pieces_of(document.grid(), [&](Cell cell) { return cells.contains(cell); }))
        placer.place(piece.cells, *piece.meaning, {});
    placer.finish();

    JsonText json = document.json();
    write_cells(json, document.grid(), vacated(document.grid(), cells));
    Selection listed = parts;
    std::erase_if(listed, [](PartRef ref) { return ref.kind == PartKind::cell; });
    const auto add = [&](PartKind kind, const auto& all, std::size_t first) {
        std::vector<NewJson> items;
        for (const auto& part : std::span(all).subspan(first)) items.push_back(written_part(part));
        listed.merge(add_to_list(json, kind, std::move(items)));
    };
    add(PartKind::block, made.blocks, level.blocks.size());
    add(PartKind::block, made.live_blocks, level.live_blocks.size());
    add(PartKind::trigger, made.triggers, 0);
    add(PartKind::entity, made.entities, 0);
    return {document.with_text(std::move(json)), std::move(listed)};
}

}  // namespace foothold::editor
