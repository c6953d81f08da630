#include "editor/model/copying.hpp"

#include "editor/model/cell_edits.hpp"
#include "editor/model/kind_edits.hpp"
#include "editor/model/link_edits.hpp"
#include "editor/model/part_edits.hpp"
#include "editor/model/references.hpp"
#include "editor/model/snapping.hpp"
#include "text/json_edits.hpp"

namespace foothold::editor {
namespace {

constexpr std::size_t most_pasted_bytes = std::size_t{4} << 20U;
/// Where the paths in a copy start from.
constexpr std::string_view folder_key = "copied_from";

std::optional<JsonValue> grid_member(const Document& document, std::string_view key) {
    const std::optional<JsonValue> grid = document.json().root().find("grid");
    return grid ? grid->find(key) : std::nullopt;
}

std::string_view legend_entry(const Document& document, Symbol symbol) {
    const std::optional<JsonValue> legend = grid_member(document, "legend");
    const std::optional<JsonValue> entry = legend ? legend->find(document.grid().spelling_of(symbol)) : std::nullopt;
    return entry ? document.json().source_of(*entry) : "";
}

/// Whether the cell's symbol would be the same thing in the same place in `target`.
bool stays_a_cell(Cell cell, const Document& target, const Document& source, Point by, const NewIds& new_ids) {
    const Grid& grid = source.grid();
    const Symbol symbol = *grid.symbol_at(cell);
    const Point place = grid.area_of(cell).position() + by;
    const auto is_renamed = [&](const std::string& id) { return new_ids.contains(id); };
    const Ties ties = ties_of(grid.legend.at(symbol));
    const auto* door = std::get_if<Trigger>(&grid.legend.at(symbol));
    return target.grid().is_sound && target.grid().form == grid.form && target.grid().cell_size == grid.cell_size &&
           legend_entry(target, symbol) == legend_entry(source, symbol) &&
           target.grid().area_of(target.grid().cell_at(place)).position() == place && !is_renamed(ties.id) &&
           std::ranges::none_of(ties.named, is_renamed) &&
           (door == nullptr || door->to.empty() || is_same_file(target.folder(), source.folder()));
}

Selection add_listed_copies(JsonText& json, const Document& target, const Document& source, const Selection& parts,
                            Point by, const NewIds& new_ids) {
    const PartObjects originals(source.json());
    Selection copies;
    for (const PartKind kind : listed_kinds) {
        std::vector<NewJson> items;
        for (const PartRef ref : parts) {
            if (ref.kind == kind) items.push_back(literal("", source.json().source_of(originals[ref])));
        }
        copies.merge(add_to_list(json, kind, std::move(items)));
    }
    const PartObjects objects(json);
    Splices splices;
    for (const PartRef copy : copies) {
        splices += shifted(json, objects[copy], by);
        splices += renamed(json, objects[copy], new_ids);
        splices += rebased(json, objects[copy], source.folder(), target.folder());
    }
    json.apply(std::move(splices));
    return copies;
}

/// An empty level whose grid reads symbols as that of `document` does.
std::string blank_like(const Document& document) {
    const Grid& grid = document.grid();
    std::string text = "{\n  \"grid\": {\n";
    for (const std::string_view key : {"cell", "legend"}) {
        if (const auto value = grid_member(document, key))
            text += "    " + json_string(key) + ": " + std::string(document.json().source_of(*value)) + ",\n";
    }
    const std::string blank = std::to_string(grid.blank.value_or(0));
    return text +
           (grid.form == GridForm::rows ? R"(    "rows": [])" : R"(    "columns": 1, "cells": [)" + blank + "]") +
           "\n  }\n}\n";
}

/// A lone part, as one copies it out of a level's text, is put into its list.
std::string as_level(std::string_view text, const NamedKinds& kinds) {
    text = text.substr(0, text.find_last_not_of(", \t\r\n") + 1);
    Reporter reporter;
    const JsonDocument parsed = parse_json(text, reporter);
    if (reporter.error_count() > 0 || !parsed.root()->is(JsonKind::object))
        throw Refusal("the clipboard holds no parts; copy some with Ctrl+C");
    const JsonValue root = *parsed.root();
    if (!root.find("x")) return std::string(text);
    const SharedKind named = kinds.of_part(root);
    const std::string_view type = named ? named->type() : root.find("type") ? root.find("type")->text() : "";
    const PartKind kind = from_name<EntityType>(type)                         ? PartKind::entity
                          : from_name<TriggerType>(type) || root.find("text") ? PartKind::trigger
                          : root.find("file")                                 ? PartKind::room
                                                                              : PartKind::block;
    return "{" + json_string(key_of(kind)) + ": [" + std::string(text) + "\n]}";
}

/// A level with no file of its own, whose paths start from `folder`.
Document loose_level(std::string text, const std::filesystem::path& folder, const NamedKinds& kinds,
                     const FileSource& files) {
    return {{.request = {folder / "clipboard"}, .defaults = LevelDefaults{.kinds = kinds}}, std::move(text), files};
}

}  // namespace

Selection add_copies(JsonText& json, const Document& target, const Document& source, const Selection& parts, Point by) {
    const NewIds new_ids = new_ids_for(target, source, parts);
    Selection listed;
    Selection copies;
    std::map<Cell, Symbol> changes;
    for (const PartRef ref : parts) {
        if (ref.kind == PartKind::cell && stays_a_cell(cell_of(ref), target, source, by, new_ids)) {
            const Cell place = target.grid().cell_at(source.grid().area_of(cell_of(ref)).position() + by);
            land(target.grid(), place, *source.grid().symbol_at(cell_of(ref)), changes);
            copies.insert(ref_of(place));
        } else if (ref != the_spawn) {
            listed.insert(ref);
        }
    }
    if (copies.empty() && listed.empty()) throw Refusal("a level has only one spawn");
    write_cells(json, target.grid(), changes);
    if (cells_among(listed).empty()) {
        copies.merge(add_listed_copies(json, target, source, listed, by, new_ids));
    } else {
        const Listed taken = taken_out_of_grid(source, listed);
        copies.merge(add_listed_copies(json, target, taken.document, taken.parts, by, new_ids));
    }
    bring_kinds(json, source.kinds(), target.kinds());
    return copies;
}

std::string copied_text(const Document& document, const Selection& parts) {
    const bool has_cells = !cells_among(parts).empty();
    const Document blank =
        loose_level(has_cells ? blank_like(document) : "{\n}\n", document.folder(), document.kinds(), document.files());
    // So that the copy's grid is no larger than what it holds.
    const Point corner =
        document.grid().area_of(document.grid().cell_at(document.box_around(parts).position())).position();
    JsonText json = blank.json();
    add_copies(json, blank, document, parts, has_cells ? Point{} - corner : Point{});
    bring_kinds(json, document.kinds(), {});
    if (json.text().find(R"("to")") != std::string::npos || json.root().find("rooms"))
        json.apply(appended(json, json.root(), {quoted(folder_key, to_utf8(document.folder()))}));
    return json.text();
}

Selection paste_text(JsonText& json, const Document& target, std::string_view text, Point centre, Length snap) {
    if (text.size() > most_pasted_bytes) throw Refusal("the clipboard holds more than the limit of 4 MB");
    const JsonText level(as_level(text, target.kinds()));
    const std::optional<JsonValue> folder = level.root().find(folder_key);
    const Document source = loose_level(level.text(), folder ? path_from_utf8(folder->text()) : target.folder(),
                                        target.kinds(), target.files());
    Selection parts;
    for (const PlacedPart& part : source.parts()) {
        if (part.ref != the_bounds && part.ref != the_spawn) parts.insert(part.ref);
        if (part.is_faulty && !source.faults().empty())
            throw Refusal("a part on the clipboard has an error: " + source.faults().front());
    }
    if (parts.empty()) throw Refusal("the clipboard holds no parts; copy some with Ctrl+C");
    const Point way = centre - source.box_around(parts).centre();
    if (cells_among(parts).empty()) return add_copies(json, target, source, parts, snapped(way, snap));
    const Point between_grids = target.grid().phase() - source.grid().phase();
    return add_copies(json, target, source, parts,
                      snapped(way - between_grids, source.grid().cell_size) + between_grids);
}

}  // namespace foothold::editor
