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

/// The doors of the level that `request` names whose files are missing, by index among its triggers.
std::vector<std::size_t> doors_to_nothing(const Level& level, const LevelRequest& request);

/// Searches from the spawn of the level that `request` names, with progress on a terminal. Ctrl+C ends it with the
/// answer so far.
Solution solve_in_terminal(const World& world, const LevelRequest& request, SolveOptions options);

/// The answer in a few lines, each after the first indented by two spaces.
std::string describe_solution(const Level& level, const Solution& solution, const SolveOptions& options);

}  // namespace foothold
