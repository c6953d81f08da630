#pragma once

#include "solver/search/astar.hpp"
#include "solver/timing/windows.hpp"

namespace foothold::solver {

/// Measures the legs that lead to the nodes of one search, each only once, and only when the search asks.
class LegJudge {
public:
    /// What is asked of the legs that end on the way to a node, and have not been judged.
    struct Demand {
        /// A narrower window is refused.
        Ticks least = ample_window;
        /// A window this wide counts as ample.
        Ticks excused = ample_window;
        /// The node is refused unless its whole way is ample.
        bool must_be_ample = false;
    };
    struct Ruling {
        Admission admission = Admission::open;
        /// If the node is refused only because its way is not ample, this is the narrowest window on that way.
        std::optional<Ticks> window{};
    };

    /// The graph so far is one way from its root. All the legs that end on that way are excused.
    LegJudge(Graph& graph, const Estimator& estimate);

    /// Whatever follows a node that is refused is refused too. This uses the graph's working state.
    Ruling judge(NodeIndex index, Progress progress, Demand demand);

private:
    struct Record {
        /// The leg that is under way at the node began at this tick.
        Ticks leg_began = 0;
        Admission admission = Admission::open;
        /// This is the narrowest window on the way to the node.
        Ticks narrowest = ample_window;
    };

    [[nodiscard]] Trail trail_to(NodeIndex index, Ticks from) const;
    /// Returns the record of the end of a leg, given that of its beginning.
    static Record after(const Record& before, Trial& trial, Demand demand);

    Graph* graph_;
    const Estimator* estimate_;
    std::vector<std::optional<Record>> records_;
};

}  // namespace foothold::solver
