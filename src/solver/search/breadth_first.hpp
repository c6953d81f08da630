#pragma once

#include "solver/search/expander.hpp"

namespace foothold::solver {

/// Breadth-first search. It is given some states, and no idea of where the goal is.
/// If it ends without a goal, it has tried every move from every state that its resolution tells apart.
class BreadthFirst {
public:
    /// If `is_wanted` is given, it goes on only from the nodes that this accepts.
    BreadthFirst(Graph& graph, const SearchStage& stage, SearchHooks hooks,
                 std::function<bool(NodeIndex)> is_wanted = {})
        : graph_(&graph),
          is_wanted_(std::move(is_wanted)),
          expander_(graph, stage, std::move(hooks), [this](NodeIndex it) { enqueue(it); }) {}

    /// Makes a node of the graph one to search from, unless one like it has been.
    void start_at(NodeIndex index) {
        if (expander_.note(index)) enqueue(index);
    }

    /// Returns the next goal. It returns nothing once all has been tried, or once the budget's work has passed
    /// `until_work`, and can be run on after that. Throws `Interrupted`.
    std::optional<NodeIndex> run(std::size_t until_work = SIZE_MAX) {
        for (;; queue_.pop_front()) {
            const std::optional<NodeIndex> goal = expander_.take_goal();
            if (goal || queue_.empty() || graph_->budget().work() >= until_work) return goal;
            expander_.expand(queue_.front());
        }
    }
    [[nodiscard]] bool is_done() const { return queue_.empty() && !expander_.has_goal(); }

private:
    void enqueue(NodeIndex index) {
        if (!is_wanted_ || is_wanted_(index)) queue_.push_back(index);
    }

    Graph* graph_;
    std::function<bool(NodeIndex)> is_wanted_;
    std::deque<NodeIndex> queue_;
    Expander expander_;
};

}  // namespace foothold::solver
