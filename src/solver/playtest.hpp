#pragma once

#include "solver/solver.hpp"

// Plays a level as every kind of player would. docs/solver.md says what each finding proves.

namespace foothold {

enum class FindingKind { trap, death_loop, blind, unreached };
template <>
inline constexpr auto names_of<FindingKind> = name_list("trap", "death_loop", "blind", "unreached");

/// Why a finding is so. game/findings.cpp has the words for each kind.
struct Cause {
    enum class Kind {
        // These are for a trap.
        no_way_out,
        wind,
        checkpoint,
        crate_moved,
        lost,
        switched,
        timed_out,
        switch_missed,
        left_behind,
        // This is for a death loop. With no part, it is a fall.
        killed,
        // These are for a blind spot. The first part is the killer, and a fall out of the level has none.
        leap_of_faith,
        out_of_view,
        /// The killer appeared in plain view. A second part is what turned it on.
        ambush,
        // These are for what is not reached.
        enclosed,
        switched_off,
        shut,
        too_far
    };

    Kind kind = Kind::no_way_out;
    std::vector<PartRef> parts{};
    /// The player came no nearer than this to a part that is too far.
    Length distance{};
};

/// A person needs this long to answer what they see.
inline constexpr Ticks reaction_ticks = ticks_per_second * 3 / 10;

/// How things stood at the last tick at which any keys could avoid a death.
struct BlindSpot {
    /// The cause had been known for this long. It is negative if that came into view only later.
    Ticks warning_ticks = 0;
    /// The camera showed this a reaction time before, when the player would have had to see the cause.
    Rect view;
    /// This is the player's box at the death.
    Rect death;
};

struct PlaytestFinding {
    FindingKind kind = FindingKind::trap;
    /// This is the player's box where `keys` leave it, or the box of what is not reached. For a blind spot, it is where
    /// the player leaps, or else has their last chance.
    Rect place;
    /// They lead into the trap, or through a death. What is not reached has none.
    KeyScript keys{};
    /// This is the part that is not reached.
    std::optional<PartRef> what{};
    /// It is a death that returns the player to this place.
    bool after_death = false;
    Cause cause{};
    std::optional<BlindSpot> blind_spot{};
};

struct Playtest {
    /// It has the most forgiving route with its difficulty, and in `reached` all the area that was reached.
    Solution solution;
    std::vector<PlaytestFinding> findings{};
    /// These goals and doors to levels were reached, finishes or not. They are by index among the triggers, in order.
    std::vector<std::size_t> exits{};
    /// Every search ran to its end. If not, `solution.ending` says why.
    bool complete = false;
};

/// It is given what is known so far, whenever that grows: a route, the area, a finding. A trap is told of as soon as it
/// is likely, and on the rare occasion that a closer look clears it, it is gone from the next call.
using PlaytestListener = std::function<void(const Playtest&)>;

/// What is known from the playtest before an edit, so that what the edit has caused is found first.
struct LevelEdit {
    /// These keys finished the level before.
    KeyScript route;
    /// This is around all that has changed, or nothing if no part has moved, come or gone.
    std::optional<Rect> area;
};

/// Returns the box around the parts that are in only one of two levels.
std::optional<Rect> area_of_change(const Level& before, const Level& after);

/// Plays from the spawn. Of `options`, it heeds the limits, the dead ends and the callbacks.
/// `listener` is called on the calling thread. Unless the limits cut it short, two runs give the same result.
Playtest playtest(const World& world, const SolveOptions& options, const PlaytestListener& listener = {},
                  const std::optional<LevelEdit>& edit = {});

/// Where a player of no great skill gets to.
struct Exploration {
    /// These are the player's boxes wherever they stood, climbed or swam. There are none if they never land.
    std::vector<Rect> footholds;
    bool finishes = false;
    /// It found a finish, or had nothing left to try.
    bool complete = false;
};

/// Runs only the quick stages of the playtest's survey, and stops at a finish. It proves nothing.
Exploration explore(const World& world, const SolveOptions& options);

}  // namespace foothold
