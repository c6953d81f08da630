#pragma once

#include "cli/command.hpp"
#include "solver/solver.hpp"

namespace foothold {

struct CheckArguments {
    std::vector<std::string> files;
    /// `--level` and `--solid`, for each of the files.
    LevelArguments options;
    bool solve = false;
    /// For each level by itself.
    SolveOptions search;
};

ExitStatus run(const CheckArguments& arguments);

}  // namespace foothold
