#pragma once

#include "cli/command.hpp"

namespace foothold {

struct PlayArguments {
    /// A level, a pack's folder, or nothing for the campaign.
    LevelArguments level;
    bool trace = false;
    std::optional<std::string> record;
    std::optional<std::string> replay;
};

ExitStatus run(const PlayArguments& arguments);

}  // namespace foothold
