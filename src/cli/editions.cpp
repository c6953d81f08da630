#include "game/editions.hpp"

#include "cli/commands.hpp"
#include "formats/replay_file.hpp"
#include "game/disk.hpp"

namespace foothold {
namespace {

std::optional<Edition> earlier_edition(const LevelRequest& level, std::uint64_t wanted) {
    for (const LevelRequest& request : EditionIndex().editions_of(level)) {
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
