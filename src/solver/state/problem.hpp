#pragma once

#include "sim/jump_measures.hpp"
#include "solver/state/coverage.hpp"
#include "solver/state/neighbourhood.hpp"
#include "solver/state/wiring.hpp"

namespace foothold::solver {

/// The level, start state and budget that the searches of one thread share. Its members refer to one another, so it
/// stays where it is made.
struct Problem {
    const World& world;
    const State start;
    const SolveOptions options;

    Budget budget{options};
    const JumpMeasures jump = measure_jump(world.tuning());
    /// These are the goals and the doors that count as a finish, by index among the triggers and in order.
    const std::vector<std::size_t> finishes = finishes_of(world, options.dead_ends);
    Wiring wiring{world, budget};
    Neighbourhoods neighbourhoods{world, std::max(jump.reach * 3 / 4, jump.full_height)};
    Coverage coverage{world, start};

    /// Throws `Interrupted` if a search may not keep this much. The last eighth of the memory is for the heuristic.
    void check_memory(std::size_t bytes) const {
        if (bytes + wiring.bytes() + neighbourhoods.bytes() + coverage.bytes() > options.memory_bytes / 8 * 7)
            throw Interrupted(Ending::out_of_memory);
    }
};

}  // namespace foothold::solver
