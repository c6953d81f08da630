#include "solver/analysis/exhaustion.hpp"

#include "solver/analysis/survey.hpp"

namespace foothold::solver {
namespace {

/// What the finer mesh may spend in any case: enough for a few screens.
constexpr std::size_t most_finer_work = 3'000'000;

class Exhauster {
public:
    explicit Exhauster(Problem& problem) : survey_(problem, sketchy_mesh, Survey::Purpose::route) {}

    /// Returns whether it came to an end within `most_work`, with a route or without.
    bool flood(const Mesh& mesh, std::size_t most_work = SIZE_MAX) {
        Graph& graph = survey_.graph();
        // It stops for whatever place is new, so that the survey, which is far quicker, goes on from there.
        const auto on_arrival = [&](const Arrival& arrival) {
            if (arrival.outcome == MoveResult::finished && !finish_) finish_ = graph.add(arrival.node);
            return finish_ || survey_.adopt(arrival);
        };
        // The places that were found last are the likeliest to be where the survey got stuck.
        const auto urgency = [&](const Node& node) { return survey_.find(node).value_or(0); };
        BreadthFirst fine(graph, {.mesh = mesh, .on_arrival = on_arrival, .urgency = urgency});
        fine.seed(0);
        const Budget& budget = graph.problem().budget;
        const std::size_t began = budget.work();
        for (PlaceIndex seeded = 0; !finish_;) {
            finish_ = survey_.spread();
            for (; seeded < survey_.places().size(); ++seeded) fine.seed(survey_.places()[seeded].node, seeded);
            if (!finish_ && !fine.run(most_work - std::min(most_work, budget.work() - began))) return fine.is_done();
        }
        return true;
    }

    [[nodiscard]] std::optional<Moves> route() {
        return finish_ ? std::optional(survey_.graph().moves_to(*finish_)) : std::nullopt;
    }

private:
    Survey survey_;
    std::optional<NodeIndex> finish_;
};

}  // namespace

std::optional<Moves> try_everything(Problem& problem, std::size_t more_work) {
    Exhauster exhauster(problem);
    if (!exhauster.flood(finer_mesh, most_finer_work + more_work / 4)) exhauster.flood(careful_mesh);
    if (more_work > 0) exhauster.flood(finest_mesh, more_work);
    return exhauster.route();
}

}  // namespace foothold::solver
