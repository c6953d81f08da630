#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/level_files.hpp"
#include "game/disk.hpp"
#include "game/play/fit_offer.hpp"
#include "platform/operating_system.hpp"

namespace foothold {

ExitStatus run(const FitArguments& arguments) {
    catch_stop_signals();
    DoorFinder doors;
    const Fit fit =
        fit_map(arguments.map.request(), disk(), {.seconds = arguments.limits.seconds, .cancelled = stop_requested},
                doors.ways_from(arguments.map.request()));
    print_diagnostics(fit.errors);
    if (!fit.errors.empty()) return ExitStatus::failure;
    if (stop_requested()) return complain(ExitStatus::failure, "interrupted; nothing was written");

    fmt::print("{}: {}\n", shown_name(arguments.map.request()),
               fit.finishes ? "its goal can be reached" : "no way to a goal was found");
    for (const std::string& choice : fit.choices) fmt::print("  chosen: {}\n", printable(choice));
    for (const std::string& guess : fit.guesses) fmt::print("  guessed: {}\n", printable(guess));
    for (const std::string& doubt : fit.unsettled) fmt::print("  not settled: {}\n", printable(doubt));
    if (!save_fit(fit, NamedPaths(arguments.map.request().file))) return ExitStatus::failure;
    fmt::print("  {}\n", fit.after      ? "written to " + printable(to_utf8(fit.file))
                         : fit.finishes ? "it needs nothing, so nothing is written"
                                        : "nothing is written");
    fmt::print("  {}\n", printable(advice_to_edit(arguments.map.request(), fit)));
    return fit.finishes ? ExitStatus::done : ExitStatus::no_route;
}

}  // namespace foothold
