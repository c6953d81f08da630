#include "solver/analysis/escape.hpp"

#include "solver/stages.hpp"
#include "solver/state/moves.hpp"
#include "solver/state/state_key.hpp"

namespace foothold::solver {
namespace {

constexpr std::size_t patience_for_escape = 400'000;

}  // namespace

bool can_escape(Graph& graph, const Node& from, Ticks until) {
    const StateKey keys(graph, medium);
    const std::size_t give_up_at = graph.budget().work() + patience_for_escape;
    HashSet seen;
    std::vector<Keys> moves;
    for (std::vector<Node> pending{from}; !pending.empty();) {
        if (graph.budget().work() > give_up_at) return true;
        const Node node = pending.back();
        pending.pop_back();
        graph.restore(node);
        list_moves(graph, node, moves);
        // A key that is held must be let go of before it can be pressed, so the first move is as short as can be.
        const Ticks stride = node.tick == from.tick ? 1 : medium.hold;
        for (const Keys held : moves) {
            graph.restore(node);
            const MoveResult result = graph.play(held, stride);
            if (result == MoveResult::died) continue;
            const Node next = graph.take(0);
            if (result != MoveResult::alive || (next.tick >= until && (next.stands() || next.player.swimming)))
                return true;
            if (seen.insert(Hash().add(keys.of(next), std::min(next.tick, until)).value()).second)
                pending.push_back(next);
        }
    }
    return false;
}

}  // namespace foothold::solver
