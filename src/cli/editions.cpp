#include <algorithm>

#include "cli/commands.hpp"
#include "formats/replay_file.hpp"
#include "game/disk.hpp"
#include "platform/files.hpp"

// When a level's play changes, its old edition is kept as earlier/NAME.json or earlier/NAME.ANYTHING.json.

namespace foothold {
namespace {

std::optional<Edition> earlier_edition(const LevelRequest& level, std::uint64_t wanted) {
    std::vector<std::filesystem::path> files = files_in(level.file.parent_path() / "earlier");
    std::ranges::sort(files);
    for (const std::filesystem::path& file : files) {
        if (!to_utf8(file.filename()).starts_with(to_utf8(level.file.stem()) + ".")) continue;
        const LevelRequest request{file, level.level, level.solid};
        std::optional<Level> edition = load_level(request, disk()).level;
        if (edition && fingerprint(*edition) == wanted)
            return Edition{request, std::make_shared<const World>(std::move(*edition))};
    }
    return std::nullopt;
}

}  // namespace

std::optional<Replay> load_replay_for(Edition& level, const std::string& file) {
    std::optional<Edition> earlier;
    std::optional<Replay> replay =
        reported(load_replay_for(*level.world, path_from_utf8(file), disk(), [&](std::uint64_t wanted) -> const World* {
            earlier = earlier_edition(level.request, wanted);
            return earlier ? earlier->world.get() : nullptr;
        }));
    if (!replay || !earlier) return replay;
    level = std::move(*earlier);
    print_diagnostics({file_diagnostic(
        Severity::note, file,
        "this was recorded on an earlier edition of the level, and plays on that: " + to_utf8(level.request.file))});
    return replay;
}

}  // namespace foothold
