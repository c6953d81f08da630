#pragma once

#include "cli/command.hpp"

namespace foothold {

struct SimulateArguments {
    LevelArguments level;
    std::string keys;
    std::optional<std::string> replay;
    bool last = false;
};

ExitStatus run(const SimulateArguments& arguments);

}  // namespace foothold
