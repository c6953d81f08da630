#pragma once

#include "cli/command.hpp"

namespace foothold {

struct CheckArguments {
    std::vector<std::string> files;
    /// `--level` and `--solid`, for each of the files.
    LevelArguments options;
};

ExitStatus run(const CheckArguments& arguments);

}  // namespace foothold
