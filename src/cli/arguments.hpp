#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace foothold {

/// Parses the words after the program's name, and runs the subcommand that they ask for.
ExitStatus run_command_line(std::vector<std::string> words);

}  // namespace foothold
