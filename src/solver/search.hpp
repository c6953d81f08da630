#pragma once

#include <optional>

#include "solver/pass.hpp"

namespace foothold::solver {

/// Runs passes in rounds: coarse first, and finer only where that gets stuck.
///
/// Every other round trusts the estimates, with more patience each time. The rounds between look for another way,
/// supposing that wherever a round got stuck cannot be passed.
class Search {
public:
    Search(const World& world, const State& start, const SolveOptions& options, Watch& watch, Coverage& coverage);

    /// Runs passes until no grain gets any closer. Says how the search ended, if it did. Throws `Interrupted`.
    std::optional<Ending> run_round();

    /// To the goal, or to the closest point so far.
    [[nodiscard]] const std::vector<KeyRun>& moves() const { return best_.moves; }
    [[nodiscard]] const std::optional<Approach>& closest() const { return closest_; }

private:
    [[nodiscard]] bool trusting() const { return round_ % 2 == 0; }
    Pass::Result run_pass(Pass& pass, const Guide& guide);

    Atlas atlas_;
    Problem problem_;
    std::vector<Site> coins_;
    /// Those that may still find something.
    std::vector<Strategy> strategies_;
    Setbacks setbacks_;
    std::vector<Rect> doubts_;
    std::size_t round_ = 0;
    bool ran_out_of_memory_ = false;
    /// Of this round, and of the rounds that trust the estimates.
    Pass::Best lead_;
    Pass::Best best_;
    std::optional<Approach> closest_;
};

}  // namespace foothold::solver
