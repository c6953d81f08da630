#include "solver/state/wiring.hpp"

#include "solver/state/hashing.hpp"

namespace foothold::solver {

std::vector<std::size_t> finishes_of(const World& world, std::vector<std::size_t> dead_ends) {
    std::ranges::sort(dead_ends);
    std::vector<std::size_t> finishes;
    for (std::size_t at = 0; at < world.level().triggers.size(); ++at) {
        if (world.level().triggers[at].ends_level() && !std::ranges::binary_search(dead_ends, at))
            finishes.push_back(at);
    }
    return finishes;
}

void Fact::undergo(SwitchAction action, bool is_certain) {
    const bool on = action == SwitchAction::toggle ? may_be_off : action == SwitchAction::on;
    const bool off = action == SwitchAction::toggle ? may_be_on : action == SwitchAction::off;
    may_be_on = on || (!is_certain && may_be_on);
    may_be_off = off || (!is_certain && may_be_off);
}

Wiring::Wiring(const World& world, Budget& budget)
    : world_(&world), budget_(&budget), slots_(world.initial_machinery().parts.size(), unwired) {
    // Thousands of switches may name one id, which thousands of parts share. So each id is looked at once.
    std::map<std::string_view, bool> has_tally;
    for (PartIndex part = 0; std::cmp_less(part, slots_.size()); ++part) {
        const PartView view = world.view_of(part);
        const Signal& signal = view.signal;
        const bool opens_nothing = view.kind.name == name_of(EntityType::key) && !world.is_named(view.link.id);
        if (signal.targets.empty() && (!view.kind.traits.opens_ways || opens_nothing)) continue;
        controls_.push_back(part);
        wire(part);
        has_timers_ = has_timers_ || signal.delay_ticks > 0 || signal.duration_ticks > 0 || view.kind.traits.is_weighed;
        for (const std::string& id : signal.targets) {
            const auto [known, is_new] = has_tally.try_emplace(id);
            for (const PartIndex target : is_new ? std::span(world.parts_named(id)) : std::span<const PartIndex>()) {
                wire(target);
                known->second = known->second || world.view_of(target).link.needs.value > 1;
            }
            if (known->second) tallied_.insert(part);
        }
    }
}

bool Wiring::may_act_alone(PartIndex control) const {
    const KindTraits& traits = world_->view_of(control).kind.traits;
    return traits.enemy || (traits.is_weighed && world_->has_crates());
}

void Wiring::wire(PartIndex part) {
    if (slot(part) != unwired) return;
    slots_[static_cast<std::size_t>(part)] = wired_.size();
    wired_.push_back(part);
}

Fact Wiring::fact_in(PartIndex part, const Machinery& machinery) const {
    const PartView view = world_->view_of(world_->owner_of(part));
    const PartState& state = state_of(part, machinery);
    const bool on = state.*switched_flag(view);
    return {.may_be_on = on,
            .may_be_off = !on,
            .taken = state.used && (view.kind.traits.opens_ways || !view.signal.targets.empty()),
            .holds = state.holds && (view.kind.traits.is_weighed || is_tallied(part))};
}

FactsId Wiring::id_of(const Facts& facts) {
    budget_->spend(1 + facts.size() / 4);
    const auto [entry, added] = ids_.try_emplace(facts, static_cast<FactsId>(facts_.size()));
    if (added) facts_.push_back(&entry->first);
    return entry->second;
}

FactsId Wiring::facts_of(const Machinery& machinery) {
    Facts facts;
    facts.reserve(wired_.size());
    for (const PartIndex part : wired_) facts.push_back(fact_in(part, machinery));
    for (const PartIndex control : controls_) {
        if (state_of(control, machinery).pending) fire(control, facts, Certainty::pending);
    }
    return id_of(facts);
}

std::uint64_t Wiring::key_of(FactsId id) const {
    // Each source that is told apart doubles the places of a survey.
    constexpr std::size_t most_told_apart = 4;
    if (tallied_.size() <= most_told_apart) return id;
    Hash hash;
    std::uint64_t tallies = 0;
    for (const PartIndex part : wired_) {
        const Fact it = fact(part, id);
        hash.add(it.may_be_on, it.may_be_off, it.taken && !is_tallied(part), it.holds && !is_tallied(part));
        if (it.holds && is_tallied(part))
            tallies += Hash().add(world_->parts_named(*world_->view_of(part).signal.targets.begin()).front()).value();
    }
    return hash.add(tallies).value();
}

void Wiring::fire(PartIndex source, Facts& facts, Certainty certainty) const {
    const PartView view = world_->view_of(source);
    const bool is_any = certainty == Certainty::any_number_of_times;
    const SwitchAction action = is_any ? SwitchAction::toggle : view.signal.action;
    if (view.kind.traits.is_weighed || is_tallied(source)) facts[slot(source)].holds = true;
    const auto holds = [&](PartIndex other) { return facts[slot(other)].holds; };
    for (const std::string& id : view.signal.targets) {
        budget_->spend(1 + (world_->parts_named(id).size() + world_->sources_of(id).size()) / 16);
        const auto tally = is_tallied(source) ? std::ranges::count_if(world_->sources_of(id), holds) : 1;
        for (const PartIndex part : world_->parts_named(id)) {
            const int needs = is_tallied(source) && !is_any ? world_->view_of(part).link.needs.value : 1;
            if (needs == 1 || tally == needs) facts[slot(part)].undergo(action, certainty == Certainty::done);
        }
    }
}

FactsId Wiring::after_touching(PartIndex control, FactsId before) {
    const Fact own = fact(control, before);
    if (!may_be_there(control, before) || own.taken || own.holds) return before;
    Facts after = facts(before);
    after[slot(control)].taken =
        world_->owner_of(control).list != Subject::trigger || world_->view_of(control).signal.once;
    fire(control, after, Certainty::done);
    return id_of(after);
}

FactsId Wiring::allowing(const std::vector<PartIndex>& controls, FactsId before) {
    Facts after = facts(before);
    for (const PartIndex control : controls) {
        if (world_->owner_of(control).list != Subject::trigger) after[slot(control)].taken = true;
        fire(control, after, Certainty::any_number_of_times);
    }
    return id_of(after);
}

// This is a breadth-first search over the facts alone.
std::vector<PartIndex> Wiring::order_that_removes(const std::vector<PartIndex>& parts, FactsId from) {
    constexpr std::size_t most_work = 40'000'000;
    const std::size_t most_steps = most_work / (controls_.size() * (wired_.size() + 32) + 1);
    std::map<FactsId, std::vector<PartIndex>> orders{{from, {}}};
    std::vector<FactsId> queue{from};
    for (std::size_t at = 0; at < std::min(queue.size(), most_steps); ++at) {
        const FactsId now = queue[at];
        if (std::ranges::all_of(parts, [&](PartIndex part) { return fact(part, now).may_be_off; })) return orders[now];
        for (const PartIndex control : controls_) {
            const auto [next, added] = orders.try_emplace(after_touching(control, now), orders[now]);
            if (!added) continue;
            next->second.push_back(control);
            queue.push_back(next->first);
        }
    }
    return {};
}

Fact Wiring::fact(PartIndex part, FactsId id) const {
    if (part == no_part) return {.may_be_on = true};
    return slot(part) != unwired ? facts(id)[slot(part)] : fact_in(part, world_->initial_machinery());
}

bool Wiring::may_be_there(PartIndex part, FactsId id) const {
    if (fact(part, id).may_be_on) return true;
    const PartView view = world_->view_of(part);
    // One that was absent at the start appears when it is started, and stays when it is stopped.
    return switched_flag(view) == &PartState::running;
}

Abilities Wiring::abilities(FactsId id) const {
    Machinery machinery = world_->initial_machinery();
    for (const PartIndex control : controls_)
        machinery.parts[static_cast<std::size_t>(control)].used = fact(control, id).taken;
    return world_->abilities(machinery);
}

std::set<std::string_view> Wiring::keys_held(FactsId id) const {
    std::set<std::string_view> held;
    for (const PartIndex control : controls_) {
        const Text& name = world_->view_of(world_->owner_of(control)).link.id;
        if (fact(control, id).taken && !name.empty()) held.insert(name);
    }
    return held;
}

}  // namespace foothold::solver
