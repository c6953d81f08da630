#include "solver/heuristic/waypoints.hpp"

namespace foothold::solver {
namespace {

/// To reach a waypoint is worth this many ticks in itself.
constexpr double waypoint_reward = 8;
/// A part is wasted if it is used up more than this many waypoints before the way needs it.
constexpr std::size_t lookahead = 3;

}  // namespace

Waypoints::Waypoints(const HeuristicCache& cache, Graph& graph, const Trail& trail)
    : cache_(&cache), spacing_(graph.tuning().height * 2) {
    for (Ticks tick = trail.first(); tick <= trail.last(); ++tick) {
        const Node& node = trail.node(tick);
        const Machinery& machinery = graph.restore(node).machinery;
        for (const PartRef part : node.near->losable) {
            if (wear_of(graph.world(), part, machinery) == Wear::gone) uses_.try_emplace(part, points_.size());
        }
        const Waypoint point{node.player.position, graph.facts(node)};
        const Point way = points_.empty() ? Point{} : point.position - points_.back().position;
        const bool is_new =
            points_.empty() || abs(way.x) + abs(way.y) >= spacing_ || point.facts != points_.back().facts;
        if ((node.has_footing() && is_new) || tick == trail.last()) points_.push_back(point);
    }
    for (std::size_t at = points_.size() - 1; at > 0; --at) {
        points_[at - 1].rest =
            points_[at].rest + waypoint_reward + ticks_between(points_[at - 1].position, points_[at].position);
    }
}

double Waypoints::ticks_between(Point from, Point to) const {
    return cache_->rates().straight({abs(to.x - from.x), abs(to.y - from.y)});
}

double Waypoints::estimate(const Graph& graph, const Node& node, Progress& progress) const {
    const Point position = node.player.position;
    for (std::size_t at = progress; node.has_footing() && at + 1 < points_.size(); ++at) {
        const Point way = points_[at].position - position;
        if (abs(way.x) <= spacing_ && abs(way.y) <= spacing_ / 2 && points_[at].facts == graph.facts(node))
            progress = static_cast<Progress>(at + 1);
    }
    const auto is_wasted = [&](const auto& use) {
        return use.second > progress + lookahead &&
               wear_of(graph.world(), use.first, graph.state().machinery) == Wear::gone;
    };
    return ticks_between(position, points_[progress].position) + points_[progress].rest +
           (std::ranges::any_of(uses_, is_wasted) ? points_.front().rest : 0);
}

}  // namespace foothold::solver
