#pragma once

#include "import/load_level.hpp"
#include "level/doors.hpp"
#include "solver/solver.hpp"

// Settles what is doubtful in a Tiled or LDtk map by playing it.

namespace foothold {

inline constexpr double usual_fit_seconds = 15;

struct Fit {
    /// The map's own file: its bytes as they were, if it was there, and as they are to be, if it needs a change.
    std::filesystem::path file;
    std::optional<std::string> before{};
    std::optional<std::string> after{};
    /// Each in lower case, with its reason.
    std::vector<std::string> choices{};
    std::vector<std::string> unsettled{};
    /// Those of the floor, the start and the finish that neither the map nor its author gives, each with what was
    /// taken.
    std::vector<std::string> guesses{};
    /// Whether a route to a goal was then found.
    bool finishes = false;
    /// Why the map does not load; nothing else counts then.
    Diagnostics errors{};
};

/// Of `limits`, it heeds `seconds` and `cancelled`. It writes nothing.
Fit fit_map(const LevelRequest& map, const FileSource& files, const SolveOptions& limits, const DoorWays& ways = {});

/// Why a map cannot be played as it was read; empty if it can, or if a short search does not tell.
std::string why_unplayable(const Level& level, const std::vector<std::size_t>& dead_ends = {},
                           const std::function<bool()>& cancelled = {});

}  // namespace foothold
