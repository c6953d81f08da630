#include "formats/rooms.hpp"

#include "formats/part_readers.hpp"
#include "level/joining.hpp"

namespace foothold {
namespace {

std::optional<Room> read_room(JsonValue item, Reporter& reporter) {
    if (!expect_kind(item, JsonKind::object, "a room", reporter)) return std::nullopt;
    Fields fields(item, "a room", reporter);
    Room room;
    read_keys(fields, room);
    if (room.file.empty() && fields.ok()) {
        fields.require({"width", "height"});
        check_edges(room.box, item.offset(), reporter);
    }
    for (const std::string_view side : {"width", "height"}) {
        if (const auto given = item.find(side); given && !room.file.empty()) {
            reporter.warning(given->key_offset(),
                             in_backticks(side) + " is ignored, as the `file`'s bounds give the size; remove it");
        }
    }
    const bool is_sound = fields.ok();
    fields.finish();
    return is_sound ? std::optional(room) : std::nullopt;
}

/// The limit that the level would be past with one more room, which holds `other`; or nothing.
std::string limit_passed(const Level& level, const Level& other, Point by) {
    const auto blocks = [](const Level& it) { return it.blocks.size() + it.live_blocks.size() + it.slopes.size(); };
    if (level.rooms.size() + other.rooms.size() >= max_rooms) return "10,000 rooms";
    if (blocks(level) + blocks(other) > max_blocks) return "2,000,000 blocks";
    if (level.triggers.size() + other.triggers.size() > max_other_parts) return "100,000 triggers";
    if (level.entities.size() + other.entities.size() > max_other_parts) return "100,000 entities";
    if (level.scenery.pieces.size() + other.scenery.pieces.size() > max_scenery_pieces) return "4,000,000 tiles";
    Rect reach = moved(hull(other.bounds, box_around_parts(other).value_or(other.bounds)), by);
    for (const Trigger& door : other.triggers) {
        if (door.offset) reach = hull(reach, rect_at(*door.offset - by, {}));
    }
    return contains(padded({}, max_coordinate), reach) ? "" : "10,000,000 px from the origin";
}

std::string folder_of(const std::string& file) { return file.substr(0, file.find_last_of("/\\") + 1); }

void take_spawn(Draft& draft, const Level& other, Point by) {
    Level& level = draft.level;
    if (!draft.has_player) level.tuning = other.tuning;
    const Rect box = rect_at(other.spawn + by, other.tuning.size());
    level.spawn = standing_in(box, level.tuning.size());
    level.spawn_origin = other.spawn_origin;
    draft.has_spawn = true;
}

void add_file(Draft& draft, Room room, const Draft& file) {
    Level& level = draft.level;
    const Point by = room.box.position();
    room.box = moved(file.level.bounds, by);
    if (room.theme.name.empty()) room.theme = seen_from_outside(file.level.theme, folder_of(room.file));
    room.has_scenery = file.level.rooms.empty() && !file.level.scenery.pieces.empty();
    level.rooms.push_back(room);

    const std::size_t first_within = level.rooms.size();
    add_parts(level, file.level, by, folder_of(room.file));
    for (Room& within : std::span(level.rooms).subspan(first_within)) {
        if (within.theme.name.empty()) within.theme = room.theme;
    }
    if (!draft.has_spawn && file.has_spawn) take_spawn(draft, file.level, by);
}

}  // namespace

bool add_room(Draft& draft, const Room& room, const Draft& file, std::uint32_t offset, Reporter& reporter) {
    if (const std::string limit = limit_passed(draft.level, file.level, room.box.position()); !limit.empty()) {
        reporter.error(offset, "with this room the level is past the limit of " + limit);
        return false;
    }
    room.file.empty() ? draft.level.rooms.push_back(room) : add_file(draft, room, file);
    return true;
}

bool read_rooms(JsonValue list, std::uint32_t start, const RoomSource& source, Draft& draft, Reporter& reporter) {
    static const Draft only_an_area;
    bool is_whole = true;
    std::int32_t index = -1;
    for (const JsonValue item : list) {
        ++index;
        std::optional<Room> room = read_room(item, reporter);
        const Draft* file = room ? &only_an_area : nullptr;
        if (room && !room->file.empty()) file = source(room->file, item.find("file")->offset(), draft, reporter);
        is_whole = is_whole && file != nullptr;
        if (file == nullptr) continue;

        room->origin = {start + item.offset(), start == 0 ? index : -1};
        room->theme.offset = start + item.find("theme").value_or(item).offset();
        if (!add_room(draft, *room, *file, item.offset(), reporter)) return false;
    }
    return is_whole;
}

}  // namespace foothold
