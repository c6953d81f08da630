#include "fit/fit.hpp"

#include <map>

#include "fit/fitting.hpp"
#include "formats/map_file.hpp"
#include "sim/step.hpp"

namespace foothold {
namespace {

/// The map is loaded many times, and measuring a picture decodes it.
FileSource measuring_once(FileSource files) {
    const auto known = std::make_shared<std::map<std::filesystem::path, std::pair<int, int>>>();
    files.measure = [known, measure = files.measure](const std::filesystem::path& file) {
        const auto found = known->find(file);
        return found != known->end() ? found->second : known->emplace(file, measure(file)).first->second;
    };
    return files;
}

}  // namespace

Fit fit_map(const LevelRequest& map, const FileSource& files, const SolveOptions& limits, const DoorWays& ways) {
    const LevelRequest request{map_of(map.file), map.level, map.solid};
    const FileSource source = measuring_once(files);
    Fit result{map_file_of(request.file)};
    LoadedLevel loaded = load_level(request, source);
    if (loaded.level && !loaded.imported) {
        loaded.diagnostics = {file_diagnostic(
            Severity::error, to_utf8(map.file),
            "this is a Foothold level, which leaves nothing to fit; `fit` is for Tiled and LDtk files")};
    }
    if (has_errors(loaded.diagnostics)) {
        result.errors = std::move(loaded.diagnostics);
        return result;
    }
    if (files.exists(result.file)) result.before = files.read(result.file);
    const std::string bytes = result.before.value_or(std::string(blank_map_file));

    fit::Fitting fitting(request, source, limits, ways, decode_text(bytes), std::move(loaded), result);
    const fit::Version first = fitting.now();
    settle_floor_and_start(fitting);
    settle_finish(fitting);
    result.finishes = settle_reach(fitting);
    result.guesses = guesses_in(fitting.now(), first);
    if (!result.choices.empty()) result.after = encode_text(fitting.now().json.text(), encoding_of(bytes));
    return result;
}

std::string why_unplayable(const Level& level, const std::vector<std::size_t>& dead_ends,
                           const std::function<bool()>& cancelled) {
    constexpr double search_seconds = 1.5;
    const Exploration reach =
        fit::scout(level, {.dead_ends = dead_ends, .cancelled = cancelled}, fit::Scouting::until_finish);
    if (reach.finishes || !reach.complete) return "";
    if (reach.footholds.empty()) return "the player finds nothing to stand on from the start";
    if (std::ranges::none_of(level.triggers, &Trigger::ends_level)) return "it has no goal";
    const World world(level);
    const Solution solution =
        solve(world, initial_state(world), {.seconds = search_seconds, .dead_ends = dead_ends, .cancelled = cancelled});
    return solution.verdict == Verdict::solved ? "" : "no way to its goal is found";
}

}  // namespace foothold
