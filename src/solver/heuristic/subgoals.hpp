#pragma once

#include <map>
#include <utility>
#include <vector>

#include "solver/heuristic/cache.hpp"

namespace foothold::solver {

/// One stop on the way.
struct Subgoal {
    Site site;
    /// The facts that are expected on the way there.
    FactsId facts = 0;
};

/// The keys, switches and coins to visit, in order. The last subgoal is the goal.
using SubgoalPlan = std::vector<Subgoal>;

/// Legs on which a search got stuck, and how often. The next itinerary avoids them if it can.
class Setbacks {
public:
    void note(Site from, Site to) { ++counts_[{from, to}]; }
    [[nodiscard]] float surcharge(Site from, Site to) const {
        const auto found = counts_.find({from, to});
        return found == counts_.end() ? 0 : 1500 * static_cast<float>(found->second);
    }

private:
    std::map<std::pair<Site, Site>, int> counts_;
};

/// Chooses the keys and switches that open the way, and fits `coins` in between.
SubgoalPlan plan_subgoals(HeuristicCache& cache, FactsId start, const std::vector<Site>& coins,
                          const Setbacks& setbacks);

/// Whether there are too many subgoals for each to have a field over the whole level.
bool is_crowded(const HeuristicCache& cache, std::size_t subgoals);

}  // namespace foothold::solver
