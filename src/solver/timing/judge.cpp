#include "solver/timing/judge.hpp"

namespace foothold::solver {

LegJudge::LegJudge(Graph& graph, const Estimator& estimate) : graph_(&graph), estimate_(&estimate) {
    const Trail trail(graph, graph[0], graph.moves_to(graph.size() - 1));
    Ticks began = trail.first();
    std::optional<Leg> leg = leg_from(graph.world(), trail, began);
    for (NodeIndex index = 0; index < graph.size(); ++index) {
        for (; leg && leg->end <= graph[index].tick; leg = leg_from(graph.world(), trail, began)) began = leg->end;
        records_.emplace_back(Record{began});
    }
}

Trail LegJudge::trail_to(NodeIndex index, Ticks from) const {
    const Graph& graph = *graph_;
    NodeIndex first = index;
    while (graph[first].parent != no_node && graph[first].tick > from) first = graph[first].parent;
    return {*graph_, graph[first], graph.moves_to(index, first)};
}

LegJudge::Record LegJudge::after(const Record& before, Trial& trial, Demand demand) {
    Ticks narrowest = demand.must_be_ample ? before.narrowest : ample_window;
    if (narrowest >= demand.least) {
        for (const Window& window : windows_of(trial, {.least = demand.least, .ample = demand.excused}))
            narrowest = std::min(narrowest, window.ticks());
    }
    return {trial.leg().end, narrowest < demand.least ? Admission::refused : Admission::settled,
            std::min(before.narrowest, narrowest)};
}

LegJudge::Ruling LegJudge::judge(NodeIndex index, Progress progress, Demand demand) {
    const Graph& graph = *graph_;
    records_.resize(graph.size());
    std::vector<NodeIndex> way;
    NodeIndex known = index;
    for (; !records_[known]; known = graph[known].parent) way.insert(way.begin(), known);
    Record record = *records_[known];

    // Nothing ends in the middle of a flight, unless that is very long. The next landing will find that out.
    const auto may_end_leg = [&](NodeIndex it) {
        return graph[it].has_footing() || graph[it].launched || graph[it].finishes();
    };
    std::optional<Trail> trail;
    std::optional<Leg> leg;
    if (record.admission != Admission::refused && std::ranges::any_of(way, may_end_leg)) {
        trail = trail_to(index, record.leg_began);
        leg = leg_from(graph.world(), *trail, record.leg_began);
    }
    // Most legs are one tick of a walk. Only the others need what came before them, to try their changes early.
    bool has_run_up = false;
    for (const NodeIndex at : way) {
        if (record.admission == Admission::settled) record.admission = Admission::open;
        while (leg && leg->end <= graph[at].tick && record.admission != Admission::refused) {
            if ((leg->end > leg->begin + 1 || trail->changes_keys_at(leg->begin)) && !std::exchange(has_run_up, true))
                trail = trail_to(index, leg->begin - ample_window);
            Trial trial(*graph_, *estimate_, progress, *trail, *leg);
            record = after(record, trial, demand);
            leg = leg_from(graph.world(), *trail, leg->end);
        }
        records_[at] = record;
    }
    if (record.admission != Admission::settled || record.narrowest == ample_window) return {record.admission};
    // A way that needs timing must first prove to be the best over its obstacle.
    if (way.empty() || !demand.must_be_ample) return {Admission::open};
    records_[index]->admission = Admission::refused;
    return {Admission::refused, record.narrowest};
}

}  // namespace foothold::solver
