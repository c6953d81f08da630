#include "import/load_level.hpp"

#include <map>

#include "formats/level_file.hpp"
#include "formats/map_file.hpp"
#include "import/room_files.hpp"

namespace foothold {
namespace {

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

LoadedLevel load_native(std::string text, const LevelRequest& request, const FileSource& files) {
    RoomFiles rooms(request, text.size(), files);
    Reporter reporter;
    LoadedLevel loaded{read_level_with_rooms(text, reporter, rooms.source()), {}, {request.file}};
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

}  // namespace

LoadedLevel load_level(const LevelRequest& request, const FileSource& files) {
    if (const std::filesystem::path map = map_of(request.file); map != request.file && files.exists(map))
        return load_level({map, request.level, request.solid}, files);
    LoadedLevel loaded{std::nullopt, {}, {request.file}};
    std::optional<std::string> text = read_text(request.file, files, loaded.diagnostics);
    if (!text) return loaded;
    if (const auto format = importing::format_of(*text); format != importing::FileFormat::native) {
        return importing::import_level(format, std::move(*text), request, files);
    }
    return load_native(std::move(*text), request, files);
}

Diagnostics LevelSource::locate(std::vector<Finding> findings) const {
    Reporter reporter;
    reporter.add(std::move(findings));
    return reporter.diagnostics(to_utf8(file), text, rooms);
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
