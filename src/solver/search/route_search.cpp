#include "solver/search/route_search.hpp"

namespace foothold::solver {
namespace {

/// The stages after these hand back to the first once they have advanced.
constexpr std::size_t coarse_stages = 2;
/// A stage with no limit to its patience goes back no more than this many ticks of the estimate from where it starts.
constexpr double near_the_miss = 90;

WeightedAStar::Result run_stage(Problem& problem, const RouteQuery& query, std::size_t at, Lead& lead) {
    SearchStage stage = query.stages[at];
    if (stage.patience != unlimited) stage.patience *= query.patience;
    Graph graph(problem, query.from);
    WeightedAStar search(graph, stage, std::bind_front(&Heuristic::estimate, &query.heuristic), {query.is_goal});
    search.start_at(0);
    graph.follow(0, lead.moves, [&](NodeIndex index) { search.start_at(index); });

    const double ceiling = stage.patience == unlimited ? search.best().estimate + near_the_miss : no_way * 4;
    WeightedAStar::Result result{};
    const Ending ending = until_interrupted([&] { result = search.run(ceiling, at >= coarse_stages); });
    const WeightedAStar::Rating& best = search.best();
    lead = {graph.moves_to(best.node), best.progress, graph[best.node].player.position, best.estimate};
    if (ending != Ending::answered) throw Interrupted(ending);
    return result;
}

}  // namespace

bool search_route(Problem& problem, const RouteQuery& query, Lead& lead) {
    for (std::size_t at = 0; at < query.stages.size();) {
        const WeightedAStar::Result result = run_stage(problem, query, at, lead);
        if (result == WeightedAStar::Result::found) return true;
        at = result == WeightedAStar::Result::advanced ? 0 : at + 1;
    }
    return false;
}

}  // namespace foothold::solver
