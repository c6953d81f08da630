#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/outputs.hpp"
#include "import/load_level.hpp"
#include "sim/replay.hpp"
#include "text/counting.hpp"

// What the subcommands share.

namespace foothold {

enum class ExitStatus { done = 0, failure = 1, wrong_usage = 2, no_route = 3, findings = 4, incomplete = 5 };

/// LEVEL with `--level` and `--solid`.
struct LevelArguments {
    std::string file;
    std::string level;
    std::vector<std::string> solid;

    [[nodiscard]] LevelRequest request() const { return {path_from_utf8(file), level, solid}; }
};

/// A file that a command may be asked to write.
struct Output {
    using Kind = FileKind;

    Kind kind;
    std::optional<std::string> file;
};

/// Whether each can be written, and destroys nothing by that. If not, it says why. Call it before any long work.
bool check_outputs(const std::vector<Output>& outputs, OutputSources sources);

/// Loads the level and prints its diagnostics. Nothing if there was an error, or if `check_outputs` refuses.
std::optional<Level> load_and_report(const LevelArguments& arguments, const std::vector<Output>& outputs = {});

/// Prints `foothold: error: message`, and returns `status`.
ExitStatus complain(ExitStatus status, std::string_view message);

struct Edition {
    LevelRequest request;
    std::shared_ptr<const World> world;
};

/// Reads a replay, and refuses it if it would not play as it was recorded. If it was recorded on an edition in
/// `earlier/` beside the level, it says so, and `level` becomes that edition.
std::optional<Replay> load_replay_for(Edition& level, const std::string& file);

}  // namespace foothold
