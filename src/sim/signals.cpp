#include <array>

#include "sim/phases.hpp"

// A source is a switch, a plate, or a part that is taken, beaten or broken. It sends its action to its targets, and
// then holds it. A timed switch and a plate later undo it. A target that `needs` several sources counts those that
// hold.

namespace foothold {
namespace {

SwitchAction undoing_of(SwitchAction action) {
    constexpr std::array undoings{SwitchAction::toggle, SwitchAction::off, SwitchAction::on};
    return undoings.at(static_cast<std::size_t>(action));
}

void act_on(Tick& tick, PartIndex target, SwitchAction action) {
    const auto after = [&](bool before) {
        return action == SwitchAction::toggle ? !before : action == SwitchAction::on;
    };
    PartState& part = tick.part(target);
    const PartRef owner = tick.world.owner_of(target);
    const PartView view = tick.world.view_of(owner);
    const bool is_block = owner.list == Subject::live_block;
    if (view.start == Start::on_switch && (is_block || !view.travel.path.empty())) {
        set_running(part, after(part.running), tick.state.machinery.clock);
        part.active = part.active || part.running;
    } else if (part.active != after(part.active)) {
        part.active = !part.active;
        if (view.kind.traits.fires) part.timed_from = tick.state.machinery.clock;
        // A crate looks for itself whether its place is free.
        if (view.kind.traits.pushable) part.waiting = part.active;
    }
    if (is_block) appear_when_clear(tick, owner.index);
    if (!tick.world.bodies().empty()) wake_bodies_at(tick, tick.world.box_of(owner, tick.state.machinery));
}

/// The tally has just gone up or down by the source, which has this action.
void count_in_tally(Tick& tick, const std::string& id, SwitchAction action, bool goes_up) {
    std::optional<int> tally;
    for (const PartIndex target : tick.world.parts_named(id)) {
        const int needs = tick.world.view_of(target).link.needs.value;
        if (needs == 1) continue;
        if (!tally) tally = tick.world.tally(id, tick.state.machinery);
        if (*tally == (goes_up ? needs : needs - 1)) act_on(tick, target, goes_up ? action : undoing_of(action));
    }
}

void act_on_targets(Tick& tick, PartIndex source, bool undoes) {
    const World& world = tick.world;
    const Signal& signal = world.view_of(source).signal;
    PartState& part = tick.part(source);
    const bool held = part.holds;
    // A toggle that is thrown again takes back what it did.
    part.holds = !undoes && (!held || signal.action != SwitchAction::toggle);
    const SwitchAction action = undoes ? undoing_of(signal.action) : signal.action;
    for (const std::string& id : signal.targets) {
        // A source counts once, even if it names a target twice.
        if (part.holds != held && &*std::ranges::find(signal.targets, id) == &id)
            count_in_tally(tick, id, signal.action, part.holds);
        if (undoes && world.is_outlasted(source, id, tick.state.machinery)) continue;
        for (const PartIndex target : world.parts_named(id)) {
            if (world.view_of(target).link.needs.value == 1) act_on(tick, target, action);
        }
    }
}

void send_signal(Tick& tick, PartIndex source) {
    const Signal& signal = tick.world.view_of(source).signal;
    if (signal.delay_ticks == 0) return advance_signal(tick, source, true);
    tick.part(source).pending = true;
    start_countdown(tick, source, signal.delay_ticks);
}

}  // namespace

void advance_signal(Tick& tick, PartIndex source, bool sends) {
    PartState& part = tick.part(source);
    part.pending = false;
    act_on_targets(tick, source, !sends);
    const Ticks duration = tick.world.view_of(source).signal.duration_ticks;
    if (duration == 0) return;
    part.running = sends;
    if (sends) start_countdown(tick, source, duration);
}

void use_up(Tick& tick, PartIndex part) {
    tick.part(part).used = true;
    tick.part(part).countdown = 0;
    if (tick.world.view_of(part).signal.targets.empty()) return;
    send_signal(tick, part);
    tick.workspace.surroundings.follow(tick.state.machinery);
}

void throw_switch(Tick& tick, std::size_t trigger) {
    const Signal& signal = tick.world.level().triggers[trigger].signal;
    const PartIndex index = tick.world.trigger_part(trigger);
    PartState& part = tick.part(index);
    if (part.holds && signal.duration_ticks > 0 && !part.used) {
        part.countdown = signal.duration_ticks;
        tick.report(EventType::lever, trigger);
    }
    if (part.used || part.countdown > 0) return;

    part.used = signal.once;
    part.running = signal.action != SwitchAction::toggle || !part.running;
    tick.report(EventType::lever, trigger);
    send_signal(tick, index);
    if (signal.delay_ticks == 0) notice_change(tick);
}

bool weigh_plate(Tick& tick, std::size_t trigger) {
    const Machinery& machinery = tick.state.machinery;
    const Rect box = tick.world.trigger_box(trigger, machinery);
    bool is_down = tick.state.occupied_triggers.has(trigger);
    tick.world.for_each_crate_in(box, machinery,
                                 [&](const Obstacle& crate) { is_down = is_down || overlaps(crate.box, box); });
    is_down = is_down && tick.world.trigger_present(trigger, machinery);
    const PartIndex index = tick.world.trigger_part(trigger);
    if (tick.part(index).running == is_down) return false;
    tick.part(index).running = is_down;
    if (is_down) tick.report(EventType::lever, trigger);
    act_on_targets(tick, index, !is_down);
    return true;
}

void weigh_plates_in(Tick& tick, const Rect& area) {
    tick.world.trigger_index().for_each_overlapping(area, [&](std::size_t at, const Rect& /*journey*/) {
        if (tick.world.level().triggers[at].traits().is_weighed) weigh_plate(tick, at);
    });
}

}  // namespace foothold
