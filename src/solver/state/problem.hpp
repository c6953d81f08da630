#pragma once

#include "solver/state/budget.hpp"
#include "solver/state/coverage.hpp"
#include "solver/state/neighbourhood.hpp"
#include "solver/state/wiring.hpp"

namespace foothold::solver {

/// A question, and what all the searches of one thread share in answering it.
struct Problem {
    Problem(const World& in, State from, SolveOptions asked)
        : world(in),
          start(std::move(from)),
          options(std::move(asked)),
          budget(options),
          finishes(finishes_of(world, options.dead_ends)),
          wiring(world, budget),
          neighbourhoods(world),
          coverage(world, start) {}
    Problem(const Problem&) = delete;
    Problem(Problem&&) = delete;
    Problem& operator=(const Problem&) = delete;
    Problem& operator=(Problem&&) = delete;
    ~Problem() = default;

    /// The options for another thread, which gets the time that is left and takes half of the memory.
    SolveOptions share_options() {
        options.memory_bytes /= 2;
        SolveOptions shared = options;
        shared.seconds -= budget.seconds();
        shared.on_progress = nullptr;
        return shared;
    }

    /// Whether one search may keep this much. The rest is for the estimates.
    [[nodiscard]] bool has_room_for(std::size_t bytes) const {
        return bytes + wiring.bytes() + neighbourhoods.bytes() + coverage.bytes() <= options.memory_bytes / 8 * 7;
    }

    const World& world;
    const State start;
    SolveOptions options;
    Budget budget;
    const std::vector<std::size_t> finishes;
    Wiring wiring;
    Neighbourhoods neighbourhoods;
    Coverage coverage;
};

}  // namespace foothold::solver
