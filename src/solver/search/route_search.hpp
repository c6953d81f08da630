#pragma once

#include <optional>

#include "solver/search/astar.hpp"
#include "solver/state/novelty.hpp"

namespace foothold::solver {

inline constexpr Grain coarse_grain{.hold = 8, .stride = 4, .places = 2, .speeds = 2, .moments = 6};
inline constexpr Grain medium_grain{.hold = 4, .stride = 2, .places = 3, .speeds = 3, .moments = 10};
inline constexpr Grain fine_grain{.hold = 2, .stride = 1, .places = 6, .speeds = 4, .moments = 20};
inline constexpr Grain finer_grain{.hold = 1, .stride = 1, .places = 12, .speeds = 8, .moments = 30};
inline constexpr Grain finest_grain{.hold = 1, .stride = 1, .places = 60, .speeds = 24, .moments = 60};

/// Gives the neatest routes, but soon gives up.
inline constexpr Strategy neat_strategy{coarse_grain, 2, {.district = 4, .place = 1}, 30'000};

constexpr Strategy eager_strategy(Grain grain) {
    return {grain, 8, {.district = 80, .place = 16}, 150'000, grain != coarse_grain};
}

/// Runs passes in rounds: coarse first, and finer only where that gets stuck.
///
/// Every other round trusts the estimates, with more patience each time. The rounds between look for another way,
/// supposing that wherever a round got stuck cannot be passed. All of it may throw `Interrupted`.
class Search {
public:
    enum class Result { found, stuck, spent };

    explicit Search(Problem& problem);

    /// Runs passes until no grain gets any closer.
    Result run_round();
    /// To the goal, or to the closest point so far.
    [[nodiscard]] const Moves& moves() const { return best_.moves; }
    [[nodiscard]] const std::optional<Approach>& closest() const { return closest_; }

    /// Whether the estimates, which are generous, see a way with no jump that seems too long and nothing shut.
    bool seems_possible();
    /// The estimates of the last round, which lead past `avoided` too if they can. Valid until the next call.
    Heuristic heuristic(std::optional<Rect> avoided = {});
    /// Looks for another route with those estimates, from all along `lead`.
    std::optional<Moves> attempt(std::vector<Strategy> strategies, const Moves& lead = {},
                                 std::optional<Rect> avoided = {});

private:
    [[nodiscard]] bool trusting() const { return round_ % 2 == 0; }
    void plan();
    /// Tries the first `count` of `strategies` in turn, and drops those that have nothing left to try.
    Result climb(std::vector<Strategy>& strategies, std::size_t count, Heuristic& heuristic, bool takes_stock);
    /// Floods finely around where the lead is stuck. Returns whether that got it to stand any closer, or to finish.
    bool break_out(Heuristic& heuristic, const Mesh& mesh);

    Problem* problem_;
    HeuristicCache cache_;
    std::vector<Site> coins_;
    /// Those that may still find something.
    std::vector<Strategy> strategies_;
    SubgoalPlan itinerary_;
    Setbacks setbacks_;
    std::vector<Rect> doubts_;
    std::size_t round_ = 0;
    /// Of this round, and of the rounds that trust the estimates.
    WeightedAStar::Best lead_;
    WeightedAStar::Best best_;
    std::optional<Approach> closest_;
};

}  // namespace foothold::solver
