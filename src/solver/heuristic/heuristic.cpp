#include "solver/heuristic/heuristic.hpp"

#include "geometry/distance.hpp"
#include "solver/state/positions.hpp"

namespace foothold::solver {
namespace {

/// What having done an subgoal is worth in itself, so that the search does not linger before it.
constexpr double subgoal_reward = 30;
/// For making for something that is switched off.
constexpr double absence_cost = 2000;
/// A level of many switches has too many facts for each to get a field.
constexpr std::size_t most_surprises = 6;

std::string whole_pixels(Length length) { return std::to_string(bucket(length, 1_px)); }

}  // namespace

Heuristic::Heuristic(HeuristicCache& cache, const SubgoalPlan& itinerary) : cache_(&cache) {
    const bool crowded = is_crowded(cache, itinerary.size());
    for (const Subgoal& subgoal : itinerary)
        legs_.push_back({subgoal, crowded && subgoal.site.kind == Site::Kind::coin});

    for (auto stage = static_cast<Progress>(legs_.size() - 1); stage > 0; --stage) {
        Leg& leg = legs_[stage];
        const FactsId facts = leg.subgoal.facts;
        leg.local = leg.local && cache.cost_at(field(stage, facts), origin(stage), facts) < no_way / 10'000;
        last_field_.reset();
        const float cost = cache.cost_at(field(stage, facts), origin(stage), facts);
        legs_[stage - 1].rest = leg.rest + cost + subgoal_reward;
    }
    legs_.front().local = false;
}

Site Heuristic::origin(Progress stage) const { return stage == 0 ? Site{Site::Kind::start} : aim(stage - 1); }

bool Heuristic::done(Progress stage, const State& state, FactsId facts) const {
    const Subgoal& subgoal = legs_[stage].subgoal;
    if (subgoal.site.kind == Site::Kind::goal) return false;
    if (subgoal.site.kind == Site::Kind::coin) {
        return state.collected_coins.has(static_cast<std::size_t>(subgoal.site.index));
    }
    // A key or a switch is done when what it was meant to change has changed, however that came about.
    const Facts& before = cache_->wiring().facts(subgoal.facts);
    const Facts& after = cache_->wiring().facts(legs_[stage + 1].subgoal.facts);
    const Facts& now = cache_->wiring().facts(facts);
    for (std::size_t at = 0; at < now.size(); ++at) {
        const bool lacking = (after[at].may_be_on && !now[at].may_be_on) ||
                             (after[at].may_be_off && !now[at].may_be_off) || (after[at].taken && !now[at].taken);
        if (lacking && before[at] != after[at]) return false;
    }
    return true;
}

Progress Heuristic::advance(Progress stage, const State& state, FactsId facts) const {
    while (done(stage, state, facts)) ++stage;
    return stage;
}

const DistanceField& Heuristic::field(Progress stage, FactsId facts) {
    if (last_field_ && last_asked_ == std::pair(stage, facts)) return *last_field_;
    last_asked_ = {stage, facts};
    last_surcharge_ = cache_->present(aim(stage), facts) ? 0 : absence_cost;

    Leg& leg = legs_[stage];
    if (facts != leg.subgoal.facts && std::ranges::find(leg.surprises, facts) == leg.surprises.end()) {
        if (leg.surprises.size() < most_surprises) {
            leg.surprises.push_back(facts);
        } else {
            // The expected field serves instead, but must not hide that a wrong switch was thrown.
            const Wiring& wiring = cache_->wiring();
            const auto is_no_worse = [](Fact expected, Fact now) {
                return (!expected.may_be_on || now.may_be_on) && (!expected.may_be_off || now.may_be_off);
            };
            if (!std::ranges::equal(wiring.facts(leg.subgoal.facts), wiring.facts(facts), is_no_worse)) {
                last_surcharge_ += absence_cost;
            }
            facts = leg.subgoal.facts;
        }
    }
    last_field_ = cache_->field_to(aim(stage), facts, leg.local ? std::optional(origin(stage)) : std::nullopt);
    return *last_field_;
}

double Heuristic::estimate(Progress stage, Point position, FactsId facts) {
    const float way = field(stage, facts).at(position);
    return way + last_surcharge_ + legs_[stage].rest;
}

Approach Heuristic::approach(Progress stage, Point position) const {
    const World& world = cache_->world();
    const Site site = aim(stage);
    const auto distance_to = [&](const Rect& box) { return length_of(gap_between(world.player_box(position), box)); };
    const Rect box = std::ranges::min(cache_->boxes(site, legs_[stage].subgoal.facts), {}, distance_to);

    std::string name = "the goal";
    if (site.kind != Site::Kind::goal) {
        name = "the coin";
        if (site.kind == Site::Kind::control) {
            const World::PartOwner owner = world.owner_of(site.index);
            name =
                "the " + std::string(owner.list == Subject::entity ? name_of(world.level().entities[owner.index].type)
                                                                   : "switch");
        }
        name += " at " + whole_pixels(box.x) + ", " + whole_pixels(box.y);
    }
    return {position, box, name, distance_to(box)};
}

}  // namespace foothold::solver
