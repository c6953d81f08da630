#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "sim/key_script.hpp"
#include "sim/world.hpp"

// Finds keys that finish a level. docs/solver.md says what each answer proves.

namespace foothold {

/// The nearest that the search came to what it needed next.
struct Approach {
    /// The player's top-left.
    Point position;
    /// This is what it was making for, and the same in words: "the goal", "the key at 40, 96".
    PartRef aim;
    std::string aim_name;
    /// The gap between the player's box and `aim`.
    Length distance;
};

struct SolveProgress {
    double seconds = 0;
    std::size_t states = 0;
};

enum class RouteStyle {
    /// The first that is found.
    any,
    /// The shortest that is found before time is up.
    fastest,
    /// The one whose keys may be most early or late, for a person to copy.
    forgiving
};

struct SolveOptions {
    double seconds = 30;
    RouteStyle style = RouteStyle::any;
    bool all_coins = false;
    /// Every run of keys lasts at least this long. Longer holds are tried first in any case.
    Ticks min_hold = 1;
    /// The doors, by index among the triggers, that end play but are no finish, as `dead_ends_of` finds them.
    std::vector<std::size_t> dead_ends{};
    std::size_t memory_bytes = std::size_t{1} << 30;
    /// Each thread of the search asks its own copy, many times a millisecond. A yes gives the answer so far.
    std::function<bool()> cancelled{};
    /// Called ten times a second, on the thread that began the search.
    std::function<void(const SolveProgress&)> on_progress{};
};

enum class Verdict { solved, impossible, exhausted, unknown };
template <>
inline constexpr auto names_of<Verdict> = name_list("solved", "impossible", "exhausted", "unknown");

/// Why the search ended.
enum class Ending { answered, out_of_time, out_of_memory, cancelled };

/// How exactly a route must be played.
struct Difficulty {
    /// Something that must be done within so many consecutive ticks.
    struct Window {
        Ticks ticks = 0;
        /// The player's top-left there, and its place in `Solution::route`.
        Point position;
        std::size_t point = 0;
    };

    /// This is empty if nothing needs timing.
    std::optional<Window> narrowest;
    /// For each point of the route, the narrowest window of the actions that it hangs on; zero if none needs timing.
    std::vector<Ticks> windows;
    double expected_deaths = 0;
};

struct Solution {
    Verdict verdict = Verdict::unknown;
    Ending ending = Ending::answered;
    /// To the goal or, if no route was found, to the closest point. The last run may outlast the route.
    KeyScript keys;
    /// The player's top-left at the start, and after each tick of the route.
    std::vector<Point> route;
    /// The area that the player's box reached, in coarse cells that do not overlap.
    std::vector<Rect> reached;
    /// One short line, for a badge.
    std::string summary;

    /// The goal or the door that the route ends at, by index among the triggers.
    std::optional<std::size_t> finish;
    /// The shortest run in `keys`.
    Ticks shortest_hold = 0;
    /// Of a forgiving route, unless time ran out first.
    std::optional<Difficulty> difficulty;
    /// The argument, if `impossible`.
    std::string reason;
    // These two are given only if `exhausted` or `unknown`.
    std::optional<Approach> closest;
    /// A player should be able to get to these parts, and no search did.
    std::vector<PartRef> unreached;
    SolveProgress effort;
};

/// Searches from `from`, which may be in the middle of play. Unless time runs out, the same question gives the same
/// route.
Solution solve(const World& world, const State& from, const SolveOptions& options);

}  // namespace foothold
