#pragma once

#include <gmock/gmock.h>

#include "sim/replay.hpp"
#include "solver/solver.hpp"
#include "support/levels.hpp"

namespace foothold::testing_support {

/// No test waits for the clock: a search that is expected to fail is cut short by how much it has done.
inline SolveOptions giving_up_after(int checks, SolveOptions options = {}) {
    options.seconds = 600;
    options.cancelled = [checks]() mutable { return --checks < 0; };
    return options;
}

inline Solution solve_level(Level level, const SolveOptions& options = giving_up_after(20'000)) {
    const World world(std::move(level));
    return solve(world, initial_state(world), options);
}

/// Solves, and plays the keys without the solver's help.
inline Playthrough solve_and_play(const Level& level, const SolveOptions& options = {}) {
    const Solution solution = solve_level(level, giving_up_after(20'000, options));
    EXPECT_EQ(solution.verdict, Verdict::solved) << solution.summary;
    Playthrough run = play(level, to_string(solution.keys));
    EXPECT_EQ(run.count(EventType::goal), 1U);
    EXPECT_EQ(run.count(EventType::death), 0U);
    return run;
}

}  // namespace foothold::testing_support
