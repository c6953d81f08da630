#pragma once

#include "solver/timing/trial.hpp"

// Measures windows. An action's window is the number of consecutive ticks of error with which its leg still works.

namespace foothold::solver {

/// An action with a window this wide needs no timing.
inline constexpr Ticks ample_window = 24;

struct Window {
    /// How far the action may be off in one direction.
    struct Side {
        Ticks ticks = 0;
        /// One more tick would be the death of the player.
        bool deadly = false;
    };

    Action action;
    Side early{};
    Side late{};

    [[nodiscard]] Ticks ticks() const { return early.ticks + 1 + late.ticks; }
};

/// Which windows are of interest.
struct WindowRange {
    Ticks least = 0;
    Ticks ample = ample_window;
};

/// Returns the windows of a leg that are not ample. The trail should begin that many ticks before the leg. As soon as
/// a window is known to be narrower than the least, it returns only that one, with too few ticks.
std::vector<Window> windows_of(Trial& trial, WindowRange range);

}  // namespace foothold::solver
