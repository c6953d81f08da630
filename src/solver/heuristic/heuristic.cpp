#include "solver/heuristic/heuristic.hpp"

#include <fmt/format.h>

#include "geometry/distance.hpp"

namespace foothold::solver {
namespace {

/// A subgoal is worth this many ticks in itself, so that the search does not linger before it.
constexpr double subgoal_reward = 30;
/// A coin that is taken ahead of its turn is worth this many.
constexpr double coin_reward = 10;
/// Making for something that is switched off costs this many.
constexpr double absence_cost = unlikely_cost;
/// Throwing a switch that is not in the plan costs this many.
constexpr double wrong_switch_cost = 60;
/// A level of many switches has too many facts for each to get a field.
constexpr std::size_t most_unplanned = 6;
/// The fields over the whole level may add up to this many cells.
constexpr std::size_t most_cells_in_fields = 8'000'000;

}  // namespace

Heuristic::Heuristic(HeuristicCache& cache, const State& from, const Site& to) : cache_(&cache) {
    Problem& problem = cache.problem();
    std::vector<Site> coins;
    const std::vector<Entity>& entities = problem.world.level().entities;
    for (std::uint32_t at = 0; at < entities.size() && problem.options.all_coins; ++at) {
        if (entities[at].traits().collectible && !from.collected_coins.has(at)) coins.push_back({PartRef::entity(at)});
    }
    const Subgoal start{{.positions = only_position(from.player.position)}, problem.wiring.facts_of(from.machinery)};
    for (const Subgoal& subgoal : plan_subgoals(cache, start, to, coins)) legs_.push_back({subgoal});

    const bool is_crowded = legs_.size() > std::clamp<std::size_t>(most_cells_in_fields / cache.grid().size(), 8, 128);
    for (std::size_t at = legs_.size() - 1; at > 0; --at) {
        Leg& leg = legs_[at];
        const Site& origin = legs_[at - 1].site;
        const auto cost = [&] {
            return cache.cost_at(*cache.field_to(leg.site, leg.facts, leg.window), origin, leg.facts);
        };
        if (is_crowded && leg.site.part) {
            const Rect way =
                hull(cache.positions_of(origin, leg.facts).front(), cache.positions_of(leg.site, leg.facts).front());
            leg.window = padded(way, problem.world.tuning().height * 16);
            if (cost() > unlikely_cost / 16) leg.window.reset();
        }
        legs_[at - 1].rest = leg.rest + cost() + subgoal_reward;
    }
}

bool Heuristic::is_done(Progress progress, const State& state, FactsId facts) const {
    if (progress + 1 == legs_.size()) return false;
    const Leg& leg = legs_[progress];
    if (cache_->problem().world.view_of(*leg.site.part).kind.traits.collectible)
        return state.collected_coins.has(leg.site.part->index);
    // A control is done when what it was meant to change has changed, however that came about.
    const Wiring& wiring = cache_->problem().wiring;
    const Facts& before = wiring.facts(leg.facts);
    const Facts& after = wiring.facts(legs_[progress + 1].facts);
    const Facts& now = wiring.facts(facts);
    for (std::size_t at = 0; at < now.size(); ++at) {
        if (before[at] != after[at] && !now[at].includes(after[at])) return false;
    }
    return true;
}

void Heuristic::choose_field(Progress progress, FactsId facts) {
    last_asked_ = {progress, facts};
    Leg& leg = legs_[progress];
    surcharge_ = cache_->is_present(leg.site, facts) ? 0 : absence_cost;
    const Problem& problem = cache_->problem();
    // The way to the next switch says nothing of what a wrong one has spoilt. Timers change the facts by themselves.
    const bool is_spoilt =
        !problem.wiring.has_timers() &&
        !std::ranges::equal(problem.wiring.facts(facts), problem.wiring.facts(leg.facts), &Fact::includes);
    if (facts != leg.facts && leg.unplanned.size() < most_unplanned) leg.unplanned.insert(facts);
    if (is_spoilt) surcharge_ += leg.unplanned.contains(facts) ? wrong_switch_cost : absence_cost;
    if (!leg.unplanned.contains(facts)) facts = leg.facts;
    field_ = cache_->field_to(leg.site, facts, leg.window);
}

double Heuristic::estimate(const Graph& graph, const Node& node, Progress& progress) {
    const FactsId facts = graph.facts(node);
    while (is_done(progress, graph.state(), facts)) ++progress;
    if (!field_ || last_asked_ != std::pair(progress, facts)) choose_field(progress, facts);
    return field_->at(node.player.position) + surcharge_ + legs_[progress].rest + coin_reward * graph.coins_left();
}

Approach Heuristic::approach(Progress progress, Point position) const {
    const World& world = cache_->problem().world;
    const Leg& leg = legs_[progress];
    const auto distance_to = [&](PartRef part) {
        return length_of(gap_between(world.player_box(position), world.area_of(part)));
    };
    const PartRef part = std::ranges::min(cache_->parts_of(leg.site, leg.facts), {}, distance_to);
    const Rect box = world.area_of(part);
    const std::string name = leg.site == any_finish ? "the goal"
                                                    : fmt::format("the {} at {}, {}", world.view_of(part).kind.name,
                                                                  bucket(box.x, 1_px), bucket(box.y, 1_px));
    return {position, part, name, distance_to(part)};
}

}  // namespace foothold::solver
