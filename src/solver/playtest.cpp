#include "solver/playtest.hpp"

#include "solver/analysis/blind_spots.hpp"
#include "solver/analysis/traps.hpp"
#include "solver/analysis/unreached.hpp"
#include "solver/router.hpp"
#include "solver/state/trail.hpp"

namespace foothold {
namespace {

using namespace solver;

/// This is enough for a screen or two, and takes a few tenths of a second.
constexpr std::size_t most_work_near_edit = 1'500'000;

/// Collects a playtest's result, and tells a listener of it as it grows.
class Report {
public:
    Report(const PlaytestListener& listener, Length nearness) : listener_(&listener), nearness_(nearness) {}

    void publish(std::optional<PlaytestFinding> likely = {}) const {
        if (!*listener_) return;
        Playtest so_far = result;
        if (likely && !is_known(*likely)) so_far.findings.push_back(std::move(*likely));
        (*listener_)(so_far);
    }
    void add(PlaytestFinding finding) {
        if (!is_known(finding)) result.findings.push_back(std::move(finding));
        publish();
    }
    /// The findings so far will be met again, and are not to be listed twice.
    void start_again() { known_ = result.findings.size(); }

    TrapFinder trap_finder(Survey& survey) {
        return {survey, std::bind_front(&Report::add, this), std::bind_front(&Report::publish, this)};
    }

    Playtest result;

private:
    [[nodiscard]] bool is_known(const PlaytestFinding& finding) const {
        return std::ranges::any_of(std::span(result.findings).first(known_), [&](const PlaytestFinding& other) {
            return other.kind == finding.kind && overlaps(padded(other.place, nearness_), finding.place);
        });
    }

    const PlaytestListener* listener_;
    Length nearness_;
    std::size_t known_ = 0;
};

/// Throws `Interrupted`.
void look_for_findings(Survey& survey, Report& report) {
    Solution& solution = report.result.solution;
    if (solution.verdict == Verdict::solved)
        find_blind_spots(survey.cache(), solution.keys.runs(), std::bind_front(&Report::add, &report));
    TrapFinder traps = report.trap_finder(survey);
    const Coverage& coverage = survey.graph().problem().coverage;
    const auto inspect = [&](Thoroughness thoroughness) {
        while (!survey.is_done(thoroughness) || traps.follow_saves()) survey.run(thoroughness);
        solution.reached = coverage.area();
        report.publish();
        traps.judge_places();
    };
    // The quick stages find most traps in a fraction of the time, which an author at the editor is waiting for.
    inspect(Thoroughness::quick);
    // The way to a thing that was hard to reach may lead to much more.
    std::vector<PlaytestFinding> unreached;
    for (std::size_t missed = unlimited; coverage.missed().size() < missed;) {
        inspect(Thoroughness::usual);
        missed = coverage.missed().size();
        unreached = search_for_unreached(survey);
    }
    traps.judge_losses();
    std::ranges::move(unreached, std::back_inserter(report.result.findings));
    report.publish();
}

/// The old route usually still works, or does after a short search. It then takes little time to look around an edit.
/// Throws `Interrupted`.
void look_near_edit(Problem& problem, const LevelEdit& edit, Report& report) {
    HeuristicCache cache(problem);
    Graph graph(problem, problem.start);
    const Trail old(graph, graph[0], edit.route.runs());
    Ticks alive_until = old.first();
    while (alive_until < old.last() && old.node(alive_until + 1).player.alive()) ++alive_until;
    Lead lead{old.moves_until(alive_until)};
    const bool still_works = old.finishes() && alive_until == old.last();
    if (!still_works) {
        Heuristic heuristic(cache, problem.start);
        if (!search_route(problem, {problem.start, heuristic, route_stages.first(2)}, lead)) return;
    }
    if (edit.area) {
        Survey survey(cache, problem.start, {[](const Arrival& /*it*/) { return false; }});
        survey.follow(0, lead.moves);
        const Rect near = padded(*edit.area, problem.jump.full_height);
        survey.keep_to(padded(near, problem.jump.reach));
        survey.run(Thoroughness::quick, problem.budget.work() + most_work_near_edit);
        report.trap_finder(survey).judge_places(near);
    }
    find_blind_spots(cache, lead.moves, std::bind_front(&Report::add, &report));
}

}  // namespace

std::optional<Rect> area_of_change(const Level& before, const Level& after) {
    std::map<std::array<Length, 4>, int> surplus;
    for (const auto& [level, count] : {std::pair(&before, -1), std::pair(&after, 1)}) {
        const auto add = [&, change = count](const auto& parts) {
            for (const auto& part : parts) surplus[{part.box.x, part.box.y, part.box.width, part.box.height}] += change;
        };
        add(level->blocks);
        add(level->slopes);
        add(level->live_blocks);
        add(level->triggers);
        add(level->entities);
    }
    std::optional<Rect> area;
    for (const auto& [sides, count] : surplus) {
        const Rect box{sides[0], sides[1], sides[2], sides[3]};
        if (count != 0) area = hull(area.value_or(box), box);
    }
    return area;
}

Playtest playtest(const World& world, const SolveOptions& options, const PlaytestListener& listener,
                  const std::optional<LevelEdit>& edit) {
    SolveOptions heeded = options;
    heeded.style = RouteStyle::forgiving;
    heeded.all_coins = false;
    heeded.min_hold = 1;
    heeded.memory_bytes = options.memory_bytes / 4 * 3;
    Router router(world, initial_state(world), heeded);
    Report report(listener, router.problem().jump.reach);
    if (edit) {
        Problem problem{world, initial_state(world), heeded};
        until_interrupted([&] { look_near_edit(problem, *edit, report); });
        report.start_again();
    }
    router.find_route();
    Playtest& result = report.result;
    result.solution = router.solution();
    report.publish();

    // Another thread makes the route forgiving meanwhile.
    std::future<Improvement> improved = router.improve_elsewhere(options.memory_bytes / 4);
    Ending ending = result.solution.ending;
    if (ending == Ending::answered) ending = until_interrupted([&] { look_for_findings(router.survey(), report); });
    router.take(std::move(improved));

    result.solution = router.solution();
    result.solution.reached = router.problem().coverage.area();
    if (ending != Ending::answered) result.solution.ending = ending;
    result.complete = result.solution.ending == Ending::answered;
    std::ranges::copy_if(finishes_of(world, {}), std::back_inserter(result.exits),
                         [&](std::size_t at) { return router.problem().coverage.has(PartRef::trigger(at)); });
    return std::move(report.result);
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
