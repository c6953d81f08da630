#pragma once

#include <optional>

#include "solver/pass.hpp"

namespace foothold::solver {

/// Runs passes, coarse first, and then again with more patience, until one finds the goal or none is left to try.
class Search {
public:
    Search(const World& world, const State& start, const SolveOptions& options, Watch& watch, Coverage& coverage);

    /// Runs one pass at each grain that is left. Says how the search ended, if it did. Throws `Interrupted`.
    std::optional<Ending> run_round();

    /// To the goal, or to the closest point so far.
    [[nodiscard]] KeyScript keys() const { return best_ ? best_->keys : KeyScript{}; }
    [[nodiscard]] const std::optional<Approach>& closest() const { return closest_; }

private:
    Pass::Result run_pass(const Strategy& strategy);
    void keep_if_closer(const Pass::Best& best, const Guide& guide, bool found);

    Atlas atlas_;
    Problem problem_;
    std::vector<Site> coins_;
    std::vector<Grain> grains_;
    Setbacks setbacks_;
    std::optional<Guide> guide_;
    int round_ = 0;
    bool ran_out_of_memory_ = false;
    std::optional<Pass::Best> best_;
    std::optional<Approach> closest_;
};

}  // namespace foothold::solver
