#pragma once

#include "solver/graph/coverage.hpp"
#include "solver/graph/neighbourhood.hpp"
#include "solver/graph/watch.hpp"
#include "solver/graph/wiring.hpp"

namespace foothold::solver {

/// A question, and what all the searches of one thread share in answering it.
struct Problem {
    Problem(const World& in, State from, SolveOptions asked)
        : world(in),
          start(std::move(from)),
          options(std::move(asked)),
          watch(options),
          finishes(finishes_of(world, options.dead_ends)),
          wiring(world, watch),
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
        shared.seconds -= watch.seconds();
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
    Watch watch;
    const std::vector<std::size_t> finishes;
    Wiring wiring;
    Neighbourhoods neighbourhoods;
    Coverage coverage;
};

}  // namespace foothold::solver
