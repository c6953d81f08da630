#pragma once

#include "cli/command.hpp"
#include "solver/solver.hpp"

namespace foothold {

struct RenderArguments {
    LevelArguments level;
    std::string output;
};

ExitStatus run(const RenderArguments& arguments);

/// Writes a PNG of the whole level, with a search's result over it if one is given. Says why if it cannot.
bool write_picture(const std::string& file, const std::shared_ptr<const World>& world,
                   const Solution* solution = nullptr);

}  // namespace foothold
