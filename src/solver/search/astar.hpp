#pragma once

#include <queue>

#include "solver/search/expander.hpp"

// Weighted A*. It is given some states and an estimate of the way to the goal, and tries first the state for which the
// way behind plus several times the estimate is least. It promises a route that works, and not the shortest.
//
// Plain A* tries every state in a dead end before it looks elsewhere. Here each state that is tried makes later ones at
// the same spot dearer, so the search tires of a spot that gives nothing, and spreads out.

namespace foothold::solver {

/// Returns the ticks that seem to be left from the graph's working state. It is given the parent's progress to update.
using Estimator = std::function<double(const Graph&, const Node&, Progress&)>;

/// What a judge makes of the way to a state.
enum class Admission {
    refused,
    /// The search may go on from it, but it is too early to say whether the way is good.
    open,
    settled
};

class WeightedAStar {
public:
    enum class Result {
        found,
        /// The player stands well beyond the best of the states that it started from.
        advanced,
        /// It has lost patience.
        stuck,
        /// It has nothing left to try.
        spent
    };
    struct Rating {
        NodeIndex node = 0;
        /// The way behind is counted in ticks, with something on top for each change of keys.
        double cost = 0;
        Progress progress = 0;
        double estimate = 0;
    };

    WeightedAStar(Graph& graph, const SearchStage& stage, Estimator estimator, SearchHooks hooks);

    /// Makes a node of the graph one to search from. Its parent must have been given before it.
    void start_at(NodeIndex index);
    /// The judge is asked about each state before it is tried, and about each goal. Only a state that it has settled,
    /// or that the search started from, can be the best.
    void judge_with(std::function<Admission(const Rating&, bool is_goal)> judge) { judge_ = std::move(judge); }
    /// It never tries a state whose estimate is above `ceiling`. Throws `Interrupted`, after which `best` still serves.
    Result run(double ceiling, bool stops_once_advanced = false);
    /// This is the goal if it was found, and otherwise the state that seemed closest to it.
    [[nodiscard]] const Rating& best() const { return best_; }
    [[nodiscard]] const Rating& best_standing() const { return best_standing_; }

private:
    struct Entry {
        double price;
        NodeIndex node;
        std::uint64_t spot;
        std::uint64_t spot_and_time;

        bool operator>(const Entry& other) const { return std::tie(price, node) > std::tie(other.price, other.node); }
    };

    void rate(NodeIndex index);
    void consider_as_best(const Rating& rating);
    bool is_admitted(const Rating& rating);
    std::optional<NodeIndex> take_admitted_goal();
    [[nodiscard]] std::size_t work() const { return graph_->budget().work() - expander_.ticks_waited(); }

    Graph* graph_;
    SearchStage stage_;
    Estimator estimator_;
    std::function<Admission(const Rating&, bool is_goal)> judge_;
    Expander expander_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
    /// The graph is this search's own, so this has an item for each node.
    std::deque<Rating> ratings_;
    HashMap<int> tries_;

    bool has_started_ = false;
    Rating best_;
    Rating best_standing_;
};

}  // namespace foothold::solver
