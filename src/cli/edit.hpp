#pragma once

#include "cli/command.hpp"

namespace foothold {

struct EditArguments {
    LevelArguments level;
    bool trace = false;
};

ExitStatus run(const EditArguments& arguments);

}  // namespace foothold
