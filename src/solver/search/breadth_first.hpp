#pragma once

#include <deque>
#include <functional>
#include <map>

#include "solver/state/novelty.hpp"

namespace foothold::solver {

/// An edge of the graph: keys were played from `origin`, exactly, and led to the graph's working state.
struct Arrival {
    MoveResult outcome;
    const Node& node;
    /// Where it is in the graph, or `no_node` if one like it is there already.
    NodeIndex index;
    /// The last footing on the way, or `no_node` if there has been none since a death or a seed.
    NodeIndex origin;
};

struct BreadthFirstRules {
    Mesh mesh;
    /// Whether it goes on from where a death returns the player.
    bool follows_deaths = false;
    /// Whether states differ by their checkpoint, and by their time.
    bool minds_checkpoints = false;
    bool minds_ticks = false;
    /// Whether states in which only the timing is new have urgency 0, and all others 1.
    bool puts_off_timing = false;
    /// Is told of every new state, and of every footing, death and finish. It returns whether to stop there.
    std::function<bool(const Arrival&)> on_arrival;
    /// If given, only the positions that it accepts are played on from.
    std::function<bool(Point)> admits{};
    /// If given, the footings that it rates highest are played on from first, and the flights from them.
    std::function<std::uint32_t(const Node&)> urgency{};
};

/// Tries every move from every state, breadth first, with no idea of where the goal is.
///
/// A move holds its keys for as long as that leads to new states. One that takes off is flown to its end in any case:
/// the longest and the highest jumps change no keys in the air, so merging never loses them. Nor does it lose the hook:
/// a jump off an edge that turns once, to get round a ledge overhead.
class BreadthFirst {
public:
    BreadthFirst(Graph& graph, BreadthFirstRules rules);

    /// Makes a node of the graph one to play on from.
    void seed(NodeIndex index, std::uint32_t urgency = 0);
    /// Plays `moves` from the start, and makes every state on the way one to play on from.
    void follow(const Moves& moves);
    /// Returns the node at which it was told to stop, or nothing once there is nothing left to try.
    /// It also gives way after `most_work`, and can always be run on. Throws `Interrupted`.
    std::optional<NodeIndex> run(std::size_t most_work = SIZE_MAX);
    [[nodiscard]] bool is_done() const { return tasks_.empty(); }

private:
    struct Task {
        NodeIndex node;
        NodeIndex origin;
        /// Whether jumps from here are flown to their end.
        bool is_runway;
        /// Whether only its timing is new.
        bool is_timely;
        /// Whether the keys that are held have yet to be tried too.
        bool carries_on;
        /// Whether it is on a jump off an edge, so that a turn from here is flown to its end.
        bool may_hook = false;
    };
    /// A move under way.
    struct Ray {
        Keys keys;
        NodeIndex last;
        NodeIndex origin;
        std::uint32_t urgency = 0;
        std::uint64_t likeness = 0;
        /// Each is a reason to go on through states that are not new.
        bool flies_out = false;
        bool is_timely = false;
        Ticks waits_until = 0;
        /// Whether it has stopped on the last tick on which a jump can begin.
        bool at_brink = false;
        /// Whether it is still rising in a jump that began beyond an edge.
        bool is_off_edge = false;
    };

    /// Whether Jump is worth holding or pressing in the working state. The game itself is asked what a press does.
    bool does_jump_matter(const Node& node, const Neighbourhood& near);
    void expand(const Task& task);
    void cast(const Task& task, Keys keys);
    bool goes_on(Ray& ray, const Node& node, bool added, bool creeps);
    /// Returns whether the player is still alive and playing. It may stop early, where the ground ends.
    bool advance(Ray& ray, Ticks ticks, bool may_stop_early);
    /// Adds the working state if it is new or `wanted`, and returns whether it did.
    bool arrive(Ray& ray, const Node& node, bool wanted);
    void end(const Ray& ray, MoveResult outcome);
    void tell(MoveResult outcome, const Node& node, NodeIndex index, NodeIndex origin);
    [[nodiscard]] std::uint64_t aspect_of(const Node& node) const;
    [[nodiscard]] const Neighbourhood& around(const Node& node) const;

    Graph* graph_;
    BreadthFirstRules rules_;
    Novelty novelty_;
    /// By urgency. None is empty.
    std::map<std::uint32_t, std::deque<Task>, std::greater<>> tasks_;
    /// Of the task in hand.
    std::uint32_t urgency_ = 0;
    /// The places of return that were reached, and those that a death has led back to.
    HashSet saved_;
    HashSet returned_;
    std::vector<Keys> moves_;
    std::optional<NodeIndex> stop_;
};

}  // namespace foothold::solver
