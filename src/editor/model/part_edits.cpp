#include "editor/model/part_edits.hpp"

#include "editor/model/cell_edits.hpp"
#include "editor/model/kind_edits.hpp"
#include "text/json_edits.hpp"

namespace foothold::editor {
namespace {

/// The cells among `parts`, with the spawn's if that is one of them and a `P`.
std::set<Cell> cells_with_spawn(const Document& document, const Selection& parts) {
    std::set<Cell> cells = cells_among(parts);
    const std::optional<Cell> spawn = parts.contains(the_spawn) ? document.grid().spawn_cell() : std::nullopt;
    if (spawn && !document.json().root().find("spawn")) cells.insert(*spawn);
    return cells;
}

}  // namespace

Selection add_to_list(JsonText& json, PartKind kind, std::vector<NewJson> items) {
    const std::optional<JsonValue> existing = json.root().find(key_of(kind));
    if (existing && !existing->is(JsonKind::list) && !items.empty())
        throw Refusal(in_backticks(key_of(kind)) + " is no list; mend that in a text editor");
    Selection added;
    for (std::size_t at = 0; at < items.size(); ++at)
        added.insert({kind, static_cast<std::int32_t>((existing ? existing->size() : 0) + at)});
    if (!items.empty()) json.apply(with_list_extended(json, json.root(), tall(list(key_of(kind), std::move(items)))));
    return added;
}

PartRef add_part(JsonText& json, PartKind kind, std::vector<NewJson> members) {
    return *add_to_list(json, kind, {object("", std::move(members))}).begin();
}

Splices shifted(const JsonText& json, JsonValue part, Point by) {
    const auto shift = [&](JsonValue point) {
        return with_members(json, point,
                            members_of(Point{written_length(point, "x"), written_length(point, "y")} + by));
    };
    Splices splices = shift(part);
    if (const std::optional<JsonValue> path = part.find("path")) {
        for (const JsonValue stop : *path) splices += shift(stop);
    }
    return splices;
}

Selection move_parts(JsonText& json, const Document& document, const Selection& parts, Point by) {
    if (by == Point{}) return parts;
    const Grid& grid = document.grid();
    const PartObjects objects(json);
    Splices splices;
    Selection after;
    for (const PartRef ref : parts) {
        if (is_listed(ref)) splices += shifted(json, objects[ref], by);
        after.insert(ref.kind == PartKind::cell ? ref_of(moved_cell(grid, cell_of(ref), by)) : ref);
    }
    json.apply(std::move(splices));

    const std::set<Cell> cells = cells_among(parts).empty() ? std::set<Cell>{} : cells_with_spawn(document, parts);
    std::map<Cell, Symbol> changes = vacated(grid, cells);
    for (const Cell cell : cells) land(grid, moved_cell(grid, cell, by), *grid.symbol_at(cell), changes);
    write_cells(json, grid, changes);
    if (parts.contains(the_spawn) && cells.size() == cells_among(parts).size())
        place_spawn(json, document.kinds(), moved(document.find(the_spawn)->box, by));
    return after;
}

void resize_part(JsonText& json, const PlacedPart& part, const Rect& box) {
    if (box == part.box) return;
    if (part.ref == the_bounds) {
        const std::optional<JsonValue> bounds = json.root().find("bounds");
        json.apply(bounds ? with_members(json, *bounds, members_of(box))
                          : appended(json, json.root(), {object("bounds", members_of(box))}));
        return;
    }
    if (box.size() != part.box.size() && part.ref.kind == PartKind::room && PartObjects(json)[part.ref].find("file"))
        throw Refusal("the bounds of this room's `file` give its size; change them there");
    json.apply(shifted(json, PartObjects(json)[part.ref], box.position() - part.box.position()));
    // An entity need not give its size, so a side that stays is not written.
    std::vector<NewJson> sides;
    if (box.width != part.box.width) sides.push_back(number("width", box.width));
    if (box.height != part.box.height) sides.push_back(number("height", box.height));
    json.apply(with_members(json, PartObjects(json)[part.ref], sides));
}

void delete_parts(JsonText& json, const Document& document, const Selection& parts) {
    // Only a room can do without a spawn.
    const bool spawn_goes = parts.contains(the_spawn) && document.subject().host;
    if (parts == Selection{the_spawn} && !spawn_goes) throw Refusal("a level needs its spawn; move it instead");
    const Grid& grid = document.grid();
    write_cells(json, grid, vacated(grid, spawn_goes ? cells_with_spawn(document, parts) : cells_among(parts)));
    if (spawn_goes) json.apply(without_keys(json, json.root(), {"spawn"}));
    const PartObjects objects(json);
    std::set<std::uint32_t> offsets;
    for (const PartRef ref : parts) {
        if (is_listed(ref)) offsets.insert(objects[ref].offset());
    }
    Splices splices;
    for (const PartKind kind : listed_kinds) {
        if (const auto items = json.root().find(key_of(kind))) {
            splices += without(json, *items, [&](JsonValue item) { return offsets.contains(item.offset()); });
        }
    }
    json.apply(std::move(splices));
}

void add_stop(JsonText& json, const PlacedPart& part, Point stop) {
    write_out_key(json, part, "path");
    json.apply(with_list_extended(json, PartObjects(json)[part.ref], list("path", {object("", members_of(stop))})));
    const JsonValue traveller = PartObjects(json)[part.ref];
    if (part.ref.kind != PartKind::entity && !traveller.find("speed") && !part.inherits("speed")) {
        json.apply(appended(json, traveller, {literal("speed", to_string(usual_block_speed))}));
    }
}

void move_stop(JsonText& json, const PlacedPart& part, std::size_t index, Point stop) {
    write_out_key(json, part, "path");
    json.apply(with_members(json, contents_of(*PartObjects(json)[part.ref].find("path")).at(index), members_of(stop)));
}

void remove_stop(JsonText& json, const PlacedPart& part, std::size_t index) {
    write_out_key(json, part, "path");
    const JsonValue traveller = PartObjects(json)[part.ref];
    const JsonValue path = *traveller.find("path");
    const std::uint32_t offset = contents_of(path).at(index).offset();
    if (path.size() > 1 || part.inherits("path")) {
        json.apply(without(json, path, [&](JsonValue stop) { return stop.offset() == offset; }));
    } else if (part.ref.kind != PartKind::entity) {
        std::vector<std::string_view> going{"path"};
        for (const KeyFacts& key : keys_of<LiveBlock>()) {
            const bool is_still_used = key.serves_blink && traveller.find("blink");
            if (key.needs == "path" && !is_still_used) going.push_back(key.name);
        }
        json.apply(without_keys(json, traveller, going));
    } else {
        json.apply(without_keys(json, traveller, {"path"}));
    }
}

}  // namespace foothold::editor
