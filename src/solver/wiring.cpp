#include "solver/wiring.hpp"

#include <set>

namespace foothold::solver {

bool is_key(const World& world, PartIndex part) {
    const World::PartOwner owner = world.owner_of(part);
    return owner.list == Subject::entity && world.level().entities[owner.index].type == EntityType::key;
}

const Trigger* switch_of(const World& world, PartIndex part) {
    const World::PartOwner owner = world.owner_of(part);
    if (owner.list != Subject::trigger) return nullptr;
    const Trigger& trigger = world.level().triggers[owner.index];
    return trigger.type == TriggerType::lever ? &trigger : nullptr;
}

Rect control_box(const World& world, PartIndex control) {
    if (const Trigger* lever = switch_of(world, control)) return lever->box;
    const std::uint32_t key = world.owner_of(control).index;
    return world.entity_shuttle(key).area(world.level().entities[key].box.size());
}

Wiring::Wiring(const World& world) : world_(&world), slots_(world.initial_machinery().parts.size(), unwired) {
    std::set<PartIndex> controls;
    for (const LiveBlock& block : world.level().live_blocks) {
        if (block.lock.empty()) continue;
        for (const PartIndex part : world.parts_named(block.lock)) {
            if (is_key(world, part)) controls.insert(part);
        }
    }
    for (std::size_t at = 0; at < world.level().triggers.size(); ++at) {
        const Trigger& trigger = world.level().triggers[at];
        if (trigger.type != TriggerType::lever) continue;
        controls.insert(world.trigger_part(at));
        for (const std::string& id : trigger.targets) {
            for (const PartIndex target : world.parts_named(id)) wire(target);
        }
    }
    controls_.assign(controls.begin(), controls.end());
    for (const PartIndex control : controls_) wire(control);
}

void Wiring::wire(PartIndex part) {
    if (slot(part) != unwired) return;
    slots_[static_cast<std::size_t>(part)] = wired_.size();
    wired_.push_back(part);
}

bool Wiring::is_on(PartIndex part, const Machinery& machinery) const {
    const World::PartOwner owner = world_->owner_of(part);
    const PartState& state = machinery.parts[static_cast<std::size_t>(part)];
    const bool switch_starts_it =
        owner.list == Subject::live_block && world_->level().live_blocks[owner.index].start == Start::on_switch;
    return switch_starts_it ? state.running : state.active;
}

Settings Wiring::settings_of(const Machinery& machinery) const {
    Settings settings;
    settings.reserve(wired_.size());
    for (const PartIndex part : wired_) {
        const bool on = is_on(part, machinery);
        settings.push_back({.may_be_on = on, .may_be_off = !on});
    }
    for (const PartIndex control : controls_) {
        const PartState& state = machinery.parts[static_cast<std::size_t>(control)];
        settings[slot(control)].taken = state.used;
        const Trigger* lever = switch_of(*world_, control);
        if (lever != nullptr && state.countdown > 0) fire(*lever, settings, true);
    }
    return settings;
}

void Wiring::fire(const Trigger& lever, Settings& settings, bool pending) const {
    const bool toggles = lever.action == SwitchAction::toggle;
    for (const std::string& id : lever.targets) {
        for (const PartIndex part : world_->parts_named(id)) {
            Setting& target = settings[slot(part)];
            const bool on = toggles ? target.may_be_off : lever.action == SwitchAction::on;
            const bool off = toggles ? target.may_be_on : lever.action == SwitchAction::off;
            target.may_be_on = on || (pending && target.may_be_on);
            target.may_be_off = off || (pending && target.may_be_off);
        }
    }
}

Settings Wiring::after_touching(PartIndex control, Settings settings) const {
    Setting& own = settings[slot(control)];
    if (!own.may_be_on || own.taken) return settings;
    const Trigger* lever = switch_of(*world_, control);
    own.taken = lever == nullptr || lever->once;
    if (lever != nullptr) fire(*lever, settings, false);
    return settings;
}

Setting Wiring::setting(PartIndex part, const Settings& settings) const {
    if (part != no_part && slot(part) != unwired) return settings[slot(part)];
    const bool on = part == no_part || is_on(part, world_->initial_machinery());
    return {.may_be_on = on, .may_be_off = !on};
}

bool Wiring::unlocks(const LiveBlock& block, const Settings& settings) const {
    return !block.lock.empty() && std::ranges::any_of(world_->parts_named(block.lock), [&](PartIndex part) {
        return is_key(*world_, part) && setting(part, settings).taken;
    });
}

}  // namespace foothold::solver
