#include "solver/search/route_search.hpp"

#include "solver/search/breadth_first.hpp"
#include "solver/state/positions.hpp"

namespace foothold::solver {
namespace {

/// The others join in only in later rounds.
constexpr std::size_t strategies_at_first = 4;
/// How many jumps from where a search is stuck a flood looks for a way on, and what it may spend at first.
constexpr int break_out_reach = 3;
constexpr std::size_t break_out_work = 1'000'000;

}  // namespace

Search::Search(Problem& problem)
    : problem_(&problem),
      cache_(problem),
      strategies_{neat_strategy,
                  eager_strategy(coarse_grain),
                  eager_strategy(medium_grain),
                  eager_strategy(fine_grain),
                  eager_strategy(finer_grain),
                  eager_strategy(finest_grain)} {
    const std::vector<Entity>& entities = problem.world.level().entities;
    for (std::size_t at = 0; at < entities.size() && problem.options.all_coins; ++at) {
        if (entities[at].type == EntityType::coin && !problem.start.collected_coins.has(at)) {
            coins_.push_back({Site::Kind::coin, static_cast<std::int32_t>(at)});
        }
    }
}

void Search::plan() {
    cache_.set_doubts(trusting() ? std::vector<Rect>() : doubts_);
    const FactsId facts = problem_->wiring.id_of(problem_->wiring.facts_of(problem_->start.machinery));
    itinerary_ = plan_subgoals(cache_, facts, coins_, trusting() ? Setbacks() : setbacks_);
}

Search::Result Search::run_round() {
    plan();
    Heuristic heuristic(cache_, itinerary_);
    lead_ = best_;
    const Result result = climb(strategies_, strategies_at_first + round_ / 2, heuristic, true);
    if (result == Result::found) return result;

    setbacks_.note(heuristic.origin(lead_.stage), heuristic.aim(lead_.stage));
    doubts_.push_back(padded(only_position(lead_.position), problem_->world.tuning().height * 3));
    ++round_;
    return result;
}

bool Search::seems_possible() {
    const auto whole_way = [&](bool wary) {
        cache_.set_doubts({}, wary);
        return Heuristic(cache_, itinerary_).estimate(0, problem_->start.player.position, itinerary_.front().facts);
    };
    return whole_way(true) < whole_way(false) * 2;
}

Heuristic Search::heuristic(std::optional<Rect> avoided) {
    if (itinerary_.empty()) plan();
    std::vector<Rect> doubts = trusting() ? std::vector<Rect>() : doubts_;
    if (avoided) doubts.push_back(*avoided);
    cache_.set_doubts(doubts);
    return {cache_, itinerary_};
}

std::optional<Moves> Search::attempt(std::vector<Strategy> strategies, const Moves& lead, std::optional<Rect> avoided) {
    Heuristic leading = heuristic(avoided);
    lead_ = {lead};
    if (climb(strategies, strategies.size(), leading, false) != Result::found) return std::nullopt;
    return lead_.moves;
}

bool Search::break_out(Heuristic& heuristic, const Mesh& mesh) {
    Graph graph(*problem_);
    const auto estimate = [&](const Node& node) {
        const FactsId facts = graph.facts(node);
        return heuristic.estimate(heuristic.advance(lead_.stage, graph.state(), facts), node.player.position, facts);
    };
    double to_beat = 0;
    const auto is_closer = [&](const Arrival& arrival) {
        if (arrival.outcome != MoveResult::alive) return arrival.outcome == MoveResult::finished;
        return arrival.node.has_footing() && estimate(arrival.node) < to_beat;
    };
    const Rect window = padded(only_position(lead_.position), problem_->neighbourhoods.jump_reach() * break_out_reach);
    const auto is_near = [&](Point position) { return overlaps(window, only_position(position)); };
    // In wide steps, since the way on often begins a little further back.
    const auto nearness = [&](const Node& node) {
        return static_cast<std::uint32_t>(std::max(no_way - estimate(node), 0.0) * 2 / ticks_per_second);
    };
    BreadthFirst flood(graph, {.mesh = mesh, .on_arrival = is_closer, .admits = is_near, .urgency = nearness});
    flood.follow(lead_.moves);
    to_beat = estimate(graph.take()) - 1;
    const std::optional<NodeIndex> closer = flood.run(break_out_work << std::min<std::size_t>(round_ / 2, 12));
    if (closer) lead_.moves = graph.moves_to(*closer);
    return closer.has_value();
}

Search::Result Search::climb(std::vector<Strategy>& strategies, std::size_t count, Heuristic& heuristic,
                             bool takes_stock) {
    double broke_out_at = std::numeric_limits<double>::max();
    for (std::size_t at = 0; at < std::min(strategies.size(), count);) {
        Strategy strategy = strategies[at];
        strategy.grain.hold = std::max(strategy.grain.hold, problem_->options.min_hold);
        strategy.patience <<= std::min<std::size_t>(round_ / 2, 12);
        WeightedAStar pass(*problem_, heuristic, strategy);
        WeightedAStar::Result result = WeightedAStar::Result::stuck;
        const Ending ending = until_interrupted([&] { result = pass.run(lead_.moves); });
        lead_ = pass.best();
        // The other rounds follow guesses, and how far they got would tell an author little.
        const bool closer = trusting() && (!closest_ || lead_.estimate < best_.estimate);
        if (takes_stock && (result == WeightedAStar::Result::found || closer)) {
            best_ = lead_;
            closest_ = heuristic.approach(best_.stage, best_.position);
        }
        if (ending != Ending::answered) throw Interrupted(ending);

        if (result == WeightedAStar::Result::found) return Result::found;
        // A flood knows nothing of stages, so it is tried again only if the passes have gained by the last one.
        const bool may_break_out = result == WeightedAStar::Result::stuck && takes_stock && (at == 1 || at == 3) &&
                                   lead_.estimate < broke_out_at;
        if (may_break_out && break_out(heuristic, at == 1 ? careful_mesh : fine_mesh)) {
            broke_out_at = lead_.estimate - 1;
            result = WeightedAStar::Result::advanced;
        }
        if (result == WeightedAStar::Result::advanced) {
            // It is past what the coarser grains were stuck at, and they may do better at what comes next.
            at = 0;
        } else if (result == WeightedAStar::Result::stuck || !takes_stock) {
            ++at;
        } else {
            strategies.erase(strategies.begin() + static_cast<std::ptrdiff_t>(at));
        }
    }
    return strategies.empty() ? Result::spent : Result::stuck;
}

}  // namespace foothold::solver
