#pragma once

#include "cli/command.hpp"

namespace foothold {

struct NewArguments {
    std::string file;
};

ExitStatus run(const NewArguments& arguments);

}  // namespace foothold
