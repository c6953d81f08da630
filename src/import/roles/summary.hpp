#pragma once

#include "import/load_level.hpp"
#include "import/meaning/assignment.hpp"

namespace foothold::importing {

/// A map with the roles that it was given, which point into it.
struct AssignedMap {
    SourceMap source;
    RoleAssignment assignment;
};

/// Fills in the floors and the goals.
void note_doubts(const RoleAssignment& assignment, MapReading& reading);

/// A few lines that say what was taken for what, and what was not.
std::vector<std::string> summarise(const RoleAssignment& assignment);

}  // namespace foothold::importing
