#include "solver/heuristic/subgoals.hpp"

#include <limits>
#include <numeric>
#include <set>

namespace foothold::solver {
namespace {

constexpr Site start_site{Site::Kind::start};
constexpr Site goal_site{Site::Kind::goal};

/// How many cells all the fields of one step of planning may add up to.
constexpr std::size_t cell_budget = 8'000'000;
/// For making for something that is switched off.
constexpr float absent_coin_cost = 20'000;
/// A detour this dear goes through something shut, or out of reach.
constexpr float awkward_cost = 1500;
/// Makes a needless switch lose a tie.
constexpr float subgoal_cost = 10;

/// A plan goes on to no more than this many of the nearest stops.
constexpr std::size_t most_choices = 64;

/// Finds the cheapest order of keys and switches that leads past some coins to the goal: A* over the facts.
class ControlPlanner {
public:
    ControlPlanner(HeuristicCache& cache, const Setbacks& setbacks) : cache_(&cache), setbacks_(&setbacks) {
        for (const PartIndex control : cache.wiring().controls()) stops_.push_back({Site::Kind::control, control});
    }

    /// Makes every later plan visit this coin.
    void require(Site coin) {
        stops_.push_back(coin);
        ++coin_count_;
        costs_.clear();
    }

    SubgoalPlan plan(FactsId start) {
        Plan best{.subgoals = {}, .at = start_site, .facts = start};
        // When there are too many orders to try, it keeps the best so far, and goes on from there.
        for (bool again = !stops_.empty(); again;) {
            const std::size_t before = best.subgoals.size();
            const bool cut_short = !improve(best);
            if (cut_short && before == 0 && try_opening_gates(start, best)) break;
            again = cut_short && best.subgoals.size() > before;
        }
        best.subgoals.push_back({goal_site, best.facts});
        return best.subgoals;
    }

private:
    struct Plan {
        SubgoalPlan subgoals;
        Site at;
        FactsId facts = 0;
        std::set<Site> coins{};
        float cost = 0;
    };

    /// From a site to each of the stops, and last to the goal.
    const std::vector<float>& costs_from(Site site, FactsId facts) {
        std::vector<float>& costs = costs_[{site, facts}];
        if (!costs.empty()) return costs;
        const DistanceField field = cache_->field_from(site, facts);
        const auto add = [&](Site to) {
            costs.push_back(cache_->cost_at(field, to, facts) + setbacks_->surcharge(site, to) +
                            (cache_->present(to, facts) ? 0 : absent_coin_cost));
        };
        for (const Site stop : stops_) add(stop);
        add(goal_site);
        return costs;
    }

    std::optional<Plan> extended(const Plan& plan, Site stop, float cost) {
        Plan longer = plan;
        longer.subgoals.push_back({stop, plan.facts});
        longer.at = stop;
        longer.cost += cost + subgoal_cost;
        if (stop.kind == Site::Kind::coin)
            return longer.coins.insert(stop).second ? std::optional(longer) : std::nullopt;
        longer.facts =
            cache_->wiring().id_of(cache_->wiring().after_touching(stop.index, cache_->wiring().facts(plan.facts)));
        return longer.facts != plan.facts ? std::optional(longer) : std::nullopt;
    }

    [[nodiscard]] std::vector<std::size_t> cheapest_first(const std::vector<float>& costs) const {
        std::vector<std::size_t> order(stops_.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](std::size_t at) { return costs[at]; });
        return order;
    }

    [[nodiscard]] float whole_cost(const Plan& plan) {
        return plan.cost + costs_from(plan.at, plan.facts).back() +
               no_way * static_cast<float>(coin_count_ - plan.coins.size());
    }

    /// A puzzle of switches has too many facts for each to get a field, and no switch may help by itself.
    /// So logic alone looks for an order that opens every gate on the way. Returns whether that is better than `best`.
    bool try_opening_gates(FactsId start, Plan& best) {
        Plan plan{.subgoals = {}, .at = start_site, .facts = start};
        const Wiring& wiring = cache_->wiring();
        const std::vector<PartIndex> order =
            wiring.order_that_removes(cache_->gates_on_the_way(start), wiring.facts(start));
        for (const PartIndex control : order) {
            const Site stop{Site::Kind::control, control};
            const auto at = static_cast<std::size_t>(std::ranges::find(stops_, stop) - stops_.begin());
            plan = extended(plan, stop, costs_from(plan.at, plan.facts)[at]).value();
        }
        if (whole_cost(plan) >= whole_cost(best)) return false;
        best = plan;
        return true;
    }

    /// Returns whether it tried all that could be better.
    bool improve(Plan& best) {
        std::multimap<float, Plan> open{{0.0F, best}};
        std::set<std::tuple<Site, FactsId, std::set<Site>>> closed;
        float least = std::numeric_limits<float>::max();
        const std::size_t most_plans = std::clamp<std::size_t>(cell_budget / 4 / cache_->cell_count(), 4, 200);
        while (!open.empty() && open.begin()->first < least) {
            if (closed.size() == most_plans) return false;
            const Plan plan = std::move(open.extract(open.begin()).mapped());
            if (!closed.emplace(plan.at, plan.facts, plan.coins).second) continue;

            const std::vector<float>& costs = costs_from(plan.at, plan.facts);
            const float whole = whole_cost(plan);
            if (whole < least) {
                least = whole;
                best = plan;
            }
            std::size_t choices = 0;
            for (const std::size_t at : cheapest_first(costs)) {
                if (plan.cost + costs[at] >= least || choices == most_choices) break;
                std::optional<Plan> longer = extended(plan, stops_[at], costs[at]);
                if (!longer) continue;
                open.emplace(longer->cost, *longer);
                ++choices;
            }
            while (open.size() > most_plans * 4) open.erase(std::prev(open.end()));
        }
        return true;
    }

    HeuristicCache* cache_;
    const Setbacks* setbacks_;
    std::vector<Site> stops_;
    std::size_t coin_count_ = 0;
    std::map<std::pair<Site, FactsId>, std::vector<float>> costs_;
};

/// Where a coin is least out of the way.
struct Placement {
    Site coin;
    std::size_t leg = 0;
    float detour = std::numeric_limits<float>::max();
    /// Grows along the leg.
    float along = 0;
};

Site origin_of(const SubgoalPlan& itinerary, std::size_t leg) {
    return leg == 0 ? start_site : itinerary[leg - 1].site;
}

std::vector<Placement> place_coins(HeuristicCache& cache, const SubgoalPlan& itinerary,
                                   const std::vector<Site>& coins) {
    std::vector<Placement> placements;
    std::set<Site> planned;
    for (const Subgoal& subgoal : itinerary) planned.insert(subgoal.site);
    for (const Site coin : coins) {
        if (!planned.contains(coin)) placements.push_back({coin});
    }
    for (std::size_t leg = 0; leg < itinerary.size() && !placements.empty(); ++leg) {
        const auto [site, facts] = itinerary[leg];
        const DistanceField out = cache.field_from(origin_of(itinerary, leg), facts);
        const auto onward = cache.field_to(site, facts);
        const float direct = cache.cost_at(out, site, facts);
        for (Placement& placement : placements) {
            const float there = cache.cost_at(out, placement.coin, facts);
            const float rest = cache.cost_at(*onward, placement.coin, facts);
            const float detour = there + rest - direct + (cache.present(placement.coin, facts) ? 0 : absent_coin_cost);
            // The earlier leg wins a near tie, since a switch may start a race.
            if (detour + subgoal_cost * 2 < placement.detour) placement = {placement.coin, leg, detour, there - rest};
        }
    }
    std::ranges::stable_sort(placements, {}, &Placement::along);
    return placements;
}

/// Shortens a tour by swapping neighbouring runs of stops, which reverses none. The first and the last stay.
void shorten(std::vector<Site>& tour, FactsId facts, HeuristicCache& cache, const Setbacks& setbacks) {
    const std::size_t count = tour.size();
    std::vector<std::vector<double>> cost(count, std::vector<double>(count));
    for (std::size_t to = 1; to < count; ++to) {
        const auto field = cache.field_to(tour[to], facts);
        for (std::size_t from = 0; from + 1 < count; ++from) {
            cost[from][to] = cache.cost_at(*field, tour[from], facts) + setbacks.surcharge(tour[from], tour[to]);
        }
    }
    std::vector<std::size_t> order(count);
    for (std::size_t at = 0; at < count; ++at) order[at] = at;
    const auto leg = [&](std::size_t from, std::size_t to) { return cost[order[from]][order[to]]; };
    const auto at = [&](std::size_t index) { return order.begin() + static_cast<std::ptrdiff_t>(index); };

    // Swaps the neighbouring runs that begin at `a` and `b` and end before `c`, if that is shorter.
    const auto try_swapping = [&](std::size_t a, std::size_t b, std::size_t c) {
        const double now = leg(a - 1, a) + leg(b - 1, b) + leg(c - 1, c);
        if (leg(a - 1, b) + leg(c - 1, a) + leg(b - 1, c) > now - 1) return false;
        std::rotate(at(a), at(b), at(c));
        return true;
    };
    for (bool shorter = true; std::exchange(shorter, false);) {
        for (std::size_t a = 1; a < count; ++a) {
            for (std::size_t b = a + 1; b < count; ++b) {
                for (std::size_t c = b + 1; c < count; ++c) shorter = try_swapping(a, b, c) || shorter;
            }
        }
    }
    const std::vector<Site> before = tour;
    for (std::size_t index = 0; index < count; ++index) tour[index] = before[order[index]];
}

}  // namespace

bool is_crowded(const HeuristicCache& cache, std::size_t subgoals) {
    constexpr std::size_t always_affordable = 8;
    constexpr std::size_t never_affordable = 128;
    return subgoals > std::clamp(cell_budget / cache.cell_count(), always_affordable, never_affordable);
}

SubgoalPlan plan_subgoals(HeuristicCache& cache, FactsId start, const std::vector<Site>& coins,
                          const Setbacks& setbacks) {
    ControlPlanner planner(cache, setbacks);
    SubgoalPlan outline = planner.plan(start);
    std::vector<Placement> placements = place_coins(cache, outline, coins);
    // A coin may need a key or a switch that the goal does not.
    constexpr int most_awkward_coins = 6;
    for (int awkward = 0; awkward < most_awkward_coins && !cache.wiring().controls().empty(); ++awkward) {
        const auto worst = std::ranges::max_element(placements, {}, &Placement::detour);
        if (worst == placements.end() || worst->detour < awkward_cost) break;
        planner.require(worst->coin);
        outline = planner.plan(start);
        placements = place_coins(cache, outline, coins);
    }

    SubgoalPlan itinerary;
    for (std::size_t leg = 0; leg < outline.size(); ++leg) {
        std::vector<Site> tour{origin_of(outline, leg)};
        for (const Placement& placement : placements) {
            if (placement.leg == leg) tour.push_back(placement.coin);
        }
        tour.push_back(outline[leg].site);
        if (tour.size() > 3 && !is_crowded(cache, coins.size())) shorten(tour, outline[leg].facts, cache, setbacks);
        for (std::size_t at = 1; at < tour.size(); ++at) itinerary.push_back({tour[at], outline[leg].facts});
    }
    return itinerary;
}

}  // namespace foothold::solver
