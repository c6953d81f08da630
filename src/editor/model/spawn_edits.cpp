#include "editor/model/part_edits.hpp"
#include "formats/level_file.hpp"
#include "level/review.hpp"
#include "text/json_edits.hpp"

namespace foothold::editor {
namespace {

/// The cell for the `P` of a player whose box is `box`, if the grid has room there.
std::optional<Cell> cell_for_spawn(const Grid& grid, const Rect& box) {
    const Cell cell = grid.cell_at({box.centre().x, box.bottom() - std::min(box.height, grid.cell_size) / 2});
    const std::optional<Symbol> symbol = grid.symbol_at(cell);
    return symbol && (grid.is_empty(cell) || grid.is_spawn(*symbol)) ? std::optional(cell) : std::nullopt;
}

}  // namespace

void place_spawn(JsonText& json, const NamedKinds& kinds, const Rect& box) {
    if (const auto spawn = json.root().find("spawn")) {
        json.apply(with_members(json, *spawn, members_of(box.position())));
        return;
    }
    const Grid grid = grid_of(json, kinds);
    // With neither a `spawn` nor a `P`, it is a room's.
    const std::optional<Cell> from = grid.spawn_cell();
    const std::optional<Cell> to = from ? cell_for_spawn(grid, box) : std::nullopt;
    std::map<Cell, Symbol> changes;
    if (from && grid.blank) changes[*from] = *grid.blank;
    if (to) changes[*to] = *grid.symbol_at(*from);
    if (from) write_cells(json, grid, changes);
    if (!to) json.apply(appended(json, json.root(), {object("spawn", members_of(box.position()))}));
}

Rect spawn_placed_at(const Document& document, const Rect& box) {
    const std::optional<Cell> cell = cell_for_spawn(document.grid(), box);
    if (!cell || !document.grid().spawn_cell() || document.json().root().find("spawn")) return box;
    return rect_at(standing_in(document.grid().area_of(*cell), box.size()), box.size());
}

bool lift_buried_spawn(JsonText& json, const Document& document) {
    const std::optional<JsonValue> spawn = json.root().find("spawn");
    if (!spawn || !spawn->find("y") || std::abs(spawn->find("y")->number()) > max_coordinate.to_double()) return false;

    // A level with a buried spawn does not load, but the same one with the spawn high in the sky does.
    JsonText aloft = json;
    aloft.apply(with_members(json, *spawn, {number("y", -max_coordinate)}));
    Reporter unheeded;
    const std::optional<Level> level = read_level_in_pack(aloft.text(), document.defaults(), unheeded);
    if (!level) return false;

    const Rect start = rect_at({level->spawn.x, Length::rounded(spawn->find("y")->number())}, level->tuning.size());
    const Rect box = lifted_out_of_solids(start, *level);
    if (box == start || box.y < document.level().bounds.y) return false;
    place_spawn(json, document.kinds(), box);
    return true;
}

}  // namespace foothold::editor
