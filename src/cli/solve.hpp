#pragma once

#include "cli/command.hpp"
#include "solver/solver.hpp"

namespace foothold {

struct SolveArguments {
    LevelArguments level;
    std::optional<std::string> output;
    std::optional<std::string> picture;
    SolveOptions options;
};

ExitStatus run(const SolveArguments& arguments);

/// Adds progress on a terminal, and Ctrl+C for the answer so far.
SolveOptions options_in_terminal(SolveOptions options);
/// Takes the line of progress away again.
void clear_progress();

/// Searches from the spawn, with those options.
Solution solve_in_terminal(const World& world, const SolveOptions& options);

/// The answer in a few lines, each after the first indented by two spaces.
std::string describe_solution(const Level& level, const Solution& solution, const SolveOptions& options);
/// As in "until time ran out".
std::string_view why_it_ended(Ending ending);
/// As in "(208, 162)".
std::string rounded_place(Point point);

}  // namespace foothold
