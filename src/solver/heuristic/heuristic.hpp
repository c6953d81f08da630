#pragma once

#include <map>
#include <vector>

#include "solver/heuristic/subgoals.hpp"

namespace foothold::solver {

/// How many subgoals of the itinerary are behind.
using Progress = std::uint32_t;

/// The search's heuristic: the way to the next subgoal, and then the rest of the itinerary.
class Heuristic {
public:
    Heuristic(HeuristicCache& cache, const SubgoalPlan& itinerary);

    /// The first subgoal from `stage` on that is not done in `state`.
    [[nodiscard]] Progress advance(Progress stage, const State& state, FactsId facts) const;
    /// In ticks.
    double estimate(Progress stage, Point position, FactsId facts);

    [[nodiscard]] Site origin(Progress stage) const;
    [[nodiscard]] Site aim(Progress stage) const { return legs_[stage].subgoal.site; }
    [[nodiscard]] Approach approach(Progress stage, Point position) const;

private:
    struct Leg {
        Subgoal subgoal;
        /// Whether its field need only cover its surroundings.
        bool local = false;
        /// The cost of all the legs after it.
        double rest = 0;
        /// The facts that it has fields for, besides those expected.
        std::vector<FactsId> surprises{};
    };

    [[nodiscard]] bool done(Progress stage, const State& state, FactsId facts) const;
    const DistanceField& field(Progress stage, FactsId facts);

    HeuristicCache* cache_;
    std::vector<Leg> legs_;
    /// The search asks for the same field many times in a row.
    std::pair<Progress, FactsId> last_asked_;
    std::shared_ptr<const DistanceField> last_field_;
    /// What the facts that were last asked about add to the field.
    double last_surcharge_ = 0;
};

}  // namespace foothold::solver
