#include "solver/router.hpp"

#include <fmt/format.h>

#include <cmath>

#include "solver/analysis/proof.hpp"
#include "solver/search/beam.hpp"
#include "solver/timing/forgiving.hpp"

namespace foothold::solver {
namespace {

constexpr std::size_t survey_work_in_first_round = 500'000;
constexpr std::size_t most_patience = 4096;

std::string summary_of(const Solution& solution) {
    if (solution.verdict == Verdict::impossible) return "Impossible: " + solution.reason;
    const double tenths = std::round(static_cast<double>(solution.route.size() - 1) * 10 / ticks_per_second);
    if (solution.verdict == Verdict::solved) return fmt::format("Solved: a route of {:.1f} s", tenths / 10);
    const std::string summary = solution.verdict == Verdict::exhausted ? "No route" : "No route found";
    const std::optional<Approach>& at = solution.closest;
    return at ? fmt::format("{}: {:.0f} px short of {}", summary, std::ceil(at->distance.to_double()), at->aim_name)
              : summary;
}

}  // namespace

void Router::find_route() {
    std::optional<Heuristic> heuristic;
    solution_.ending = until_interrupted([&] {
        solution_.reason = why_impossible(cache_.emplace(problem_)).value_or("");
        solution_.verdict = solution_.reason.empty() ? search_in_rounds(heuristic.emplace(*cache_, problem_.start))
                                                     : Verdict::impossible;
    });
    if (heuristic && solution_.verdict != Verdict::solved)
        solution_.closest = heuristic->approach(lead_.progress, lead_.position);
}

Verdict Router::search_in_rounds(Heuristic& heuristic) {
    RouteQuery query{problem_.start, heuristic};
    for (; !search_route(problem_, query, lead_); query.patience = std::min(query.patience * 2, most_patience)) {
        if (survey_ && survey_->is_done(Thoroughness::thorough)) return Verdict::exhausted;
        const std::size_t until = problem_.budget.work() + survey_work_in_first_round * query.patience;
        if (const std::optional<NodeIndex> goal = survey().run(Thoroughness::thorough, until)) {
            lead_.moves = survey_->graph().moves_to(*goal);
            break;
        }
        lead_ = std::min(lead_, survey_->closest_by(heuristic),
                         [](const Lead& a, const Lead& b) { return a.estimate < b.estimate; });
        // The estimates are generous, so they miss no jump that is only just possible.
        if (survey_->is_done(Thoroughness::thorough))
            query.stages = lead_.estimate < unlikely_cost / 2 ? all_route_stages : route_stages.first(1);
    }
    return Verdict::solved;
}

Survey& Router::survey() {
    const auto is_goal = [this](const Arrival& it) { return solution_.verdict == Verdict::unknown && finishes(it); };
    if (!survey_) survey_.emplace(*cache_, problem_.start, SearchHooks{is_goal});
    survey_->follow(0, lead_.moves);
    return *survey_;
}

std::future<Improvement> Router::improve_elsewhere(std::size_t memory_bytes, Ticks stride) {
    if (solution_.verdict != Verdict::solved) return {};
    SolveOptions options = problem_.options;
    options.seconds -= problem_.budget.effort().seconds;
    options.memory_bytes = memory_bytes;
    options.on_progress = nullptr;
    return std::async(std::launch::async, [this, options, stride, route = lead_.moves] {
        Problem problem{problem_.world, problem_.start, options};
        Improvement better{route};
        better.ending = until_interrupted([&] {
            HeuristicCache cache(problem);
            if (options.style == RouteStyle::fastest) return shorten_route(cache, better.route, stride);
            make_forgiving(cache, better.route, better.difficulty);
        });
        better.states = problem.budget.effort().states;
        return better;
    });
}

void Router::take(std::future<Improvement> improvement) {
    if (!improvement.valid()) return;
    // This thread reports the progress. The other one minds the same limits, and ends by itself.
    until_interrupted([&] {
        while (improvement.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready)
            problem_.budget.check();
    });
    const Improvement better = improvement.get();
    problem_.budget.count_states(better.states);
    if (better.ending != Ending::answered) solution_.ending = better.ending;
    solution_.difficulty = better.difficulty;
    if (better.difficulty || ticks_of(better.route) < ticks_of(lead_.moves)) lead_.moves = better.route;
}

Solution Router::solution() const {
    const World& world = problem_.world;
    Solution solution = solution_;
    solution.keys = script_of(lead_.moves);
    // The goal may cut the last run short.
    if (!lead_.moves.empty() && solution.keys.runs().back().ticks < problem_.options.min_hold) {
        solution.keys.append(lead_.moves.back().keys, problem_.options.min_hold - solution.keys.runs().back().ticks);
    }

    State state = problem_.start;
    Workspace workspace(world);
    solution.route = {state.player.position};
    KeyPlayback playback(solution.keys);
    for (auto keys = playback.next(); keys && !state.finished; keys = playback.next()) {
        for (const Event& event : step(world, state, *keys, workspace)) {
            if (event.type == EventType::goal) solution.finish = event.index;
        }
        solution.route.push_back(state.player.position);
    }
    const bool has_coins = !problem_.options.all_coins ||
                           static_cast<std::size_t>(state.collected_coins.count()) == coin_count(world.level());
    if (solution.verdict == Verdict::solved &&
        (!state.finished || state.deaths != problem_.start.deaths || !has_coins)) {
        throw std::logic_error("the solver found a route that does not replay; this is a bug in Foothold");
    }

    if (solution.closest) solution.unreached = problem_.coverage.missed();
    const std::vector<KeyRun>& runs = solution.keys.runs();
    if (!runs.empty()) solution.shortest_hold = std::ranges::min(runs, {}, &KeyRun::ticks).ticks;
    if (solution.verdict != Verdict::impossible) solution.reached = problem_.coverage.area();
    solution.summary = summary_of(solution);
    solution.effort = problem_.budget.effort();
    return solution;
}

}  // namespace foothold::solver
