#include "formats/load_level.hpp"

#include "formats/level_reader.hpp"

namespace foothold {
namespace {

void check_doors(const Level& level, const LevelRequest& request, const FileSource& files, Reporter& reporter) {
    for (const Trigger& door : level.triggers) {
        if (door.to.empty() || files.exists(follow_reference(request, door.to, files).file)) continue;
        reporter.add({Severity::warning, door.origin.offset,
                      "this door leads `to` " + in_backticks(door.to) +
                          ", but there is no such file; the path is relative to this level",
                      door.box});
    }
}

}  // namespace

LoadedLevel load_level(const LevelRequest& request, const FileSource& files) {
    Loaded<Level> loaded = load_file<Level>(request.file, files, [&](std::string_view text, Reporter& reporter) {
        std::optional<Level> level = read_level(text, reporter);
        if (level) check_doors(*level, request, files, reporter);
        return level;
    });
    return {std::move(loaded.value), std::move(loaded.diagnostics), {request.file}};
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
