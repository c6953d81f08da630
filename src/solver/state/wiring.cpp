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

Abilities all_abilities(const World& world) {
    Machinery all_taken = world.initial_machinery();
    for (PartState& part : all_taken.parts) part.used = true;
    return world.abilities(all_taken);
}

const Entity* key_of(const World& world, PartIndex part) {
    const World::PartOwner owner = world.owner_of(part);
    if (owner.list != Subject::entity) return nullptr;
    const Entity& entity = world.level().entities[owner.index];
    return entity.type == EntityType::key ? &entity : nullptr;
}

const Trigger* switch_of(const World& world, PartIndex part) {
    const World::PartOwner owner = world.owner_of(part);
    if (owner.list != Subject::trigger) return nullptr;
    const Trigger& trigger = world.level().triggers[owner.index];
    return trigger.type == TriggerType::lever ? &trigger : nullptr;
}

Rect trigger_area(const World& world, std::size_t trigger) {
    return world.trigger_shuttle(trigger).area(world.level().triggers[trigger].box.size());
}

Rect control_box(const World& world, PartIndex control) {
    const World::PartOwner owner = world.owner_of(control);
    return owner.list == Subject::trigger ? trigger_area(world, owner.index) : world.patrol(owner.index).area;
}

// Thousands of parts may name one id, which thousands share, so each id is looked at once.
Wiring::Wiring(const World& world, Budget& budget)
    : world_(&world), budget_(&budget), slots_(world.initial_machinery().parts.size(), unwired) {
    std::set<std::string_view> locks;
    for (std::size_t at = 0; at < world.level().live_blocks.size(); ++at) {
        const LiveBlock& block = world.level().live_blocks[at];
        if (block.crumble_ticks > 0 && block.return_ticks == 0) losable_.push_back(static_cast<PartIndex>(at));
        if (block.lock.empty() || !locks.insert(block.lock).second) continue;
        std::ranges::copy_if(world.parts_named(block.lock), std::back_inserter(controls_),
                             [&](PartIndex part) { return key_of(world, part) != nullptr; });
    }
    std::set<std::string_view> targets;
    for (std::size_t at = 0; at < world.level().triggers.size(); ++at) {
        const Trigger& trigger = world.level().triggers[at];
        if (trigger.type != TriggerType::lever) continue;
        controls_.push_back(world.trigger_part(at));
        if (trigger.delay_ticks > 0 || trigger.duration_ticks > 0) timers_.push_back(world.trigger_part(at));
        for (const std::string& id : trigger.targets) {
            if (!targets.insert(id).second) continue;
            for (const PartIndex target : world.parts_named(id)) wire(target);
        }
    }
    add_powers();
    std::ranges::sort(controls_);
    for (const PartIndex control : controls_) wire(control);
}

void Wiring::add_powers() {
    for (std::size_t at = 0; at < world_->level().entities.size(); ++at) {
        if (world_->level().entities[at].type == EntityType::power) controls_.push_back(world_->entity_part(at));
    }
}

void Wiring::wire(PartIndex part) {
    if (slot(part) != unwired) return;
    slots_[static_cast<std::size_t>(part)] = wired_.size();
    wired_.push_back(part);
}

bool Wiring::is_on(PartIndex part, const Machinery& machinery) const {
    const World::PartOwner owner = world_->owner_of(part);
    const PartState& state = machinery.parts[static_cast<std::size_t>(part)];
    const Level& level = world_->level();
    if (owner.list == Subject::entity) return state.active;
    const Start start =
        owner.list == Subject::trigger ? level.triggers[owner.index].start : level.live_blocks[owner.index].start;
    const bool moves = owner.list == Subject::live_block || level.triggers[owner.index].moves();
    return moves && start == Start::on_switch ? state.running : state.active;
}

std::size_t Wiring::blocks_lost(const Machinery& machinery) const {
    const auto is_gone = [&](PartIndex part) { return machinery.parts[static_cast<std::size_t>(part)].used; };
    return static_cast<std::size_t>(std::ranges::count_if(losable_, is_gone));
}

FactsId Wiring::id_of(const Facts& facts) {
    budget_->spend(1 + facts.size() / 4);
    const auto [entry, added] = ids_.try_emplace(facts, static_cast<FactsId>(facts_.size()));
    if (added) facts_.push_back(&entry->first);
    return entry->second;
}

Facts Wiring::facts_of(const Machinery& machinery) const {
    Facts facts;
    facts.reserve(wired_.size());
    for (const PartIndex part : wired_) {
        const bool on = is_on(part, machinery);
        facts.push_back({.may_be_on = on, .may_be_off = !on});
    }
    for (const PartIndex control : controls_) {
        const PartState& state = machinery.parts[static_cast<std::size_t>(control)];
        facts[slot(control)].taken = state.used;
        const Trigger* lever = switch_of(*world_, control);
        if (lever != nullptr && state.countdown > 0 && !state.waiting) fire(*lever, facts, true);
    }
    return facts;
}

void Wiring::fire(const Trigger& lever, Facts& facts, bool pending) const {
    const bool toggles = lever.action == SwitchAction::toggle;
    for (const std::string& id : lever.targets) {
        budget_->spend(1 + world_->parts_named(id).size() / 16);
        for (const PartIndex part : world_->parts_named(id)) {
            Fact& target = facts[slot(part)];
            const bool on = toggles ? target.may_be_off : lever.action == SwitchAction::on;
            const bool off = toggles ? target.may_be_on : lever.action == SwitchAction::off;
            target.may_be_on = on || (pending && target.may_be_on);
            target.may_be_off = off || (pending && target.may_be_off);
        }
    }
}

Facts Wiring::after_touching(PartIndex control, Facts facts) const {
    Fact& own = facts[slot(control)];
    if (!own.may_be_on || own.taken) return facts;
    const Trigger* lever = switch_of(*world_, control);
    own.taken = lever == nullptr || lever->once;
    if (lever != nullptr) fire(*lever, facts, false);
    return facts;
}

std::vector<PartIndex> Wiring::order_that_removes(const std::vector<PartIndex>& parts, const Facts& from) const {
    struct Step {
        const Facts* facts;
        std::size_t before;
        PartIndex control;
    };
    constexpr std::size_t most_work = 40'000'000;
    const std::size_t most_steps = most_work / (controls_.size() * (wired_.size() + 32) + 1);
    std::set<Facts> seen{from};
    std::vector<Step> steps{{&*seen.begin(), 0, no_part}};
    for (std::size_t at = 0; at < std::min(steps.size(), most_steps); ++at) {
        const Facts& facts = *steps[at].facts;
        if (std::ranges::all_of(parts, [&](PartIndex part) { return fact(part, facts).may_be_off; })) {
            std::vector<PartIndex> order;
            for (std::size_t back = at; back != 0; back = steps[back].before)
                order.insert(order.begin(), steps[back].control);
            return order;
        }
        for (const PartIndex control : controls_) {
            budget_->spend(1 + facts.size() / 16);
            const auto [entry, added] = seen.insert(after_touching(control, facts));
            if (added) steps.push_back({&*entry, at, control});
        }
    }
    return {};
}

Fact Wiring::fact(PartIndex part, const Facts& facts) const {
    if (part != no_part && slot(part) != unwired) return facts[slot(part)];
    const bool on = part == no_part || is_on(part, world_->initial_machinery());
    return {.may_be_on = on, .may_be_off = !on};
}

Abilities Wiring::abilities(const Facts& facts) const {
    Machinery machinery = world_->initial_machinery();
    for (const PartIndex control : controls_)
        machinery.parts[static_cast<std::size_t>(control)].used = fact(control, facts).taken;
    return world_->abilities(machinery);
}

std::set<std::string_view> Wiring::keys_held(const Facts& facts) const {
    std::set<std::string_view> held;
    for (const PartIndex control : controls_) {
        const Entity* key = key_of(*world_, control);
        if (key != nullptr && fact(control, facts).taken) held.insert(key->link.id);
    }
    return held;
}

}  // namespace foothold::solver
