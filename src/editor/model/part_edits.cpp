#include "editor/model/part_edits.hpp"

#include "editor/model/link_edits.hpp"
#include "text/json_edits.hpp"
#include "text/json_text.hpp"

namespace foothold::editor {
namespace {

Splices shifted(const JsonText& json, JsonValue object, const PlacedPart& part, Point by) {
    // A room's file may have its corner anywhere, so the box is not always where the text says.
    const Point written{Length::rounded(object.find("x")->number()), Length::rounded(object.find("y")->number())};
    Splices splices = with_members(json, object, members_of(written + by));
    if (part.path.empty()) return splices;
    auto stop = part.path.begin();
    const JsonValue path = *object.find("path");
    for (const JsonValue point : path) splices += with_members(json, point, members_of(*stop++ + by));
    return splices;
}

/// Returns the index of the first.
std::int32_t add_to_list(JsonText& json, PartKind kind, std::vector<NewJson> items) {
    const std::optional<JsonValue> existing = json.root().find(key_of(kind));
    const auto first = static_cast<std::int32_t>(existing ? existing->size() : 0);
    if (!items.empty()) json.apply(with_list_extended(json, json.root(), tall(list(key_of(kind), std::move(items)))));
    return first;
}

}  // namespace

PartRef add_part(JsonText& json, PartKind kind, std::vector<NewJson> members) {
    return {kind, add_to_list(json, kind, {object("", std::move(members))})};
}

void move_parts(JsonText& json, const Document& document, const Selection& parts, Point by) {
    if (by == Point{}) return;
    const PartObjects objects(json);
    Splices splices;
    for (const PartRef ref : parts) {
        if (is_listed(ref)) splices += shifted(json, objects[ref], *document.find(ref), by);
    }
    json.apply(std::move(splices));
    if (parts.contains(the_spawn)) place_spawn(json, moved(document.find(the_spawn)->box, by));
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
    json.apply(shifted(json, PartObjects(json)[part.ref], part, box.position() - part.box.position()));
    // An entity need not give its size, so a side that stays is not written.
    std::vector<NewJson> sides;
    if (box.width != part.box.width) sides.push_back(number("width", box.width));
    if (box.height != part.box.height) sides.push_back(number("height", box.height));
    json.apply(with_members(json, PartObjects(json)[part.ref], sides));
}

Selection duplicate_parts(JsonText& json, const Document& document, const Selection& parts, Point by) {
    const PartObjects originals(document.json());
    std::map<PartRef, PartRef> original_of;
    for (const PartKind kind : listed_kinds) {
        std::vector<PartRef> refs;
        std::ranges::copy_if(parts, std::back_inserter(refs), [&](PartRef ref) { return ref.kind == kind; });
        std::vector<NewJson> items;
        items.reserve(refs.size());
        for (const PartRef ref : refs) items.push_back(literal("", document.json().source_of(originals[ref])));
        std::int32_t item = add_to_list(json, kind, std::move(items));
        for (const PartRef ref : refs) original_of[{kind, item++}] = ref;
    }
    if (original_of.empty()) throw Refusal("a level has only one spawn");

    const PartObjects objects(json);
    Selection copies;
    Splices splices;
    for (const auto& [copy, original] : original_of) {
        copies.insert(copy);
        splices += shifted(json, objects[copy], *document.find(original), by);
    }
    json.apply(std::move(splices));
    return copies;
}

bool delete_parts(JsonText& json, const Document& document, const Selection& parts) {
    if (std::ranges::none_of(parts, is_listed)) throw Refusal("a level needs its spawn; move it instead");
    const bool unlinked = redirect_links(json, document.level(), parts, "");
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
    return unlinked;
}

void add_stop(JsonText& json, const PlacedPart& part, Point stop) {
    json.apply(with_list_extended(json, PartObjects(json)[part.ref], list("path", {object("", members_of(stop))})));
    const JsonValue traveller = PartObjects(json)[part.ref];
    if (part.ref.kind != PartKind::entity && !traveller.find("speed")) {
        json.apply(appended(json, traveller, {literal("speed", to_string(usual_block_speed))}));
    }
}

void move_stop(JsonText& json, const PlacedPart& part, std::size_t index, Point stop) {
    json.apply(with_members(json, contents_of(*PartObjects(json)[part.ref].find("path")).at(index), members_of(stop)));
}

void remove_stop(JsonText& json, const PlacedPart& part, std::size_t index) {
    const JsonValue traveller = PartObjects(json)[part.ref];
    const JsonValue path = *traveller.find("path");
    const std::uint32_t offset = contents_of(path).at(index).offset();
    if (path.size() > 1) {
        json.apply(without(json, path, [&](JsonValue stop) { return stop.offset() == offset; }));
    } else if (part.ref.kind != PartKind::entity) {
        std::vector<std::string_view> going{"path"};
        for (const KeyFacts& key : keys_of<LiveBlock>()) {
            if (key.needs == "path") going.push_back(key.name);
        }
        json.apply(without_keys(json, traveller, going));
    } else {
        json.apply(without_keys(json, traveller, {"path"}));
    }
}

}  // namespace foothold::editor
