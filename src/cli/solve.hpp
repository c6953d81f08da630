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

/// Searches from the spawn, with progress on a terminal. Ctrl+C ends it with the answer so far.
Solution solve_in_terminal(const World& world, SolveOptions options);

/// The answer in a few lines, each after the first indented by two spaces.
std::string describe_solution(const Solution& solution, const SolveOptions& options);

}  // namespace foothold
