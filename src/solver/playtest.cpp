#include "solver/playtest.hpp"

#include "solver/analysis/traps.hpp"
#include "solver/analysis/unreached.hpp"
#include "solver/router.hpp"

namespace foothold {
namespace {

using namespace solver;

/// It adds to `result` as it goes, and calls `publish` after each addition. Throws `Interrupted`.
void look_for_findings(Survey& survey, Playtest& result, const std::function<void()>& publish) {
    TrapFinder traps(survey, [&](PlaytestFinding finding) {
        result.findings.push_back(std::move(finding));
        publish();
    });
    const auto inspect = [&](Thoroughness thoroughness) {
        while (!survey.is_done(thoroughness) || traps.follow_saves()) survey.run(thoroughness);
        result.solution.reached = survey.graph().problem().coverage.area();
        publish();
        traps.judge_places();
    };
    // The quick stages find most traps in a fraction of the time, which an author at the editor is waiting for.
    inspect(Thoroughness::quick);
    // The way to a thing that was hard to reach may lead to much more.
    const Coverage& coverage = survey.graph().problem().coverage;
    std::vector<PlaytestFinding> unreached;
    for (std::size_t missed = unlimited; coverage.missed().size() < missed;) {
        inspect(Thoroughness::usual);
        missed = coverage.missed().size();
        unreached = search_for_unreached(survey);
    }
    traps.judge_losses();
    std::ranges::move(unreached, std::back_inserter(result.findings));
    publish();
}

}  // namespace

Playtest playtest(const World& world, const SolveOptions& options, const PlaytestListener& listener) {
    SolveOptions heeded = options;
    heeded.style = RouteStyle::forgiving;
    heeded.all_coins = false;
    heeded.min_hold = 1;
    heeded.memory_bytes = options.memory_bytes / 4 * 3;
    Router router(world, initial_state(world), heeded);
    router.find_route();
    Playtest result{router.solution()};
    const auto publish = [&] {
        if (listener) listener(result);
    };
    publish();

    // Another thread makes the route forgiving meanwhile.
    std::future<Improvement> improved = router.improve_elsewhere(options.memory_bytes / 4);
    Ending ending = result.solution.ending;
    if (ending == Ending::answered)
        ending = until_interrupted([&] { look_for_findings(router.survey(), result, publish); });
    router.take(std::move(improved));

    result.solution = router.solution();
    result.solution.reached = router.problem().coverage.area();
    if (ending != Ending::answered) result.solution.ending = ending;
    result.complete = result.solution.ending == Ending::answered;
    std::ranges::copy_if(finishes_of(world, {}), std::back_inserter(result.exits),
                         [&](std::size_t at) { return router.problem().coverage.has(PartRef::trigger(at)); });
    return result;
}

Exploration explore(const World& world, const SolveOptions& options) {
    constexpr std::size_t most_work = 6'000'000;
    Problem problem{world, initial_state(world), options};
    Exploration found;
    std::optional<HeuristicCache> cache;
    std::optional<Survey> survey;
    until_interrupted([&] {
        survey.emplace(cache.emplace(problem), problem.start, SearchHooks{finishes});
        found.finishes = survey->run(Thoroughness::quick, most_work).has_value();
        found.complete = found.finishes || survey->is_done(Thoroughness::quick);
    });
    for (const NodeIndex place : survey ? survey->places() : std::vector<NodeIndex>()) {
        const Node& node = survey->graph()[place];
        if (node.stands() || node.player.swimming) found.footholds.push_back(world.player_box(node.player.position));
    }
    return found;
}

}  // namespace foothold
