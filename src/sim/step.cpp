#include "sim/step.hpp"

#include <utility>

#include "sim/phases.hpp"

namespace foothold {
namespace {

Tick begin_tick(const World& world, State& state, Keys keys, Workspace& workspace) {
    workspace.events.clear();
    workspace.trail.clear();
    workspace.trail.push_back(state.player.position);
    ++state.tick;
    ++state.machinery.clock;
    workspace.surroundings.follow(state.machinery);
    return {world,
            world.tuning(),
            state,
            state.player,
            workspace,
            keys,
            std::exchange(state.last_keys, keys),
            world.abilities(state.machinery)};
}

/// Has the surroundings list all that the player passed in this tick.
void cover_the_way(const Tick& tick) {
    Rect way = rect_at(tick.player.position, {});
    for (const Point corner : tick.workspace.trail) way = hull(way, rect_at(corner, {}));
    tick.workspace.surroundings.cover({way.x, way.y, way.width + tick.tuning.width, way.height + tick.tuning.height});
}

void land(Tick& tick) {
    tick.player.kept_speed = {};
    tick.report(EventType::land);
}

void live(Tick& tick) {
    const bool was_grounded = tick.player.grounded;

    if (tick.pressed(Key::give_up) || !ride_moving_blocks(tick)) return kill_player(tick);
    run_timers(tick);
    if (tick.world.has_elements()) feel_elements(tick);
    obey_keys(tick);
    move_horizontally(tick);
    apply_gravity(tick);
    move_vertically(tick);
    if (tick.player.grounded && !was_grounded) land(tick);
    cover_the_way(tick);
    touch_live_blocks(tick);
    meet_triggers_and_entities(tick);
    if (tick.player.position.y >= tick.world.level().bounds.bottom()) kill_player(tick);
}

}  // namespace

State initial_state(const World& world) {
    const Level& level = world.level();
    State state;
    state.machinery = world.initial_machinery();
    state.keep_ground_speed = level.tuning.keep_ground_speed;
    Surroundings surroundings(world);
    const Point spawn = lifted_onto_one_way(world, surroundings, level.spawn);
    state.checkpoint = {.position = spawn, .machinery = state.machinery};
    state.occupied_triggers = BitSet(level.triggers.size());
    state.collected_coins = BitSet(level.entities.size());
    state.player.position = spawn;
    try_placing_player(world, state, spawn);
    return state;
}

std::span<const Event> step(const World& world, State& state, Keys keys, Workspace& workspace) {
    if (world.has_lanes()) world.end_blocked_shots(state.machinery);
    Tick tick = begin_tick(world, state, keys, workspace);
    if (!state.machinery.walks.empty()) steer_walkers(tick);
    if (state.player.alive()) {
        live(tick);
    } else {
        await_respawn(tick);
    }
    return workspace.events;
}

}  // namespace foothold
