#include "solver/timing/forgiving.hpp"

#include "solver/heuristic/waypoints.hpp"
#include "solver/timing/difficulty.hpp"
#include "solver/timing/widest_way.hpp"

namespace foothold::solver {
namespace {

/// A detour ends once it is this many ticks of the estimate nearer than where it began.
constexpr double least_detour_gain = 30;
/// A route goes this many ticks out of its way to keep a part that it may need again.
constexpr double loss_cost = 20;
/// A narrower window than this is taken only if no other use of the enemies is left to try.
constexpr Ticks only_just_possible = 4;
/// The last resort has this many times the usual patience.
constexpr std::size_t patience_at_last = 4;

/// Runs the search for the widest way, and helps it on wherever it sees no way at all.
class ForgivingRouter {
public:
    /// `known` is a route to the goal.
    ForgivingRouter(HeuristicCache& cache, Heuristic& heuristic, const Moves& known)
        : problem_(&cache.problem()),
          heuristic_(&heuristic),
          waypoints_(cache, graph_, Trail(graph_, graph_[0], known)) {}

    std::optional<Moves> run() {
        const auto estimate = [this](const Graph& graph, const Node& node, Progress& progress) {
            return heuristic_->estimate(graph, node, progress) + loss_cost * losses_in(graph.state().machinery);
        };
        WidestWaySearch search(*problem_, estimate, finishes);
        while (!search.run(usual_forgiving_stages)) {
            const auto is_nearer = [&, bar = search.estimate_at_lead() - least_detour_gain](const Arrival& it) {
                Progress progress = 0;
                return finishes(it) ||
                       (it.index != no_node && it.node.stands() && estimate(it.graph, it.node, progress) < bar);
            };
            std::optional<Moves> way = along_known_route(search.lead(), is_nearer);
            if (!way) way = before_last_losses(search.lead());
            if (!way) way = any_way(search.lead(), is_nearer);
            if (!way || Trail(graph_, graph_[0], *way).finishes()) return way;
            search.go_on_from(*way);
        }
        return search.lead();
    }

private:
    [[nodiscard]] int losses_in(const Machinery& machinery) const {
        const auto is_gone = [&](PartRef part) { return wear_of(problem_->world, part, machinery) == Wear::gone; };
        return static_cast<int>(std::ranges::count_if(precious_, is_gone));
    }

    /// The estimate may be leading astray.
    std::optional<Moves> along_known_route(const Moves& lead, const WidestWaySearch::Goal& is_nearer) {
        WidestWaySearch detour(*problem_, std::bind_front(&Waypoints::estimate, &waypoints_), is_nearer, lead);
        if (!detour.run()) return std::nullopt;
        // A way that is only just possible may be all that is left of a better one.
        return detour.narrowest() < only_just_possible ? before_last_losses(lead).value_or(detour.lead())
                                                       : detour.lead();
    }

    /// The lead may have beaten an enemy that it needs to bounce on. Returns the lead up to before its last stomps, and
    /// makes those enemies precious. It does so only once for each.
    std::optional<Moves> before_last_losses(const Moves& lead) {
        const Trail trail(graph_, graph_[0], lead);
        Ticks cut = trail.last();
        while (cut > trail.first() && trail.at(cut).launch != EventType::stomp) --cut;
        const std::size_t before = precious_.size();
        for (; cut > trail.first() && !trail.node(cut).stands(); --cut) {
            if (trail.at(cut).launch != EventType::stomp) continue;
            for (const PartRef part : trail.node(cut).near->losable) precious_.insert(part);
        }
        if (precious_.size() == before) return std::nullopt;
        return trail.moves_until(cut);
    }

    /// A hard way past one obstacle is better than giving up on all the others.
    std::optional<Moves> any_way(const Moves& moves, const WidestWaySearch::Goal& is_nearer) {
        Lead lead{moves};
        const RouteQuery query{problem_->start, *heuristic_, route_stages, is_nearer, patience_at_last};
        return search_route(*problem_, query, lead) ? std::optional(lead.moves) : std::nullopt;
    }

    Problem* problem_;
    Heuristic* heuristic_;
    Graph graph_{*problem_, problem_->start};
    Waypoints waypoints_;
    std::set<PartRef> precious_;
};

/// Returns whether a player who does not jump at this tick is in the same state once the route has landed.
bool is_needless_hop(Graph& graph, const Trail& trail, Ticks jump) {
    if (!trail.node(jump).player.grounded || trail.at(jump + 1).launch != EventType::jump) return false;
    graph.restore(trail.node(jump));
    for (Ticks tick = jump + 1; tick <= trail.last(); ++tick) {
        const Node& node = trail.node(tick);
        Keys keys = node.keys;
        keys.set(Key::jump, false);
        if (!node.near->moving.empty() || graph.play(keys) != node.result || !graph.state().player.grounded)
            return false;
        if (!node.stands() && !node.finishes()) continue;
        const Node walked = graph.take(0);
        return node.finishes() ||
               (walked.player.position == node.player.position && walked.player.velocity == node.player.velocity &&
                walked.machinery.parts == node.machinery.parts);
    }
    return false;
}

/// A search hops along a flat floor, as that takes fewer moves than walking. A person who copies the route should not.
Moves without_needless_hops(Problem& problem, const Moves& route) {
    Graph graph(problem, problem.start);
    const Trail trail(graph, graph[0], route);
    KeyScript calmer;
    bool is_left_out = false;
    for (Ticks tick = trail.first(); tick < trail.last(); ++tick) {
        Keys keys = trail.node(tick + 1).keys;
        const bool is_pressed = keys.has(Key::jump) && !trail.node(tick).keys.has(Key::jump);
        if (is_pressed) is_left_out = is_needless_hop(graph, trail, tick);
        if (is_left_out) keys.set(Key::jump, false);
        calmer.append(keys);
    }
    graph.restore(graph[0]);
    MoveResult result = MoveResult::alive;
    for (const KeyRun& run : calmer.runs()) {
        if (result == MoveResult::alive) result = graph.play(run.keys, run.ticks);
    }
    return result == MoveResult::finished ? calmer.runs() : route;
}

}  // namespace

void make_forgiving(HeuristicCache& cache, Moves& route, std::optional<Difficulty>& difficulty) {
    Problem& problem = cache.problem();
    Heuristic heuristic(cache, problem.start);
    const Estimator estimate = std::bind_front(&Heuristic::estimate, &heuristic);
    route = without_needless_hops(problem, route);
    Difficulty best = difficulty_of(problem, estimate, route);
    if (const std::optional<Moves> widest =
            best.narrowest ? ForgivingRouter(cache, heuristic, route).run() : std::nullopt) {
        const Moves calmer = without_needless_hops(problem, *widest);
        const Difficulty other = difficulty_of(problem, estimate, calmer);
        // A tick more or less is only where the ticks happen to fall.
        const Ticks gain = (other.narrowest ? other.narrowest->ticks : ample_window) - best.narrowest->ticks;
        if (std::abs(gain) > 1 ? gain > 0 : other.expected_deaths < best.expected_deaths)
            std::tie(route, best) = std::tie(calmer, other);
    }
    difficulty = best;
}

}  // namespace foothold::solver
