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
/// Each stomp that an enemy can still take costs this many.
constexpr double hit_cost = 240;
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
    if (problem.world.has_crates()) give_plates_to_crates(from.machinery);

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
        legs_[at - 1].rest = leg.rest + cost() + subgoal_reward + fight_left(leg, from) +
                             (leg.pushing ? leg.pushing->ticks_left(from) : 0);
    }
}

void Heuristic::give_plates_to_crates(const Machinery& from) {
    const auto is_plate = [&](const Leg& leg) {
        return leg.site.part && cache_->problem().world.view_of(*leg.site.part).kind.traits.is_weighed;
    };
    // The last leg stays as it is, so there is always one after a run of plates.
    for (auto leg = legs_.begin(); leg + 1 != legs_.end(); ++leg) {
        std::vector<PartRef> plates;
        for (auto it = leg; it + 1 != legs_.end() && is_plate(*it); ++it) plates.push_back(*it->site.part);
        PushingPlan plan(*cache_, from, leg->facts, plates);
        if (plan.size() == 0) continue;
        leg = legs_.erase(leg + 1, leg + static_cast<std::ptrdiff_t>(plan.size())) - 1;
        leg->pushing = std::move(plan);
    }
}

double Heuristic::fight_left(const Leg& leg, const State& state) const {
    const World& world = cache_->problem().world;
    if (!leg.site.part || !can_be_stomped(world, *leg.site.part)) return 0;
    const PartState part = state_of(world, *leg.site.part, state.machinery);
    const Rect enemy = world.box_of(*leg.site.part, state.machinery);
    const Rect over{enemy.x, enemy.y - one_unit, enemy.width, one_unit};
    const Rect player = world.player_box(state.player.position);
    const float way = cache_->rates().straight(gap_between({player.x, player.bottom(), player.width, one_unit}, over));
    // The field covers the way to its patrol, so this need only lead on from near by.
    return (world.level().entities[leg.site.part->index].hits.value - part.hits) * hit_cost + part.countdown +
           std::min<double>(way, hit_cost - recovery_ticks);
}

bool Heuristic::is_done(Progress progress, const State& state, FactsId facts) const {
    if (progress + 1 == legs_.size()) return false;
    const Leg& leg = legs_[progress];
    if (leg.pushing) return leg.pushing->ticks_left(state) == 0;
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
    const Leg& leg = legs_[progress];
    if (leg.pushing) return leg.pushing->ticks_left(graph.state()) + leg.rest;
    if (!field_ || last_asked_ != std::pair(progress, facts)) choose_field(progress, facts);
    return field_->at(node.player.position) + surcharge_ + fight_left(leg, graph.state()) + leg.rest +
           coin_reward * graph.coins_left();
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
