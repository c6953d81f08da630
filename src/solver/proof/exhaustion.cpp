#include "solver/proof/exhaustion.hpp"

#include "solver/graph/survey.hpp"

namespace foothold::solver {

std::optional<Moves> try_everything(Problem& problem, const Mesh& mesh) {
    Survey survey(problem, sketchy_mesh, Survey::Purpose::route);
    Graph& graph = survey.graph();
    std::optional<NodeIndex> finish;
    // The fine flood stops for whatever place is new, so that the survey, which is far quicker, goes on from there.
    const auto on_arrival = [&](const Arrival& arrival) {
        if (arrival.outcome == Outcome::finished && !finish) finish = graph.add(arrival.node);
        return finish || (arrival.outcome == Outcome::alive && arrival.index != no_node && survey.adopt(arrival.index));
    };
    // The places that were found last are the likeliest to be where the survey got stuck.
    const auto urgency = [&](const Node& node) { return survey.find(node).value_or(0); };
    Flood fine(graph, {.mesh = mesh, .on_arrival = on_arrival, .urgency = urgency});
    fine.seed(0);
    for (PlaceIndex seeded = 0; !finish;) {
        finish = survey.spread();
        for (; seeded < survey.places().size(); ++seeded) fine.seed(survey.places()[seeded].node, seeded);
        if (!finish && !fine.run()) return std::nullopt;
    }
    return graph.moves_to(*finish);
}

}  // namespace foothold::solver
