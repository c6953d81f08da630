#pragma once

#include "solver/heuristic/heuristic.hpp"
#include "solver/search/astar.hpp"

// The route search runs A* in stages, from coarse to fine. Each stage starts from every state along the best way of the
// stage before, so what was easy is not searched again. Once a fine stage is past an obstacle, the coarse ones go on.

namespace foothold::solver {

/// The way to the goal, or to the state that seemed closest to it.
struct Lead {
    Moves moves{};
    Progress progress = 0;
    Point position{};
    double estimate = no_way * 2;
};

inline bool finishes(const Arrival& arrival) { return arrival.node.finishes(); }

struct RouteQuery {
    const State& from;
    Heuristic& heuristic;
    std::span<const SearchStage> stages = route_stages;
    std::function<bool(const Arrival&)> is_goal = finishes;
    /// Every stage has this many times its usual patience.
    std::size_t patience = 1;
};

/// Returns whether it reached the goal. It keeps `lead` up to date, also when it throws `Interrupted`.
bool search_route(Problem& problem, const RouteQuery& query, Lead& lead);

}  // namespace foothold::solver
