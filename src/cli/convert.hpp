#pragma once

#include "cli/command.hpp"

namespace foothold {

struct ConvertArguments {
    LevelArguments level;
    std::string output;
};

ExitStatus run(const ConvertArguments& arguments);

}  // namespace foothold
