#include <array>
#include <utility>

#include "sim/phases.hpp"

namespace foothold {
namespace {

/// To be called once blocks have come or gone.
void notice_change(Tick& tick) {
    tick.workspace.surroundings.follow(tick.state.machinery);
    recheck_ground(tick);
}

/// A solid block that is due to appear waits for as long as the player is in its place.
void appear_when_clear(Tick& tick, std::uint32_t live_block) {
    Machinery& machinery = tick.state.machinery;
    PartState& part = machinery.parts[live_block];
    const Obstacle block = tick.world.live_block_at(live_block, machinery);
    part.waiting = part.active && !part.used && !block.one_way && overlaps(block.box, tick.box());
    if (part.waiting) machinery.busy.add(live_block);
}

void set_running(PartState& part, bool running, Ticks clock) {
    if (part.running == running) return;
    part.running = running;
    // Turns the time of setting off into the time travelled, and back.
    part.travel_mark = clock - part.travel_mark;
}

void apply_switch(Tick& tick, PartIndex target, SwitchAction action) {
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
    } else {
        if (view.kind.traits.fires && part.active != after(part.active)) part.travel_mark = tick.state.machinery.clock;
        part.active = after(part.active);
    }
    if (is_block) appear_when_clear(tick, owner.index);
}

/// Acts on a switch's targets, or undoes that if its time is up.
void fire_switch(Tick& tick, PartIndex index, const Trigger& lever) {
    constexpr std::array undoing{SwitchAction::toggle, SwitchAction::off, SwitchAction::on};
    const bool undoes = tick.part(index).waiting;
    const SwitchAction action = undoes ? undoing.at(static_cast<std::size_t>(lever.action)) : lever.action;
    for (const std::string& id : lever.targets) {
        if (undoes && tick.world.is_outlasted(tick.world.owner_of(index).index, id, tick.state.machinery)) continue;
        for (const PartIndex target : tick.world.parts_named(id)) apply_switch(tick, target, action);
    }
    if (lever.duration_ticks == 0) return;
    tick.part(index).waiting = tick.part(index).running = !undoes;
    if (!undoes) start_countdown(tick, index, lever.duration_ticks);
}

void end_countdown(Tick& tick, PartIndex index) {
    const Level& level = tick.world.level();
    const PartRef owner = tick.world.owner_of(index);
    PartState& part = tick.part(index);
    if (owner.list == Subject::trigger) return fire_switch(tick, index, level.triggers[owner.index]);

    part.used = !part.used;
    if (owner.list != Subject::live_block) return;
    if (part.used) {
        part.countdown = level.live_blocks[owner.index].return_ticks;
        tick.report(EventType::crumble, owner.index);
    }
    appear_when_clear(tick, owner.index);
}

bool holds_key(const Tick& tick, const std::string& id) {
    return std::ranges::any_of(tick.world.parts_named(id), [&](PartIndex part) {
        const PartRef owner = tick.world.owner_of(part);
        return owner.list == Subject::entity && tick.world.level().entities[owner.index].type == EntityType::key &&
               tick.part(part).used;
    });
}

/// Now, or where the horizontal move ended: a falling player may have left a wall's side within the tick.
bool touched_on_the_way(const Tick& tick, const Obstacle& block) {
    const Rect reach = padded(block.box, touching_distance);
    return overlaps(tick.box(), reach) || overlaps(tick.world.player_box(tick.workspace.horizontal.resolved), reach);
}

void stand_on(Tick& tick, PartIndex index, const LiveBlock& block) {
    PartState& part = tick.part(index);
    if (block.start == Start::on_ride) set_off(tick, index);
    if (block.crumble_ticks > 0 && part.countdown == 0) start_countdown(tick, index, block.crumble_ticks);
}

}  // namespace

void start_countdown(Tick& tick, PartIndex part, Ticks ticks) {
    tick.part(part).countdown = ticks;
    tick.state.machinery.busy.add(static_cast<std::uint32_t>(part));
}

void run_timers(Tick& tick) {
    Machinery& machinery = tick.state.machinery;
    const BusyParts before = std::exchange(machinery.busy, {});
    // A switch may make a later part busy on the way.
    for (std::uint32_t at = before.first; at < std::max(before.end, machinery.busy.end) && at < machinery.parts.size();
         ++at) {
        PartState& part = machinery.parts[at];
        if (part.countdown > 0 && --part.countdown == 0) end_countdown(tick, static_cast<PartIndex>(at));
        if (part.waiting && at < tick.world.level().live_blocks.size()) appear_when_clear(tick, at);
        if (part.countdown > 0) machinery.busy.add(at);
    }
    notice_change(tick);
}

void touch_live_blocks(Tick& tick) {
    const Rect box = tick.box();
    bool unlocked = false;
    for (const Obstacle& obstacle : tick.workspace.surroundings.live_obstacles()) {
        if (!touched_on_the_way(tick, obstacle)) continue;
        const auto at = static_cast<std::size_t>(obstacle.id);
        const LiveBlock& block = tick.world.level().live_blocks[at];
        if (!block.lock.empty() && holds_key(tick, block.lock)) {
            PartState& part = tick.part(obstacle.id);
            part.used = true;
            part.countdown = 0;
            unlocked = true;
            tick.report(EventType::unlock, at);
        } else if (is_grounded(box, tick.player.velocity, {{&obstacle, 1}})) {
            stand_on(tick, obstacle.id, block);
        }
    }
    if (unlocked) notice_change(tick);
}

void set_off(Tick& tick, PartIndex part) { set_running(tick.part(part), true, tick.state.machinery.clock); }

void throw_switch(Tick& tick, std::size_t trigger) {
    const Trigger& lever = tick.world.level().triggers[trigger];
    const PartIndex index = tick.world.trigger_part(trigger);
    PartState& part = tick.part(index);
    if (part.waiting && !part.used) {
        part.countdown = lever.duration_ticks;
        tick.report(EventType::lever, trigger);
    }
    if (part.used || part.countdown > 0) return;

    part.used = lever.once;
    part.running = lever.action != SwitchAction::toggle || !part.running;
    tick.report(EventType::lever, trigger);
    if (lever.delay_ticks > 0) return start_countdown(tick, index, lever.delay_ticks);
    fire_switch(tick, index, lever);
    notice_change(tick);
}

}  // namespace foothold
