#include <numeric>

#include "solver/heuristic/heuristic.hpp"

namespace foothold::solver {
namespace {

/// The fields of one step of planning may add up to this many cells.
constexpr std::size_t most_cells_in_a_step = 2'000'000;
/// Making for something that is switched off costs this many ticks.
constexpr float absent_site_cost = unlikely_cost * 10;
/// A detour this dear goes through something shut, or out of reach.
constexpr float awkward_cost = unlikely_cost / 4;
/// Each subgoal costs this much, so that a needless switch loses a tie.
constexpr float subgoal_cost = 10;
/// A plan goes on to no more than this many of the nearest stops.
constexpr std::size_t most_choices = 64;

float cost_of_reaching(HeuristicCache& cache, const DistanceField& field, const Site& site, FactsId facts) {
    return cache.cost_at(field, site, facts) + (cache.is_present(site, facts) ? 0 : absent_site_cost);
}

/// Finds the cheapest order of controls that leads past some coins to the end. It is a uniform-cost search over the
/// facts.
class ControlPlanner {
public:
    ControlPlanner(HeuristicCache& cache, const Site& end) : cache_(&cache), end_(end) {
        for (const PartIndex control : wiring().controls()) stops_.push_back({cache.problem().world.owner_of(control)});
    }

    /// Makes every later plan visit this coin.
    void require(const Site& coin) {
        stops_.push_back(coin);
        costs_.clear();
    }

    std::vector<Subgoal> plan(const Subgoal& start) {
        Plan best{.at = start.site, .facts = start.facts};
        // When there are too many orders to try, it keeps the best so far, and goes on from there.
        for (bool again = !stops_.empty(); again;) {
            const std::size_t before = best.subgoals.size();
            const bool was_cut_short = !improve(best);
            if (was_cut_short && try_meeting_needs(best)) continue;
            if (was_cut_short && before == 0 && try_opening_gates(start, best)) break;
            again = was_cut_short && best.subgoals.size() > before;
        }
        best.subgoals.push_back({end_, best.facts});
        return best.subgoals;
    }

private:
    struct Plan {
        std::vector<Subgoal> subgoals{};
        Site at;
        FactsId facts = 0;
        std::set<std::size_t> coins{};
        float cost = 0;
    };

    [[nodiscard]] Wiring& wiring() const { return cache_->problem().wiring; }

    /// Returns the costs from where the plan ends to each of the stops, and last to the end.
    const std::vector<float>& costs_after(const Plan& plan) {
        std::vector<float>& costs = costs_[{plan.at, plan.facts}];
        if (!costs.empty()) return costs;
        const DistanceField field = cache_->field_from(plan.at, plan.facts);
        for (const Site& stop : stops_) costs.push_back(cost_of_reaching(*cache_, field, stop, plan.facts));
        costs.push_back(cost_of_reaching(*cache_, field, end_, plan.facts));
        return costs;
    }

    /// Returns nothing if the stop would change nothing.
    std::optional<Plan> extended(const Plan& plan, std::size_t stop) {
        Plan longer = plan;
        longer.subgoals.push_back({stops_[stop], plan.facts});
        longer.at = stops_[stop];
        longer.cost += costs_after(plan)[stop] + subgoal_cost;
        if (stop >= wiring().controls().size())
            return longer.coins.insert(stop).second ? std::optional(longer) : std::nullopt;
        longer.facts = wiring().after_touching(wiring().controls()[stop], plan.facts);
        return longer.facts != plan.facts ? std::optional(longer) : std::nullopt;
    }

    float whole_cost(const Plan& plan) {
        const std::size_t coins_left = stops_.size() - wiring().controls().size() - plan.coins.size();
        return plan.cost + costs_after(plan).back() + no_way * static_cast<float>(coins_left);
    }

    /// One of the many sources that a gate `needs` does not help by itself. So this goes on to the nearest of them,
    /// again and again, taking keys and powers as they come. Returns whether that led to a plan better than `best`.
    bool try_meeting_needs(Plan& best) {
        const std::vector<PartIndex>& controls = wiring().controls();
        if (std::ranges::none_of(controls, [&](PartIndex it) { return wiring().is_tallied(it); })) return false;
        for (std::optional<Plan> tour = best; tour;) {
            if (whole_cost(*tour) < whole_cost(best)) {
                best = *tour;
                return true;
            }
            const Plan from = *std::exchange(tour, std::nullopt);
            for (const std::size_t stop : nearest_first(costs_after(from))) {
                const bool is_wanted = stop < controls.size() && (wiring().is_tallied(controls[stop]) ||
                                                                  stops_[stop].part->list == Subject::entity);
                if (is_wanted && !tour) tour = extended(from, stop);
            }
        }
        return false;
    }

    [[nodiscard]] std::vector<std::size_t> nearest_first(const std::vector<float>& costs) const {
        std::vector<std::size_t> stops(stops_.size());
        std::iota(stops.begin(), stops.end(), 0);
        std::ranges::stable_sort(stops, {}, [&](std::size_t stop) { return costs[stop]; });
        return stops;
    }

    /// A puzzle of switches has too many facts for each to get a field, and no switch may help by itself.
    /// So logic alone looks for an order that opens every gate on the way. Returns whether that is better than `best`.
    bool try_opening_gates(const Subgoal& start, Plan& best) {
        Plan plan{.at = start.site, .facts = start.facts};
        const std::vector<PartIndex>& controls = wiring().controls();
        std::vector<PartIndex> gates = cache_->gates_between(start.site, end_, start.facts);
        const std::vector<LiveBlock>& blocks = cache_->problem().world.level().live_blocks;
        std::erase_if(gates, [&](PartIndex gate) { return !blocks[static_cast<std::size_t>(gate)].lock.empty(); });
        for (const PartIndex control : wiring().order_that_removes(gates, start.facts))
            plan = extended(plan, static_cast<std::size_t>(std::ranges::find(controls, control) - controls.begin()))
                       .value();
        if (whole_cost(plan) >= whole_cost(best)) return false;
        best = plan;
        return true;
    }

    /// Returns whether it tried all that could be better.
    bool improve(Plan& best) {
        std::multimap<float, Plan> open{{0.0F, best}};
        std::set<std::tuple<Site, FactsId, std::set<std::size_t>>> closed;
        float least = std::numeric_limits<float>::max();
        const std::size_t most_plans = std::clamp<std::size_t>(most_cells_in_a_step / cache_->grid().size(), 4, 200);
        while (!open.empty() && open.begin()->first < least) {
            if (closed.size() == most_plans) return false;
            const Plan plan = std::move(open.extract(open.begin()).mapped());
            if (!closed.emplace(plan.at, plan.facts, plan.coins).second) continue;
            if (whole_cost(plan) < least) {
                least = whole_cost(plan);
                best = plan;
            }

            const std::vector<float>& costs = costs_after(plan);
            std::size_t choices = 0;
            for (const std::size_t stop : nearest_first(costs)) {
                if (plan.cost + costs[stop] >= least || choices == most_choices) break;
                const std::optional<Plan> longer = extended(plan, stop);
                if (!longer) continue;
                open.emplace(longer->cost, *longer);
                ++choices;
            }
            while (open.size() > most_plans * 4) open.erase(std::prev(open.end()));
        }
        return true;
    }

    HeuristicCache* cache_;
    Site end_;
    /// The controls come first, in their order, and then the coins that are required.
    std::vector<Site> stops_;
    std::map<std::pair<Site, FactsId>, std::vector<float>> costs_;
};

/// Where a coin is least out of the way.
struct Placement {
    Site coin;
    std::size_t leg = 0;
    float detour = std::numeric_limits<float>::max();
    /// This grows along the leg.
    float along = 0;
};

std::vector<Placement> place_coins(HeuristicCache& cache, Site origin, const std::vector<Subgoal>& outline,
                                   const std::vector<Site>& coins) {
    std::vector<Placement> placements;
    for (const Site& coin : coins) {
        if (std::ranges::count(outline, coin, &Subgoal::site) == 0) placements.push_back({coin});
    }
    for (std::size_t leg = 0; leg < outline.size() && !placements.empty(); ++leg) {
        const auto [site, facts] = outline[leg];
        const DistanceField out = cache.field_from(std::exchange(origin, site), facts);
        const auto onward = cache.field_to(site, facts);
        const float direct = cache.cost_at(out, site, facts);
        for (Placement& placement : placements) {
            const float there = cost_of_reaching(cache, out, placement.coin, facts);
            const float rest = cache.cost_at(*onward, placement.coin, facts);
            // The earlier leg wins a near tie, since a switch may start a race.
            if (there + rest - direct + subgoal_cost * 2 < placement.detour)
                placement = {placement.coin, leg, there + rest - direct, there - rest};
        }
    }
    std::ranges::stable_sort(placements, {}, &Placement::along);
    return placements;
}

}  // namespace

std::vector<Subgoal> plan_subgoals(HeuristicCache& cache, const Subgoal& from, const Site& to,
                                   const std::vector<Site>& coins) {
    ControlPlanner planner(cache, to);
    std::vector<Subgoal> outline;
    std::vector<Placement> placements;
    // A coin may need a key or a switch that the goal does not.
    constexpr int most_awkward_coins = 6;
    for (int awkward = 0; awkward <= most_awkward_coins; ++awkward) {
        outline = planner.plan(from);
        placements = place_coins(cache, from.site, outline, coins);
        const auto worst = std::ranges::max_element(placements, {}, &Placement::detour);
        if (worst == placements.end() || worst->detour < awkward_cost || cache.problem().wiring.controls().empty())
            break;
        planner.require(worst->coin);
    }

    std::vector<Subgoal> subgoals;
    for (std::size_t leg = 0; leg < outline.size(); ++leg) {
        for (const Placement& placement : placements) {
            if (placement.leg == leg) subgoals.push_back({placement.coin, outline[leg].facts});
        }
        subgoals.push_back(outline[leg]);
    }
    return subgoals;
}

}  // namespace foothold::solver
