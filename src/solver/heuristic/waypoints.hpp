#pragma once

#include "solver/heuristic/cache.hpp"
#include "solver/state/trail.hpp"

namespace foothold::solver {

/// An estimate that leads along a way that is known, for where the usual one leads astray. It knows nothing of walls.
class Waypoints {
public:
    /// The waypoints are footings of the trail.
    Waypoints(const HeuristicCache& cache, Graph& graph, const Trail& trail);

    /// Returns ticks. It moves `progress` past the furthest waypoint that the node is at.
    double estimate(const Graph& graph, const Node& node, Progress& progress) const;

private:
    struct Waypoint {
        Point position;
        FactsId facts = 0;
        /// This is the estimate from here to the last.
        double rest = 0;
    };

    [[nodiscard]] double ticks_between(Point from, Point to) const;

    const HeuristicCache* cache_;
    Length spacing_;
    std::vector<Waypoint> points_;
    /// The way uses up each of these parts, just before the waypoint with that index.
    std::map<PartRef, std::size_t> uses_;
};

}  // namespace foothold::solver
