#include "editor/model/reading.hpp"

#include "editor/model/cell_edits.hpp"
#include "editor/model/references.hpp"
#include "formats/level_file.hpp"
#include "formats/map_file.hpp"
#include "formats/theme_file.hpp"
#include "import/room_files.hpp"
#include "level/review.hpp"
#include "text/paths.hpp"

namespace foothold::editor {
namespace {

constexpr Rect bounds_of_nothing{{}, {}, 480_px, 272_px};

bool is_error(const Diagnostic& diagnostic) { return diagnostic.severity == Severity::error; }

[[noreturn]] void refuse_for_error(const Diagnostics& diagnostics) {
    const auto error = std::ranges::find_if(diagnostics, is_error);
    throw Refusal(error == diagnostics.end() ? "this is no level" : error->message);
}

/// The reader keeps a faulty part of a list without a size, and one of a legend as far as it made sense.
template <typename Part>
bool is_unusable(const Part& part) {
    if constexpr (std::same_as<Part, LiveBlock>) {
        if (part.slope && !doubt_about(key_named<LiveBlock>("slope"), part).empty()) return true;
    }
    if constexpr (requires { part.moves(); }) {
        if (part.moves() && part.travel.speed == Speed{}) return true;
    }
    return part.box.width == Length{};
}

/// As `drop_broken_links`, but a lock that waits for its key stays a lock.
void mend_links(Level& level) {
    const std::vector<LiveBlock> blocks = level.live_blocks;
    drop_broken_links(level);
    level.live_blocks = blocks;
}

/// What is sound in a level in Foothold's own format.
struct Remains {
    Draft draft;
    std::vector<std::string> faults;
};

std::optional<Remains> remains_of(const LevelRequest& request, const JsonText& json, const LevelDefaults& defaults,
                                  const FileSource& files) {
    Reporter reporter;
    // Of a list that is given twice, nobody could say which to edit.
    if (json.root().is(JsonKind::object)) check_unique_keys(json.root(), reporter);
    if (reporter.error_count() > 0) return std::nullopt;
    RoomFiles rooms(request, json.text().size(), files);
    std::optional<Draft> draft = read_unreviewed(json.text(), defaults, reporter, rooms.source());
    if (!draft) return std::nullopt;

    Level& level = draft->level;
    const auto drop = [](auto&... lists) {
        return (std::erase_if(lists, [](const auto& part) { return is_unusable(part); }) + ...);
    };
    const bool dropped = drop(level.blocks, level.live_blocks, level.triggers, level.entities) > 0;
    if ((dropped && !json.root().find("bounds")) || level.bounds.width == Length{} || level.bounds.height == Length{}) {
        const std::optional<Rect> extent = grid_of(json, draft->defaults.kinds).extent();
        const Rect parts = draft->has_spawn ? box_around_everything(level)
                                            : box_around_parts(level).value_or(extent.value_or(bounds_of_nothing));
        level.bounds = hull(parts, extent.value_or(parts));
    }
    if (!draft->has_spawn) level.spawn = level.bounds.position();
    mend_links(level);
    settle_theme(level.theme, request.file, files, reporter);
    for (Room& room : level.rooms) settle_theme(room.theme, request.file, files, reporter);
    settle_unchanging_blocks(level, true);

    Remains remains{std::move(*draft), {}};
    for (const Diagnostic& diagnostic : reporter.diagnostics("", json.text())) {
        if (is_error(diagnostic)) remains.faults.push_back(diagnostic.message);
    }
    return remains;
}

void note_faulty_spawn(Remains& remains) {
    if (!remains.draft.has_spawn) {
        remains.faults.emplace_back("the level would have no spawn");
        return;
    }
    for (const Finding& finding : settle_spawn(remains.draft.level)) {
        if (finding.severity == Severity::error) remains.faults.push_back(finding.message);
    }
}

/// The first room of `whole` that is `file`.
const Room* room_that_is(const LevelRequest& wanted, const Level& whole, const LevelSource& source,
                         const FileSource& files) {
    for (const Room& room : whole.rooms) {
        if (room.file.empty()) continue;
        const LevelRequest named = follow_reference({file_with(source, room.origin)}, room.file, files);
        if (is_same_file(map_of(named.file), map_of(wanted.file)) &&
            (named.level.empty() || named.level == wanted.level))
            return &room;
    }
    return nullptr;
}

void join_host(Reading& reading, const Subject& subject, std::optional<Level> whole, const LevelDefaults& of_host,
               const FileSource& files) {
    try {
        if (!whole) {
            std::optional<Remains> remains = remains_of({*subject.host}, JsonText(reading.source.text), of_host, files);
            if (remains) whole = std::move(remains->draft.level);
        }
    } catch (const Refusal&) {
        whole.reset();
    }
    const Room* room = whole ? room_that_is(subject.request, *whole, reading.source, files) : nullptr;
    if (room == nullptr) {
        for (Diagnostic& diagnostic : reading.diagnostics) diagnostic.place.reset();
        return;
    }
    reading.place = room->box.position() - reading.level.bounds.position();
    reading.level.theme = theme_of(*whole, room);
    reading.level.tuning = whole->tuning;
    reading.whole = std::move(whole);
}

/// Lists the parts that the level was read without, where their text says, and points their errors at them.
void add_faulty_parts(Reading& reading, const std::filesystem::path& file) {
    const std::vector<PlacedPart> faulty = parts_missing_from(reading.parts, reading.json);
    const PartObjects objects(reading.json);
    Reporter ends;
    for (const PlacedPart& part : faulty) {
        for (const std::uint32_t offset : {objects[part.ref].offset(), objects[part.ref].end_offset()})
            ends.add({Severity::warning, offset, "", moved(part.box, reading.place)});
    }
    const Diagnostics spans = ends.diagnostics("", reading.json.text());
    const auto position = [](const Diagnostic& it) { return std::pair(it.line, it.column); };
    for (Diagnostic& error : reading.diagnostics) {
        if (error.place || !is_same_file(path_from_utf8(error.file), file)) continue;
        for (std::size_t at = 0; at + 1 < spans.size(); at += 2) {
            if (position(spans[at]) <= position(error) && position(error) < position(spans[at + 1]))
                error.place = spans[at].place;
        }
    }
    reading.parts.insert(reading.parts.end(), faulty.begin(), faulty.end());
}

LevelDefaults defaults_of(const Subject& subject, const LoadedLevel& loaded) {
    const auto as_room = loaded.room_defaults.find(normal_path(map_of(subject.request.file)));
    if (subject.host && as_room != loaded.room_defaults.end()) return as_room->second;
    return subject.defaults.value_or(loaded.pack.defaults);
}

NamedKinds kinds_within(const JsonText& json, const Subject& subject, NamedKinds kinds) {
    Reporter already_reported;
    // The file of an LDtk project also has kinds for all of its levels.
    if (!subject.request.level.empty()) kinds = kinds.with_those_of(JsonText(json.text()).root(), already_reported);
    return kinds.with_those_of(json.root(), already_reported);
}

void note_kinds_of_parts(Reading& reading) {
    const PartObjects objects(reading.json);
    for (PlacedPart& part : reading.parts) {
        const SharedKind kind = is_listed(part.ref) ? reading.kinds.of_part(objects[part.ref]) : nullptr;
        if (!kind || !kind->is_sound || list_of(*kind) != part.ref.kind) continue;
        part.named_kind = kind;
        part.type = kind->type();
    }
}

}  // namespace

Reading read_for_editing(const Subject& subject, JsonText json, const FileSource& files) {
    const LevelRequest& request = subject.request;
    const bool is_map = map_of(request.file) != request.file && files.exists(map_of(request.file));
    if (!is_map && importing::format_of(json.text()) != importing::FileFormat::native)
        throw Refusal("this is a Tiled or LDtk file, which Foothold never writes");

    const FileSource edited = files.with(request.file, json.text());
    LoadedLevel loaded = subject.defaults ? load_level(request, *subject.defaults, edited)
                                          : load_level(subject.host ? LevelRequest{*subject.host} : request, edited);
    std::erase_if(loaded.files, [&](const auto& file) { return is_same_file(file, request.file); });
    std::erase_if(loaded.diagnostics, [](const Diagnostic& it) { return it.severity == Severity::note; });
    std::ranges::stable_partition(loaded.diagnostics, is_error);
    Reading reading{.json = std::move(json),
                    .diagnostics = std::move(loaded.diagnostics),
                    .source = std::move(loaded.source),
                    .other_files = std::move(loaded.files),
                    .defaults = defaults_of(subject, loaded)};
    reading.kinds = kinds_within(reading.json, subject, reading.defaults.kinds);

    bool has_spawn = true;
    if (loaded.level && !subject.host) {
        reading.level = std::move(*loaded.level);
        reading.roles = list_roles(loaded.reading);
    } else if (is_map) {
        if (!subject.host) refuse_for_error(reading.diagnostics);
        LoadedLevel room = load_level({map_of(request.file), request.level, {}, true}, reading.defaults, edited);
        if (!room.level) refuse_for_error(reading.diagnostics);
        has_spawn = room.level->spawn_origin.offset > 0;
        reading.level = std::move(*room.level);
        reading.roles = list_roles(room.reading);
    } else {
        std::optional<Remains> remains = remains_of(request, reading.json, reading.defaults, edited);
        if (!remains) refuse_for_error(reading.diagnostics);
        if (!subject.host) note_faulty_spawn(*remains);
        has_spawn = remains->draft.has_spawn;
        reading.level = std::move(remains->draft.level);
        reading.faults = std::move(remains->faults);
    }
    if (subject.host) join_host(reading, subject, std::move(loaded.level), loaded.pack.defaults, edited);

    reading.grid = grid_of(reading.json, reading.kinds);
    reading.tools = tools_with(reading.kinds, reading.grid);
    reading.parts = placed_parts(reading.level);
    if (!has_spawn) std::erase_if(reading.parts, [](const PlacedPart& part) { return part.ref == the_spawn; });
    if (has_errors(reading.diagnostics)) add_faulty_parts(reading, request.file);
    if (!reading.kinds.empty()) note_kinds_of_parts(reading);
    std::ranges::move(placed_cells(reading.grid), std::back_inserter(reading.parts));
    std::ranges::sort(reading.parts, {}, &PlacedPart::ref);
    return reading;
}

}  // namespace foothold::editor
