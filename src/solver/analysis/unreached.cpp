#include "solver/analysis/unreached.hpp"

namespace foothold::solver {
namespace {

/// A thing gets only the first stage if one within this many times the player's height seemed nearer, and was missed.
constexpr int cluster_size = 3;
constexpr std::size_t most_work_for_hard_jumps = 2'000'000;

Cause why_unreached(HeuristicCache& cache, PartRef part, const Heuristic& heuristic, const Lead& lead) {
    if (lead.estimate >= no_way) return {Cause::Kind::enclosed};
    Graph graph(cache.problem(), cache.problem().start);
    graph.follow(0, lead.moves);
    const FactsId facts = graph.facts(graph[graph.size() - 1]);
    if (!cache.is_present({part}, facts)) return {Cause::Kind::switched_off};
    for (const PartIndex gate : cache.gates_between({.positions = only_position(lead.position)}, {part}, facts)) {
        const Text& lock = graph.world().level().live_blocks[static_cast<std::size_t>(gate)].lock;
        if (state_of(gate, graph.state().machinery).present() &&
            !cache.problem().wiring.keys_held(facts).contains(lock))
            return {Cause::Kind::shut, {graph.world().owner_of(gate)}};
    }
    const Approach closest = heuristic.approach(lead.progress, lead.position);
    return {Cause::Kind::too_far, {closest.aim}, closest.distance};
}

}  // namespace

std::vector<PlaytestFinding> search_for_unreached(Survey& survey) {
    Problem& problem = survey.graph().problem();
    std::vector<PlaytestFinding> findings;
    std::vector<std::pair<Rect, double>> misses;
    for (const PartRef part : problem.coverage.missed()) {
        if (problem.coverage.has(part)) continue;
        const Rect box = problem.world.view_of(part).box;
        Heuristic heuristic(survey.cache(), problem.start, {part});
        Lead lead = survey.closest_by(heuristic);
        const double estimate = lead.estimate;
        const auto is_nearer = [&](const auto& miss) { return overlaps(miss.first, box) && miss.second <= estimate; };
        const bool is_likely = estimate < unlikely_cost / 4 && std::ranges::none_of(misses, is_nearer);
        const auto stages = route_stages.first(is_likely ? route_stages.size() : estimate < no_way ? 1 : 0);
        if (search_route(problem, {problem.start, heuristic, stages, [&](auto&) { return problem.coverage.has(part); }},
                         lead)) {
            survey.follow(0, lead.moves);
        } else {
            misses.emplace_back(padded(box, problem.world.tuning().height * cluster_size), estimate);
            findings.push_back(
                {FindingKind::unreached, box, {}, part, false, why_unreached(survey.cache(), part, heuristic, lead)});
        }
    }
    // The way may begin with a hard jump somewhere else, which no estimate points to.
    if (std::ranges::any_of(misses, [](const auto& miss) { return miss.second < unlikely_cost; }))
        survey.run(Thoroughness::thorough, problem.budget.work() + most_work_for_hard_jumps);
    // The search for one thing may have come upon another.
    std::erase_if(findings, [&](const PlaytestFinding& finding) { return problem.coverage.has(*finding.what); });
    return findings;
}

}  // namespace foothold::solver
