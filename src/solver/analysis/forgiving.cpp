#include "solver/analysis/forgiving.hpp"

#include <cmath>
#include <numbers>

#include "solver/analysis/survey.hpp"

namespace foothold::solver {
namespace {

/// This is the standard deviation of the model player's timing, in ticks: 50 ms.
constexpr double timing_error = 3;
constexpr double most_deaths = 1e6;
/// The survey may do this much at each margin, to show that there is no way on before the margin is lowered.
constexpr std::size_t most_survey_work = 700'000;
/// It hands back to the route search once it is this many ticks of the estimate closer.
constexpr double least_gain = 30;

/// Returns the chance of getting past a press alive, for a player who aims at the middle of its window, and who tries
/// again after a miss that does no harm.
double chance_of_surviving(const Timing::Press& press) {
    const double miss_on_one_side = std::erfc(press.window() / 2.0 / timing_error / std::numbers::sqrt2) / 2;
    const double hit = 1 - miss_on_one_side * 2;
    return hit / (hit + (press.early.deadly ? miss_on_one_side : 0) + (press.late.deadly ? miss_on_one_side : 0));
}

Difficulty difficulty_of(Problem& problem, const Moves& route) {
    Graph graph(problem, problem.start);
    Timing timing(graph);
    const std::vector<Timing::Press> presses = timing.measure(route);
    Difficulty difficulty;
    difficulty.windows.resize(static_cast<std::size_t>(timing.length()) + 1);
    // A death undoes all since the checkpoint, so the chances of each such stretch multiply.
    std::map<std::uint32_t, double> tries_by_checkpoint;
    for (const Timing::Press& press : presses) {
        const Node& node = timing.after(press.tick);
        const auto point = static_cast<std::size_t>(press.tick);
        if (!difficulty.narrowest || press.window() < difficulty.narrowest->ticks) {
            difficulty.narrowest = {press.window(), node.player.position, point};
        }
        for (std::size_t at = point; at <= static_cast<std::size_t>(press.landing_tick); ++at) {
            Ticks& window = difficulty.windows[at];
            if (window == 0 || press.window() < window) window = press.window();
        }
        tries_by_checkpoint.try_emplace(node.checkpoint, 1).first->second /= chance_of_surviving(press);
    }
    for (const auto& [checkpoint, tries] : tries_by_checkpoint) difficulty.expected_deaths += tries - 1;
    difficulty.expected_deaths = std::min(difficulty.expected_deaths, most_deaths);
    return difficulty;
}

std::optional<Moves> widest_route(HeuristicCache& cache) {
    Problem& problem = cache.problem();
    Heuristic heuristic(cache, problem.start);
    Lead lead{.estimate = 0};
    const auto is_closer = [&](const Arrival& it) {
        Progress progress = 0;
        return finishes(it) || (it.index != no_node && it.node.stands() &&
                                heuristic.estimate(it.graph, it.node, progress) < lead.estimate - least_gain);
    };
    Survey survey(cache, problem.start, {is_closer}, forgiving_stages.front().margin);
    for (std::size_t count = 1; count <= forgiving_stages.size(); ++count) {
        const Ticks margin = forgiving_stages.at(count - 1).margin;
        if (count < forgiving_stages.size() && forgiving_stages.at(count).margin == margin) continue;
        survey.lower_margin(margin);
        for (std::size_t work_left = most_survey_work;;) {
            if (search_route(problem, {problem.start, heuristic, std::span(forgiving_stages).first(count)}, lead))
                return lead.moves;
            survey.follow(0, lead.moves);
            const std::size_t until = problem.budget.work() + work_left;
            const std::optional<NodeIndex> closer = survey.run(Thoroughness::quick, until);
            if (!closer) break;
            lead.moves = survey.graph().moves_to(*closer);
            if (survey.graph()[*closer].finishes()) return lead.moves;
            work_left = until - std::min(until, problem.budget.work() + 1);
        }
    }
    return std::nullopt;
}

}  // namespace

void make_forgiving(HeuristicCache& cache, Moves& route, std::optional<Difficulty>& difficulty) {
    Difficulty best = difficulty_of(cache.problem(), route);
    if (const std::optional<Moves> widest = best.narrowest ? widest_route(cache) : std::nullopt) {
        const Difficulty other = difficulty_of(cache.problem(), *widest);
        const auto rank = [](const Difficulty& it) {
            return std::tuple(!it.narrowest, it.narrowest ? it.narrowest->ticks : 0, -it.expected_deaths);
        };
        if (rank(other) > rank(best)) std::tie(route, best) = std::tie(*widest, other);
    }
    difficulty = best;
}

}  // namespace foothold::solver
