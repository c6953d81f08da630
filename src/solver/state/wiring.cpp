#include "solver/state/wiring.hpp"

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

const Trigger* switch_of(const World& world, PartIndex control) {
    const PartRef owner = world.owner_of(control);
    return owner.list == Subject::trigger ? &world.level().triggers[owner.index] : nullptr;
}

Wiring::Wiring(const World& world, Budget& budget)
    : world_(&world), budget_(&budget), slots_(world.initial_machinery().parts.size(), unwired) {
    // Thousands of switches may name one id, which thousands of parts share. So each id is looked at once.
    std::set<std::string_view> targets;
    for (PartIndex part = 0; std::cmp_less(part, slots_.size()); ++part) {
        const PartView view = world.view_of(world.owner_of(part));
        const bool opens_nothing = view.kind.name == name_of(EntityType::key) && !world.is_named(view.link.id);
        if (!view.kind.traits.opens_ways || opens_nothing) continue;
        controls_.push_back(part);
        wire(part);
        const Trigger* lever = switch_of(world, part);
        if (lever == nullptr) continue;
        has_timers_ = has_timers_ || lever->delay_ticks > 0 || lever->duration_ticks > 0;
        for (const std::string& id : lever->targets) {
            if (!targets.insert(id).second) continue;
            for (const PartIndex target : world.parts_named(id)) wire(target);
        }
    }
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
    return {.may_be_on = on, .may_be_off = !on, .taken = view.kind.traits.opens_ways && state.used};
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
        const PartState& state = state_of(control, machinery);
        const Trigger* delayed = state.countdown > 0 && !state.waiting ? switch_of(*world_, control) : nullptr;
        if (delayed != nullptr) fire(delayed->targets, delayed->action, facts, true);
    }
    return id_of(facts);
}

void Wiring::fire(const Texts& targets, SwitchAction action, Facts& facts, bool is_pending) const {
    for (const std::string& id : targets) {
        budget_->spend(1 + world_->parts_named(id).size() / 16);
        for (const PartIndex part : world_->parts_named(id)) {
            Fact& target = facts[slot(part)];
            const bool on = action == SwitchAction::toggle ? target.may_be_off : action == SwitchAction::on;
            const bool off = action == SwitchAction::toggle ? target.may_be_on : action == SwitchAction::off;
            target.may_be_on = on || (is_pending && target.may_be_on);
            target.may_be_off = off || (is_pending && target.may_be_off);
        }
    }
}

FactsId Wiring::after_touching(PartIndex control, FactsId before) {
    if (!fact(control, before).may_be_on || fact(control, before).taken) return before;
    Facts after = facts(before);
    const Trigger* lever = switch_of(*world_, control);
    after[slot(control)].taken = lever == nullptr || lever->once;
    if (lever != nullptr) fire(lever->targets, lever->action, after, false);
    return id_of(after);
}

FactsId Wiring::allowing(const std::vector<PartIndex>& controls, FactsId before) {
    Facts after = facts(before);
    for (const PartIndex control : controls) {
        const Trigger* lever = switch_of(*world_, control);
        if (lever == nullptr) after[slot(control)].taken = true;
        if (lever != nullptr) fire(lever->targets, SwitchAction::toggle, after, true);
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
