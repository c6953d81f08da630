#include "import/load_level.hpp"

#include <map>

#include "formats/grid.hpp"
#include "formats/level_file.hpp"
#include "formats/map_file.hpp"
#include "formats/theme_file.hpp"
#include "import/room_files.hpp"

namespace foothold {
namespace {

Origin origin_near(const Level& level, const Rect& place) {
    const auto distance_to = [&](const Rect& box) {
        const Point gap = gap_between(box, place);
        return gap.x + gap.y;
    };
    Origin nearest = level.spawn_origin;
    Length least = distance_to(rect_at(level.spawn, level.tuning.size()));
    const auto consider = [&](const auto& parts) {
        for (const auto& part : parts) {
            if (distance_to(part.box) >= least) continue;
            least = distance_to(part.box);
            nearest = part.origin;
        }
    };
    std::apply([&](const auto&... lists) { (consider(lists), ...); },
               std::tie(level.triggers, level.live_blocks, level.slopes, level.blocks, level.entities));
    return nearest;
}

void check_doors(const Level& level, const LevelRequest& request, const FileSource& files, Reporter& reporter) {
    std::map<std::string_view, bool> exists;
    for (const Trigger& door : level.triggers) {
        if (door.to.empty()) continue;
        const auto [known, is_new] = exists.try_emplace(door.to);
        if (is_new) known->second = files.exists(follow_reference(request, door.to, files).file);
        if (known->second) continue;
        reporter.add({Severity::warning, door.origin.offset,
                      "this door leads `to` " + in_backticks(door.to) +
                          ", but there is no such file; the path is relative to this level",
                      door.box});
    }
}

LoadedLevel load_native(std::string text, const LevelRequest& request, const LevelDefaults& defaults,
                        const FileSource& files) {
    RoomFiles rooms(request, text.size(), files);
    Reporter reporter;
    LoadedLevel loaded{read_level_with_rooms(text, defaults, reporter, rooms.source()), {}, {request.file}};
    if (loaded.level) check_doors(*loaded.level, request, files, reporter);
    if (!request.solid.empty() && !rooms.has_map())
        reporter.warning(0, "`--solid` is ignored: it is for Tiled and LDtk files");
    if (!request.level.empty()) reporter.warning(0, "`--level` is ignored: it is for LDtk projects");
    loaded.source = {request.file, std::move(text)};
    rooms.hand_over(loaded);
    std::ranges::move(reporter.diagnostics(to_utf8(request.file), loaded.source.text, loaded.source.rooms),
                      std::back_inserter(loaded.diagnostics));
    return loaded;
}

LoadedLevel load_any(const LevelRequest& request, const LevelDefaults& defaults, const FileSource& files) {
    LoadedLevel loaded{std::nullopt, {}, {request.file}};
    std::optional<std::string> text = read_text(request.file, files, loaded.diagnostics);
    if (!text) return loaded;
    if (const std::string fault = importing::fault_in_start(request.file, *text); !fault.empty()) {
        loaded.diagnostics.push_back(file_diagnostic(Severity::error, to_utf8(request.file), fault));
        return loaded;
    }
    if (const auto format = importing::format_of(*text); format != importing::FileFormat::native) {
        return importing::import_level(format, std::move(*text), request, defaults, files);
    }
    return load_native(std::move(*text), request, defaults, files);
}

void settle_themes(LoadedLevel& loaded, const std::filesystem::path& file, const FileSource& files) {
    Reporter reporter;
    // Rooms that took their theme from one place get one message.
    std::map<std::pair<std::string, std::uint32_t>, Theme> settled;
    const auto settle = [&](Theme& theme) {
        const auto [known, is_new] = settled.try_emplace({theme.name, theme.offset}, theme);
        if (is_new) settle_theme(known->second, file, files, reporter);
        theme = known->second;
        // One that is there is watched by whoever draws it.
        if (is_new && theme.name.empty() && !theme.folder.empty()) loaded.files.push_back(theme.folder / "theme.json");
    };
    settle(loaded.level->theme);
    for (Room& room : loaded.level->rooms) settle(room.theme);
    const LevelSource& source = loaded.source;
    std::ranges::move(reporter.diagnostics(to_utf8(source.file), source.text, source.rooms),
                      std::back_inserter(loaded.diagnostics));
}

}  // namespace

LoadedLevel load_level(const LevelRequest& request, const FileSource& files) {
    PackDefaults pack = pack_defaults_for(request.file, files);
    LoadedLevel loaded = load_level(request, pack.defaults, files);
    if (!pack.file.empty()) loaded.files.push_back(pack.file);
    if (!pack.errors.empty()) {
        // What seems wrong with the level may well follow from these.
        loaded.diagnostics = pack.errors;
        loaded.level.reset();
    }
    loaded.pack = std::move(pack);
    return loaded;
}

LoadedLevel load_level(const LevelRequest& request, const LevelDefaults& defaults, const FileSource& files) {
    if (const std::filesystem::path map = map_of(request.file); map != request.file && files.exists(map))
        return load_level({map, request.level, request.solid}, defaults, files);
    LoadedLevel loaded = load_any(request, defaults, files);
    if (loaded.level) settle_themes(loaded, request.file, files);
    return loaded;
}

Diagnostics LevelSource::locate(std::vector<Finding> findings) const {
    Reporter reporter;
    reporter.add(std::move(findings));
    return reporter.diagnostics(to_utf8(file), text, rooms);
}

std::uint32_t LevelSource::offset_of(const Rect& place, const Level& level) const {
    const Point middle = place.centre();
    const auto row = std::ranges::find_if(level.grid_rows, [&](const GridRow& it) { return holds(it.box, middle); });
    if (row == level.grid_rows.end()) return origin_near(level, place).offset;
    const SourceText* room = nullptr;
    for (const SourceText& it : rooms) {
        if (it.start <= row->origin.offset) room = &it;
    }
    const std::uint32_t start = room != nullptr ? room->start : 0;
    const auto column = static_cast<std::size_t>((middle.x - row->box.x).units() / row->box.height.units());
    return start + offset_after_cells(room != nullptr ? room->text : text, row->origin.offset - start, column);
}

LevelRequest follow_reference(const LevelRequest& from, std::string_view to, const FileSource& files) {
    // A file's own name may have a `#` in it.
    const std::filesystem::path whole = resolve_relative(from.file, to);
    const std::size_t mark = to.rfind('#');
    if (mark == std::string_view::npos || files.exists(whole)) return {whole, {}, from.solid};
    return {mark == 0 ? from.file : resolve_relative(from.file, to.substr(0, mark)), std::string(to.substr(mark + 1)),
            from.solid};
}

}  // namespace foothold
