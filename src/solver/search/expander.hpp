#pragma once

#include "solver/stages.hpp"
#include "solver/state/novelty.hpp"

// Successor generation, which A* and breadth-first search share: it plays every move from one state.
//
// A move holds its keys until the player is in a new state, and usually no longer. Three kinds of move go on further,
// so that rounding never loses them:
// - A jump from the ground is flown to its end. The longest and the highest jumps change no keys in the air.
// - A run stops on the last tick on which a jump can begin.
// - A player who stands still waits until all that moves nearby has come round once.

namespace foothold::solver {

/// A move has led to the graph's working state.
struct Arrival {
    const Graph& graph;
    const Node& node;
    /// This is `no_node` if the state was not added, because one like it was seen or because play has ended.
    NodeIndex index;
};

/// What a search is looking for. Only `is_goal` is required.
struct SearchHooks {
    /// It is told of every arrival, and the search stops at the first that it accepts.
    std::function<bool(const Arrival&)> is_goal;
    /// Returns a hash of whatever else must be the same for two states to count as one.
    std::function<std::uint64_t(const Node&)> context{};
};

class Expander {
public:
    /// `on_added` is called for each new node, while that is the graph's working state.
    Expander(Graph& graph, const SearchStage& stage, SearchHooks hooks, std::function<void(NodeIndex)> on_added)
        : graph_(&graph), novelty_(graph, stage.resolution), hooks_(std::move(hooks)), on_added_(std::move(on_added)) {}

    /// Counts a node that is already in the graph as seen. Returns whether it was new.
    bool note(NodeIndex index);
    /// Takes that back, so that a state just like it may yet come by another way.
    void forget(NodeIndex index);
    /// Throws `Interrupted`.
    void expand(NodeIndex index);
    /// Returns a goal that was reached and has not yet been returned. It is a node of the graph.
    std::optional<NodeIndex> take_goal();

    [[nodiscard]] bool has_goal() const { return !goals_.empty(); }
    [[nodiscard]] const StateKey& keys() const { return novelty_.keys(); }
    [[nodiscard]] std::size_t ticks_waited() const { return ticks_waited_; }

private:
    [[nodiscard]] std::uint64_t context_of(const Node& node) const { return hooks_.context ? hooks_.context(node) : 0; }
    bool does_jump_matter(const Node& node);
    void hold(NodeIndex from, Keys held, bool flies_out);
    void advance(const Node& last, Keys held, Ticks ticks, bool& at_brink);
    /// Returns the index of the new node, or `no_node`. It returns nothing if the move cannot go on.
    std::optional<NodeIndex> arrive(Node& node, std::uint64_t& key);

    Graph* graph_;
    Novelty novelty_;
    SearchHooks hooks_;
    std::function<void(NodeIndex)> on_added_;
    std::vector<Keys> moves_;
    std::deque<NodeIndex> goals_;
    std::size_t ticks_waited_ = 0;
};

}  // namespace foothold::solver
