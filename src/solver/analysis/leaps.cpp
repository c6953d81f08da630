#include "solver/analysis/leaps.hpp"

#include "solver/search/route_search.hpp"

namespace foothold::solver {
namespace {

bool is_supported(const World& world, const Trail::Moment& moment) {
    const Node& node = moment.node;
    const auto holds_up = [&](std::size_t wind) {
        return overlaps(world.level().triggers[wind].box, world.player_box(node.player.position));
    };
    return node.stands() || node.player.swimming || (moment.launch && moment.launch != EventType::jump) ||
           std::ranges::any_of(node.near->updrafts, holds_up);
}

/// Returns how far a node is below the last footing before it.
Length depth_of_fall(const Graph& graph, NodeIndex index) {
    NodeIndex took_off = graph[index].parent;
    while (graph[took_off].parent != no_node && !graph[took_off].has_footing()) took_off = graph[took_off].parent;
    return graph[index].player.position.y - graph[took_off].player.position.y;
}

}  // namespace

Leap leap_at(const World& world, const Trail& trail, Ticks tick) {
    const auto stands = [&](Ticks at) { return is_supported(world, trail.at(at)); };
    Leap leap{tick, tick};
    while (leap.took_off > trail.first() && !stands(leap.took_off)) --leap.took_off;
    while (leap.took_off >= tick && leap.took_off < trail.last() && stands(leap.took_off + 1)) ++leap.took_off;
    leap.landed = std::min(std::max(leap.took_off, tick) + 1, trail.last());
    while (leap.landed < trail.last() && !stands(leap.landed)) ++leap.landed;
    return leap;
}

bool has_gentler_way(HeuristicCache& cache, const Trail& trail, Leap leap, Length deepest) {
    if (trail.position(leap.landed).y - trail.position(leap.took_off).y <= deepest) return false;
    Problem& problem = cache.problem();
    const Moves way = trail.moves_until(leap.took_off);
    Heuristic heuristic(cache, problem.start);

    return std::ranges::any_of(std::span(way_round_stages).first(2), [&](const SearchStage& stage) {
        Graph graph(problem, problem.start);
        const auto estimate_afresh = [&](const Node& node) {
            Progress progress = 0;
            return heuristic.estimate(graph, node, progress);
        };
        // The trail's own nodes belong to another graph, so its landing is played again here.
        for (Ticks tick = trail.first(); tick < leap.landed; ++tick) graph.play(trail.node(tick + 1).keys);
        const double at_landing = estimate_afresh(graph.take(0));
        const auto is_as_near = [&](const Arrival& it) {
            return finishes(it) || (it.node.stands() && estimate_afresh(it.node) <= at_landing);
        };

        WeightedAStar search(graph, stage, std::bind_front(&Heuristic::estimate, &heuristic), {is_as_near});
        graph.restore(graph[0]);
        search.start_at(0);
        graph.follow(0, way, [&](NodeIndex index) { search.start_at(index); });
        search.judge_with([&, known = graph.size()](const WeightedAStar::Rating& rating, bool /*is_goal*/) {
            for (NodeIndex at = rating.node; at >= known; at = graph[at].parent) {
                const bool counts =
                    at == rating.node || (graph[at].has_footing() && !graph[graph[at].parent].has_footing());
                if (counts && depth_of_fall(graph, at) > deepest) return Admission::refused;
            }
            return Admission::settled;
        });
        return search.run(no_way) == WeightedAStar::Result::found;
    });
}

}  // namespace foothold::solver
