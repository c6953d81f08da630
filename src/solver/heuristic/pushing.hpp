#pragma once

#include "solver/heuristic/cache.hpp"

namespace foothold::solver {

/// Estimates what it takes to get a crate onto each of some plates. Crates cannot pass one another, so they are paired
/// with the plates from left to right.
class PushingPlan {
public:
    /// Each plate takes the nearest crate that seems able to get to it, until one finds none.
    PushingPlan(HeuristicCache& cache, const Machinery& from, FactsId facts, const std::vector<PartRef>& plates);

    /// The first so many of the plates have a crate.
    [[nodiscard]] std::size_t size() const { return pushes_.size(); }
    /// Returns ticks. They are zero once every crate is on its plate.
    [[nodiscard]] double ticks_left(const State& state) const;

private:
    struct Push {
        std::uint32_t crate;
        Rect start;
        /// This leads the player to where the crate starts.
        std::shared_ptr<const DistanceField> field;
        Rect plate{};
    };

    HeuristicCache* cache_;
    std::vector<Push> pushes_;
};

}  // namespace foothold::solver
