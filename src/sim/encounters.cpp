#include <limits>

#include "sim/phases.hpp"

namespace foothold {
namespace {

using Kind = Encounter::Kind;

void find_trigger_passages(const Tick& tick, std::uint32_t at) {
    std::vector<Encounter>& encounters = tick.workspace.encounters;
    const Trigger& trigger = tick.world.level().triggers[at];
    const bool was_inside = tick.state.occupied_triggers.has(at);
    if (!tick.world.trigger_present(at, tick.state.machinery)) {
        if (was_inside) encounters.push_back({{}, Kind::exit, at});
        return;
    }
    const Kind entering = trigger.traits().deadly ? Kind::enter_hazard : Kind::enter;
    const Rect box = tick.world.trigger_box(at, tick.state.machinery);
    const Shuttle& shuttle = tick.world.trigger_shuttle(at);
    if (trigger.moves() && shuttle.stride() > std::min(box.width, box.height)) {
        const auto touch =
            was_inside
                ? std::nullopt
                : touch_in_passing(tick, shuttle, tick.world.trigger_stride(at, tick.state.machinery), box.size());
        if (touch) encounters.push_back({touch->moment, entering, at});
        if ((touch || was_inside) && !overlaps(tick.box(), box))
            encounters.push_back({{std::numeric_limits<std::uint32_t>::max(), {}}, Kind::exit, at});
    } else {
        for_each_passage(tick.workspace.trail, tick.tuning.size(), box, was_inside,
                         [&](Passage passage, Moment moment) {
                             encounters.push_back({moment, passage == Passage::exit ? Kind::exit : entering, at});
                         });
    }
    if (was_inside && trigger.type == TriggerType::door && tick.pressed(Key::up)) {
        encounters.push_back({{}, Kind::enter, at});
    }
}

/// Whether it goes further than its own size in a tick, and so could skip over the player.
bool is_fast(const Tick& tick, std::uint32_t at, const Entity& enemy) {
    const Patrol& patrol = tick.world.patrol(at);
    const Stride stride = patrol.keeps_to_its_shuttle() ? Stride{} : tick.world.entity_stride(at, tick.state.machinery);
    const Length furthest =
        std::max(std::max(patrol.shuttle.stride(), stride.distance) + abs(stride.drift.x), abs(stride.drift.y));
    return furthest > std::min(enemy.box.width, enemy.box.height);
}

void find_entity_touch(const Tick& tick, std::uint32_t at) {
    const Entity& entity = tick.world.level().entities[at];
    if (entity.traits().fires) {
        if (const std::optional<Touch> touch = touch_by_shot(tick, at))
            tick.workspace.encounters.push_back({touch->moment, Kind::enemy, at});
        return;
    }
    if (entity.traits().pushable || !tick.world.entity_present(at, tick.state)) return;
    const auto meet = [&](Moment moment, const Rect& box) {
        // An enemy that hops into the feet began the tick lower down.
        const BodyState* body = tick.world.body_of(at, tick.state.machinery);
        const Length rise = body != nullptr ? std::max(-body->motion.y, Length{}) : Length{};
        const bool from_above = tick.workspace.trail.front().y + tick.tuning.height <= box.centre().y + rise;
        tick.workspace.encounters.push_back({moment, entity.is_enemy() ? Kind::enemy : Kind::pickup, at, from_above});
    };
    if (entity.is_enemy() && is_fast(tick, at, entity)) {
        const Stride stride = tick.world.entity_stride(at, tick.state.machinery);
        if (const auto touch = touch_in_passing(tick, tick.world.entity_shuttle(at), stride, entity.box.size()))
            meet(touch->moment, touch->enemy);
        return;
    }
    const Rect box = tick.world.entity_box(at, tick.state.machinery);
    for_each_passage(tick.workspace.trail, tick.tuning.size(), box, false, [&](Passage passage, Moment moment) {
        if (passage == Passage::enter) meet(moment, box);
    });
}

void find_encounters(const Tick& tick) {
    Workspace& workspace = tick.workspace;
    workspace.encounters.clear();
    for (const std::uint32_t trigger : workspace.surroundings.triggers()) find_trigger_passages(tick, trigger);
    workspace.surroundings.for_each_entity([&](std::uint32_t entity) { find_entity_touch(tick, entity); });
    if (workspace.encounters.size() > 1) std::ranges::sort(workspace.encounters);
}

}  // namespace

void meet_triggers_and_entities(Tick& tick) {
    find_encounters(tick);
    for (const Encounter& encounter : tick.workspace.encounters) {
        if (tick.travelled) return;
        // What lies beyond a death or the goal was never reached, but what was entered is still left.
        const bool under_way = tick.player.alive() && !tick.state.finished;
        if (encounter.kind == Kind::exit) {
            leave_trigger(tick, encounter.index);
        } else if (under_way && (encounter.kind == Kind::pickup || encounter.kind == Kind::enemy)) {
            touch_entity(tick, encounter);
        } else if (under_way) {
            enter_trigger(tick, encounter.index);
        }
    }
}

}  // namespace foothold
