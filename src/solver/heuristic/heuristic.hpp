#pragma once

#include "solver/heuristic/pushing.hpp"
#include "solver/state/graph.hpp"

// The estimate that leads A* and the beam search: the way to the next subgoal, plus all the ways after that.
// It is not admissible. It only says where to look, so a wrong one never gives a wrong route.

namespace foothold::solver {

/// A control or a coin to visit on the way, or the end of the way.
struct Subgoal {
    Site site;
    /// These are expected on the way there.
    FactsId facts = 0;
};

/// Chooses the controls that open the way between two sites, and fits `coins` in between. The last subgoal is `to`.
std::vector<Subgoal> plan_subgoals(HeuristicCache& cache, const Subgoal& from, const Site& to,
                                   const std::vector<Site>& coins);

class Heuristic {
public:
    Heuristic(HeuristicCache& cache, const State& from, const Site& to = any_finish);

    /// Returns ticks, for the graph's working state. It moves `progress` past the subgoals that are done there.
    double estimate(const Graph& graph, const Node& node, Progress& progress);
    /// Says what the player was making for, and how near that is.
    [[nodiscard]] Approach approach(Progress progress, Point position) const;

private:
    struct Leg : Subgoal {
        /// If there are many legs, each one's field covers only these positions.
        std::optional<Rect> window{};
        /// This is the cost of all the legs after it.
        double rest = 0;
        /// It has fields for these facts, besides those that are expected.
        std::set<FactsId> unplanned{};
        /// If it has this, it is about one or more plates, and is done when crates are on them.
        std::optional<PushingPlan> pushing{};
    };

    [[nodiscard]] bool is_done(Progress progress, const State& state, FactsId facts) const;
    void give_plates_to_crates(const Machinery& from);
    /// Returns the ticks that it takes to beat the enemy of a leg, or zero if it has none.
    [[nodiscard]] double fight_left(const Leg& leg, const State& state) const;
    void choose_field(Progress progress, FactsId facts);

    HeuristicCache* cache_;
    std::vector<Leg> legs_;
    /// A search asks for the same field many times in a row.
    std::pair<Progress, FactsId> last_asked_;
    std::shared_ptr<const DistanceField> field_;
    /// This is the extra cost of having left the plan, for the facts that were last asked about.
    double surcharge_ = 0;
};

}  // namespace foothold::solver
