#pragma once

#include "sim/world.hpp"

namespace foothold::solver {

enum class Flying {
    /// Every flight goes to its end with the keys that it began with. The player never dashes.
    unsteered,
    /// The keys may change at each step.
    steered,
    /// They may, and each jump from the ground is also flown to its end, so that rounding never loses the longest.
    both
};

/// How often a search may change the keys, and how finely it tells states apart.
struct Resolution {
    struct Steps {
        /// So many ticks pass between two chances to change the keys.
        Ticks ticks = 1;
        /// Positions are rounded to this share of the player's size.
        Ratio position{};
        /// Velocities are rounded so that this many steps make the running speed.
        int speeds = 1;
    };

    /// Where a flight begins matters most, and there are few such places. So the ground has steps of its own.
    Steps ground;
    Steps air;
    /// New keys are held for at least this long.
    Ticks hold = 1;
    /// The round trip of a moving part is cut into this many phases.
    int phases = 1;
    Flying flying = Flying::both;
    /// With this, it also tries what seldom helps: a softer apex, a long wait for a walker, or a jump after a stomp.
    bool is_thorough = false;
};

/// Positions are rounded to shares of this length, which is about the player's size.
inline Length scale_of(const Tuning& tuning) {
    const Length size = std::min(tuning.width, tuning.height);
    const Length stride = in_one_tick(tuning.run_speed);
    // A large, slow player needs finer steps than its size suggests, and a small, fast one coarser.
    return stride > Length{} ? std::clamp(size, stride * 2, stride * 8) : size;
}

}  // namespace foothold::solver
