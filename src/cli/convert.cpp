#include <fmt/core.h>

#include "cli/commands.hpp"
#include "formats/level_file.hpp"
#include "game/disk.hpp"
#include "import/load_level.hpp"

namespace foothold {
namespace {

/// `target` as a path from the folder of `file`; in full if there is none, as between two drives.
std::string path_from(const std::filesystem::path& file, const std::filesystem::path& target) {
    std::error_code error;
    const std::filesystem::path whole = std::filesystem::absolute(target, error);
    const std::filesystem::path relative =
        std::filesystem::relative(whole.parent_path(), std::filesystem::absolute(file, error).parent_path(), error);
    const std::u8string text =
        (relative.empty() ? whole : relative / whole.filename()).lexically_normal().generic_u8string();
    return {text.begin(), text.end()};
}

/// A door's `to` counts from the file that it is written in.
void redirect_doors(Level& level, const LevelRequest& source, const std::filesystem::path& output) {
    for (Trigger& door : level.triggers) {
        if (door.to.empty()) continue;
        const LevelRequest target = follow_reference(source, door.to, disk());
        door.to = path_from(output, target.file) + (target.level.empty() ? "" : "#" + target.level);
    }
}

}  // namespace

ExitStatus run(const ConvertArguments& arguments) {
    const std::filesystem::path output = path_from_utf8(arguments.output);
    LoadedLevel loaded = load_level(arguments.level.request(), disk());
    print_diagnostics(loaded.diagnostics);
    if (!loaded.level || !check_outputs({{Output::Kind::level, arguments.output}}, loaded.files))
        return ExitStatus::failure;

    Level& level = *loaded.level;
    redirect_doors(level, arguments.level.request(), output);
    if (!write_or_report(output, write_level(level))) return ExitStatus::failure;
    if (loaded.imported) {
        report(Severity::note, output, "the map's own art is left behind: this level is drawn in Foothold's theme");
    }
    fmt::print("{}: written; blocks: {}, triggers: {}, entities: {}\n", printable(arguments.output),
               level.blocks.size() + level.live_blocks.size() + level.slopes.size(), level.triggers.size(),
               level.entities.size());
    return ExitStatus::done;
}

}  // namespace foothold
