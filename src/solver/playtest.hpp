#pragma once

#include "solver/solver.hpp"

// Plays a level as every kind of player would. docs/solver.md says what each finding proves.

namespace foothold {

enum class FindingKind { trap, death_loop, unreached };
template <>
inline constexpr auto names_of<FindingKind> = name_list("trap", "death_loop", "unreached");

struct PlaytestFinding {
    FindingKind kind = FindingKind::trap;
    /// The player's box where `keys` leave it, or the box of what is not reached.
    Rect place;
    /// Into the trap, or through the loop's first death. Empty for what is not reached.
    KeyScript keys{};
    /// The type of what is not reached, as a level writes it.
    std::string what{};
    /// One line, in lower case and with no full stop, as diagnostics are.
    std::string message{};
    /// Of the part that it is about, or else of the nearest.
    Origin origin{};
};

struct Playtest {
    /// The verdict, the most forgiving route with its difficulty, and in `reached` all the area that a player can
    /// reach.
    Solution solution;
    std::vector<PlaytestFinding> findings{};
    /// The goals and the doors to levels that were reached, finishes or not: by index among the triggers, in order.
    std::vector<std::size_t> exits{};
    /// Whether the search for findings covered every place reached. `solution.ending` says why not.
    bool complete = false;
};

/// Is given what is known so far, whenever that grows: a route, the area, a finding.
using PlaytestListener = std::function<void(const Playtest&)>;

/// Plays from the spawn. Of `options`, it heeds the limits, the dead ends and the callbacks.
/// `listener` is called on the calling thread. Unless the limits cut it short, two runs give the same result.
Playtest playtest(const World& world, const SolveOptions& options, const PlaytestListener& listener = {});

}  // namespace foothold
