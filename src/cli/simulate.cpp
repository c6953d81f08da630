#include <cstdio>

#include "cli/commands.hpp"
#include "formats/replay_file.hpp"
#include "game/disk.hpp"

namespace foothold {
namespace {

void print_ticks(Simulation& simulation, const Replay& replay, bool only_last) {
    State& state = simulation.state();
    state = start_of(replay, simulation.world());
    for (const KeyRun& run : replay.keys.runs()) {
        for (Ticks tick = 0; tick < run.ticks && !state.finished; ++tick) {
            const std::span<const Event> events = simulation.advance(run.keys);
            if (!only_last || state.finished || state.tick == replay.keys.ticks()) {
                std::fputs(trace_line(simulation.world(), state, events).c_str(), stdout);
            }
        }
    }
}

}  // namespace

ExitStatus run(const SimulateArguments& arguments) {
    auto keys = parse_key_script(arguments.keys);
    if (const auto* error = std::get_if<KeyScriptError>(&keys)) {
        return complain(ExitStatus::wrong_usage, "in --keys, " + error->message);
    }
    std::optional<Level> level = load_and_report(arguments.level);
    if (!level) return ExitStatus::failure;
    Edition edition{arguments.level.request(), std::make_shared<const World>(std::move(*level))};
    const std::optional<Replay> replay =
        arguments.replay ? load_replay_for(edition, *arguments.replay) : Replay{std::get<KeyScript>(std::move(keys))};
    if (!replay) return ExitStatus::failure;
    Simulation simulation(edition.world);
    print_ticks(simulation, *replay, arguments.last);
    return ExitStatus::done;
}

}  // namespace foothold
