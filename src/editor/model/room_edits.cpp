#include "editor/model/room_edits.hpp"

#include <fmt/format.h>

#include "editor/model/cell_edits.hpp"
#include "editor/model/part_edits.hpp"
#include "editor/model/references.hpp"
#include "text/json_edits.hpp"

namespace foothold::editor {

std::string starter_text(std::string_view name, bool is_room) {
    constexpr std::size_t columns = 30;
    std::vector<std::string> rows(15, std::string(columns, '.'));
    if (!is_room) rows.back().replace(2, 1, "P").replace(columns - 3, 1, "G");
    rows.resize(17, std::string(columns, '#'));
    std::string text = "{\n  \"format\": 1,\n";
    if (!is_room) text += fmt::format("  \"name\": {},\n", json_string(name));
    text += "  \"grid\": {\n    \"rows\": [";
    for (const std::string& row : rows) text += fmt::format("{}\n      \"{}\"", &row == rows.data() ? "" : ",", row);
    return text + "\n    ]\n  }\n}\n";
}

PartRef add_room_file(JsonText& json, const Document& document, const std::filesystem::path& file) {
    const std::vector<Room>& rooms = document.level().rooms;
    const auto rightmost = std::ranges::max_element(rooms, {}, [](const Room& room) { return room.box.right(); });
    const Rect& beside = rooms.empty() ? document.level().bounds : rightmost->box;
    const Point corner{beside.right(), beside.y};

    std::vector<NewJson> members = members_of(corner);
    members.insert(members.begin(), quoted("file", reference_to(file, document.folder())));
    const PartRef room = add_part(json, PartKind::room, std::move(members));
    // The file may have its own corner anywhere.
    const Point landed = document.with_text(json).find(room)->box.position();
    json.apply(shifted(json, PartObjects(json)[room], corner - landed));
    keep_rooms_in_bounds(json, document);
    return room;
}

PartRef reorder_room(JsonText& json, const Document& document, PartRef room, int direction) {
    const PartRef other{PartKind::room, room.item + direction};
    if (document.find(other) == nullptr) return room;
    const PartObjects objects(json);
    json.apply(swapped(json, objects[room], objects[other]));
    return other;
}

void keep_rooms_in_bounds(JsonText& json, const Document& document) {
    if (!json.root().find("bounds")) return;
    const Document changed = document.with_text(json);
    Rect bounds = changed.level().bounds;
    for (const Room& room : changed.level().rooms) bounds = hull(bounds, room.box);
    resize_part(json, *changed.find(the_bounds), bounds);
}

Point pulled_to_rooms(const Document& document, const Selection& moving, Point by, Length pull) {
    const Rect box = moved(document.box_around(moving), by);
    std::optional<Length> across;
    std::optional<Length> down;
    const auto consider = [&](std::optional<Length>& best, std::array<Length, 2> own, std::array<Length, 2> others) {
        for (const Length edge : own) {
            for (const Length other : others) {
                if (abs(other - edge) <= abs(best.value_or(pull))) best = other - edge;
            }
        }
    };
    for (const PlacedPart& room : document.parts()) {
        if (room.ref.kind != PartKind::room || moving.contains(room.ref) || !overlaps(padded(box, pull), room.box))
            continue;
        consider(across, {box.x, box.right()}, {room.box.x, room.box.right()});
        consider(down, {box.y, box.bottom()}, {room.box.y, room.box.bottom()});
    }
    return by + Point{across.value_or(Length{}), down.value_or(Length{})};
}

const PlacedPart* listed_room_at(const Document& document, Point point) {
    const PlacedPart* smallest = nullptr;
    for (const PlacedPart& part : document.parts()) {
        if (part.ref.kind != PartKind::room || !holds(part.box, point)) continue;
        if (smallest == nullptr || Room{part.box}.area() <= Room{smallest->box}.area()) smallest = &part;
    }
    return smallest;
}

std::string file_named_by(const Document& document, PartRef part) {
    if (part.kind == PartKind::cell) {
        const auto* door = std::get_if<Trigger>(&document.grid().legend.at(*document.grid().symbol_at(cell_of(part))));
        return door != nullptr ? *door->to : "";
    }
    if (part.kind != PartKind::room && part.kind != PartKind::trigger) return "";
    const auto name = PartObjects(document.json())[part].find(part.kind == PartKind::room ? "file" : "to");
    return name ? std::string(name->text()) : "";
}

}  // namespace foothold::editor
