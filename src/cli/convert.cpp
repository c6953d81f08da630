#include <fmt/format.h>

#include "cli/commands.hpp"
#include "formats/level_file.hpp"
#include "game/disk.hpp"
#include "import/load_level.hpp"
#include "platform/files.hpp"
#include "text/paths.hpp"

namespace foothold {
namespace {

/// `target` as a path from the folder of `file`; in full if there is none, as between two drives.
std::string path_from(const std::filesystem::path& file, const std::filesystem::path& target) {
    const std::filesystem::path folder = real_path(target.parent_path() / ".");
    const std::filesystem::path way = path_between(real_path(file.parent_path() / "."), folder);
    return to_generic_utf8(normal_path((way.empty() ? folder : way) / target.filename()));
}

/// A door's `to` and a theme's folder count from the file that they are written in.
void redirect_paths(Level& level, const LevelRequest& source, const std::filesystem::path& output) {
    const auto redirect = [&](Theme& theme) {
        if (!theme.names_a_folder()) return;
        theme.name = path_from(output, theme.folder);
        if (!theme.names_a_folder()) theme.name.insert(0, "./");
    };
    redirect(level.theme);
    for (Room& room : level.rooms) redirect(room.theme);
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
    if (!loaded.level ||
        !check_outputs({{Output::Kind::level, arguments.output}}, {loaded.files, arguments.level.request()}))
        return ExitStatus::failure;

    Level& level = *loaded.level;
    redirect_paths(level, arguments.level.request(), output);
    if (!write_or_report(output, write_level(level, pack_defaults_for(output, disk()).defaults.player)))
        return ExitStatus::failure;
    if (loaded.imported) {
        report(Severity::note, output, "the map's own art is left behind: this level is drawn in Foothold's theme");
    }
    fmt::print("{}: written; blocks: {}, triggers: {}, entities: {}\n", printable(arguments.output),
               level.blocks.size() + level.live_blocks.size() + level.slopes.size(), level.triggers.size(),
               level.entities.size());
    return ExitStatus::done;
}

}  // namespace foothold
