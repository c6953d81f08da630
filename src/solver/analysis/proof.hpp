#pragma once

#include <optional>
#include <string>

#include "solver/state/problem.hpp"

namespace foothold::solver {

/// An argument that no keys at all can finish the level from the start, or nothing if there is none of this kind.
///
/// It grants the player flight, and asks only whether the player's box can get there past what must be in the way.
/// Each flood that it makes gives up after `most_rooms`.
std::optional<std::string> why_impossible(Problem& problem, std::size_t most_rooms);

}  // namespace foothold::solver
