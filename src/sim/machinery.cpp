#include <utility>

#include "sim/phases.hpp"

namespace foothold {
namespace {

void end_countdown(Tick& tick, PartIndex index) {
    const PartRef owner = tick.world.owner_of(index);
    PartState& part = tick.part(index);
    if (part.pending || owner.list == Subject::trigger) return advance_signal(tick, index, part.pending);
    // An enemy has only recovered from a hit.
    if (tick.world.view_of(owner).kind.traits.enemy) return;

    part.used = !part.used;
    if (owner.list != Subject::live_block) return;
    if (part.used) {
        part.countdown = tick.world.level().live_blocks[owner.index].return_ticks;
        tick.report(EventType::crumble, owner.index);
        wake_bodies_at(tick, tick.world.box_of(owner, tick.state.machinery));
    }
    appear_when_clear(tick, owner.index);
}

bool has_body_in(const Tick& tick, const Rect& area) {
    if (tick.world.bodies().empty()) return false;
    bool any = false;
    tick.world.for_each_entity_in(area, tick.state.machinery, [&](std::size_t at) {
        any = any || (tick.world.level().entities[at].is_body() && tick.world.entity_present(at, tick.state) &&
                      overlaps(tick.world.entity_box(at, tick.state.machinery), area));
    });
    return any;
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

void notice_change(Tick& tick) {
    tick.workspace.surroundings.follow(tick.state.machinery);
    // A player may leave a plate in the tick of their death, and the dead stand on nothing.
    if (tick.player.alive()) recheck_ground(tick);
}

void appear_when_clear(Tick& tick, std::uint32_t live_block) {
    Machinery& machinery = tick.state.machinery;
    PartState& part = machinery.parts[live_block];
    const Obstacle block = tick.world.live_block_at(live_block, machinery);
    // A block that waits does not count as present, and the question is whether it otherwise would.
    part.waiting = false;
    part.waiting = tick.world.block_present(live_block, machinery) && !block.one_way &&
                   (overlaps(block.box, tick.box()) || has_body_in(tick, block.box));
    if (part.waiting) machinery.busy.add(live_block);
}

void hold_back_blinking_blocks(Tick& tick, const Rect& box) {
    const Ticks clock = tick.state.machinery.clock;
    tick.world.live_block_index().for_each_overlapping(box, [&](std::size_t at, const Rect& /*journey*/) {
        const LiveBlock& block = tick.world.level().live_blocks[at];
        if (block.blink && block.blink.phase_at(clock, block.travel.head_start_ticks) == 0)
            appear_when_clear(tick, static_cast<std::uint32_t>(at));
    });
    tick.workspace.surroundings.follow(tick.state.machinery);
}

template <Axis A>
bool break_blocks(Tick& tick, int direction) {
    std::vector<Event>& events = tick.workspace.events;
    const std::size_t before = events.size();
    for (const Obstacle& block : tick.live_obstacles_in(tick.box())) {
        if (block.id >= 0 && tick.world.surface_of(block)->breakable &&
            rests_against<A>(tick.box(), direction, {{&block, 1}}))
            tick.report(EventType::broke, static_cast<std::size_t>(block.id));
    }
    // A signal changes the obstacles, so none is sent until all that are hit are known.
    for (const Event event : std::span(events).subspan(before)) {
        use_up(tick, static_cast<PartIndex>(event.index));
        wake_bodies_at(tick, tick.world.box_of(PartRef::of(event), tick.state.machinery));
    }
    if (events.size() > before) notice_change(tick);
    return events.size() > before;
}
template bool break_blocks<Axis::x>(Tick&, int);
template bool break_blocks<Axis::y>(Tick&, int);

void set_running(PartState& part, bool running, Ticks clock) {
    if (part.running == running) return;
    part.running = running;
    if (running) {
        part.timed_from = clock - std::exchange(part.parked_after, 0);
    } else {
        part.parked_after = clock - std::exchange(part.timed_from, 0);
    }
}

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
        if (obstacle.id < 0 || !touched_on_the_way(tick, obstacle)) continue;
        const auto at = static_cast<std::size_t>(obstacle.id);
        const LiveBlock& block = tick.world.level().live_blocks[at];
        if (!block.lock.empty() && holds_key(tick, block.lock)) {
            PartState& part = tick.part(obstacle.id);
            part.used = true;
            part.countdown = 0;
            unlocked = true;
            tick.report(EventType::unlock, at);
            wake_bodies_at(tick, obstacle.box);
        } else if (is_grounded(box, tick.player.velocity, {{&obstacle, 1}})) {
            stand_on(tick, obstacle.id, block);
        }
    }
    if (unlocked) notice_change(tick);
}

void set_off(Tick& tick, PartIndex part) { set_running(tick.part(part), true, tick.state.machinery.clock); }

}  // namespace foothold
