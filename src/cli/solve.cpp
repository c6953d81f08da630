#include "cli/solve.hpp"

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/level_files.hpp"
#include "formats/replay_file.hpp"
#include "game/disk.hpp"
#include "game/door_finder.hpp"
#include "game/editions.hpp"
#include "game/pack.hpp"
#include "platform/operating_system.hpp"
#include "studio/records.hpp"
#include "text/wording.hpp"

namespace foothold {
namespace {

constexpr int progress_width = 72;

std::string never_reached(const Level& level, const Solution& solution, std::string_view noun) {
    std::vector<Rect> boxes;
    const auto add = [&](const auto& part) {
        if (name_of(part.type) == noun) boxes.push_back(part.box);
    };
    for (const PartRef part : solution.unreached)
        part.list == Subject::entity ? add(level.entities[part.index]) : add(level.triggers[part.index]);
    constexpr std::size_t most_listed = 12;
    if (boxes.empty()) return "";
    std::string line = fmt::format("  never reached {}:", counted(boxes.size(), noun));
    for (std::size_t at = 0; at < std::min(boxes.size(), most_listed); ++at)
        line += " " + rounded_place(boxes[at].position());
    return line + (boxes.size() > most_listed ? " ...\n" : "\n");
}

std::string name_of_finish(const Trigger& finish) {
    return finish.type == TriggerType::door ? "the door to " + printable(in_backticks(finish.to)) : "the goal";
}

/// Whoever sees a door beside the spawn would wonder why there is no route.
std::string doors_not_counted(const Level& level, const std::vector<std::size_t>& dead_ends) {
    constexpr std::size_t most_listed = 6;
    if (dead_ends.empty()) return "";
    std::vector<std::string> targets;
    targets.reserve(dead_ends.size());
    for (const std::size_t door : dead_ends) targets.push_back(printable(in_backticks(level.triggers[door].to)));
    return fmt::format("  a door that leads back, or to a missing file, is no finish: {}\n",
                       listed(targets, most_listed));
}

/// Prints what came of it, and returns the status for that.
ExitStatus renew_record(RecordWriter& records, const CheckedLevel& level, SolveOptions options) {
    using Result = RenewedRecord::Result;
    print_diagnostics(level.loaded.diagnostics);
    const RenewedRecord record = records.renew(level, options_in_terminal(options));
    clear_progress();
    print_diagnostics(record.faults);
    if (record.result == Result::failed || record.result == Result::cancelled) return ExitStatus::failure;
    if (record.result == Result::no_route) {
        options.dead_ends = level.dead_ends;
        fmt::print("{}: {}", shown_name(level.request),
                   describe_solution(level.world->level(), record.solution, options));
        return ExitStatus::no_route;
    }
    fmt::print("{}: {} ({:.1f} s); {} {}\n", shown_name(level.request),
               counted(static_cast<std::size_t>(record.ticks), "tick"),
               static_cast<double>(record.ticks) / ticks_per_second,
               record.result == Result::written ? "wrote" : "no faster route was found, so it keeps",
               printable(to_utf8(record_file_of(level.request))));
    return ExitStatus::done;
}

ExitStatus write_records(const SolveArguments& arguments, const std::filesystem::path& folder) {
    if (arguments.options.style != RouteStyle::fastest) {
        report(Severity::error, folder,
               "this is a folder, not a level; name a level, or add `--fastest` to write all of a pack's records");
        return ExitStatus::failure;
    }
    if (arguments.output || arguments.picture)
        return complain(ExitStatus::wrong_usage, "-o and --picture are for one level; a pack's go to its `records`");
    std::optional<Pack> pack = reported(load_pack(folder));
    if (!pack) return ExitStatus::failure;
    for (LevelRequest& level : pack->levels) level.solid = arguments.level.solid;

    const LevelGraph game = levels_of_game(*pack);
    RecordWriter records{NamedPaths(folder)};
    std::set<ExitStatus> statuses;
    for (const CheckedLevel* level : game.unchecked()) {
        statuses.insert(renew_record(records, *level, arguments.options));
        std::fflush(stdout);
        if (stop_requested()) return complain(ExitStatus::failure, "interrupted before every record was written");
    }
    statuses.erase(ExitStatus::done);
    return statuses.empty() ? ExitStatus::done : *statuses.begin();
}

}  // namespace

SolveOptions options_in_terminal(SolveOptions options) {
    catch_stop_signals();
    options.cancelled = stop_requested;
    if (!is_terminal(stderr)) return options;
    options.on_progress = [most = options.seconds](const SolveProgress& progress) {
        const std::string line =
            fmt::format("searching: {:.0f} of at most {:g} s; Ctrl+C to stop", progress.seconds, most);
        fmt::print(stderr, "\r{:<{}}", line, progress_width);
    };
    return options;
}

void clear_progress() {
    if (is_terminal(stderr)) fmt::print(stderr, "\r{:<{}}\r", "", progress_width);
}

Solution solve_in_terminal(const World& world, const SolveOptions& options) {
    Solution solution = solve(world, initial_state(world), options_in_terminal(options));
    clear_progress();
    return solution;
}

std::string_view why_it_ended(Ending ending) {
    switch (ending) {
        case Ending::out_of_time: return "time ran out; --seconds gives it more";
        case Ending::out_of_memory: return "it reached its memory limit";
        case Ending::cancelled: return "it was interrupted";
        case Ending::answered: break;
    }
    return "there was nothing left to try";
}

std::string rounded_place(Point point) {
    return fmt::format("({:.0f}, {:.0f})", point.x.to_double(), point.y.to_double());
}

std::string describe_solution(const Level& level, const Solution& solution, const SolveOptions& options) {
    if (solution.verdict == Verdict::impossible)
        return fmt::format("impossible: {}\n", solution.reason) + doors_not_counted(level, options.dead_ends);

    const std::string effort = fmt::format("searched for {:.2f} s", solution.effort.seconds);
    if (solution.verdict == Verdict::solved) {
        const std::size_t ticks = solution.route.size() - 1;
        return fmt::format("solved{}: {} in {} ({:.1f} s)\n  {} of keys, the shortest held for {}; {}\n",
                           options.all_coins ? " with every coin" : "",
                           name_of_finish(level.triggers.at(solution.finish.value())), counted(ticks, "tick"),
                           static_cast<double>(ticks) / ticks_per_second, counted(solution.keys.runs().size(), "run"),
                           counted(static_cast<std::size_t>(solution.shortest_hold), "tick"), effort);
    }
    std::string text = solution.verdict == Verdict::exhausted
                           ? "no route found: exhausted, with nothing left to try\n"
                           : "no route found: unknown, which does not prove that there is none\n";
    if (const std::optional<Approach>& closest = solution.closest) {
        text += fmt::format("  closest: {:.1f} px from {}, with the player at {}\n", closest->distance.to_double(),
                            closest->aim_name, rounded_place(closest->position));
    }
    text += doors_not_counted(level, options.dead_ends);
    text += never_reached(level, solution, "coin");
    text += never_reached(level, solution, "checkpoint");
    const std::string holds =
        options.min_hold > 1 ? fmt::format(" with holds of {} ticks or more", options.min_hold) : "";
    return text + fmt::format("  {}{}, until {}\n", effort, holds, why_it_ended(solution.ending));
}

ExitStatus run(const SolveArguments& arguments) {
    const std::filesystem::path folder = pack_folder_named(arguments.level.request().file);
    if (!folder.empty()) return write_records(arguments, folder);
    std::optional<Level> level = load_and_report(
        arguments.level, {{Output::Kind::replay, arguments.output}, {Output::Kind::picture, arguments.picture}});
    if (!level) return ExitStatus::failure;
    const auto world = std::make_shared<const World>(std::move(*level));

    SolveOptions options = arguments.options;
    options.dead_ends = DoorFinder().dead_ends(world->level(), arguments.level.request());
    const Solution solution = solve_in_terminal(*world, options);
    fmt::print("{}: {}", printable(arguments.level.file), describe_solution(world->level(), solution, options));
    const bool solved = solution.verdict == Verdict::solved;
    const bool saved =
        solved && arguments.output &&
        write_or_report(path_from_utf8(*arguments.output), write_replay(record_replay(*world, {solution.keys})));
    // A route that could not be saved is not lost.
    if (solved && !saved) fmt::print("  keys: {}\n", to_string(solution.keys));
    if (arguments.picture &&
        !write_picture(*arguments.picture, picture_of(world, &solution, theme_around(arguments.level.request().file))))
        return ExitStatus::failure;
    if (!solved) return ExitStatus::no_route;
    return saved || !arguments.output ? ExitStatus::done : ExitStatus::failure;
}

}  // namespace foothold
