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
    Player& player = state.player;
    const Tuning& tuning = world.tuning();
    return {{.blocks = workspace.surroundings,
             .trail = workspace.trail,
             .position = player.position,
             .velocity = player.velocity,
             .facing = player.facing,
             .grounded = player.grounded,
             .dropping = player.dropping,
             .size = tuning.size(),
             .corner_correction = tuning.corner_correction,
             .step_height = tuning.step_height,
             .may_meet_slopes = world.has_slopes()},
            world,
            tuning,
            state,
            player,
            workspace,
            keys,
            std::exchange(state.last_keys, keys),
            world.abilities(state.machinery)};
}

void land(Tick& tick) {
    tick.player.kept_speed = {};
    tick.report(EventType::land);
}

void meet_what_was_on_the_way(Tick& tick) {
    Surroundings& nearby = tick.workspace.surroundings;
    nearby.cover(area_along(tick.trail, tick.size));
    if (!nearby.live_obstacles().empty()) touch_live_blocks(tick);
    if (!nearby.triggers().empty() || !nearby.entities().empty() || !tick.world.bodies().empty())
        meet_triggers_and_entities(tick);
}

void live(Tick& tick) {
    const bool was_grounded = tick.player.grounded;

    if (tick.pressed(Key::give_up) || !ride_blocks(tick)) return kill_player(tick);
    if (tick.state.machinery.busy) run_timers(tick);
    if (tick.world.has_elements()) feel_elements(tick);
    obey_keys(tick);
    move_horizontally(tick);
    apply_gravity(tick);
    move_vertically(tick);
    if (tick.player.grounded && !was_grounded) land(tick);
    meet_what_was_on_the_way(tick);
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
    if (world.has_blinking_blocks()) hold_back_blinking_blocks(tick, tick.box());
    if (!state.machinery.walks.empty()) steer_walkers(tick);
    if (!state.machinery.bodies.empty()) move_bodies(tick);
    if (state.player.alive()) {
        live(tick);
    } else {
        await_respawn(tick);
    }
    return workspace.events;
}

}  // namespace foothold
