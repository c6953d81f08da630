#include "sim/step.hpp"

#include <utility>

#include "sim/controls.hpp"
#include "sim/encounters.hpp"
#include "sim/life.hpp"
#include "sim/machinery.hpp"
#include "sim/motion.hpp"
#include "sim/moving_blocks.hpp"

namespace foothold {
namespace {

Tick begin_tick(const World& world, State& state, Keys keys, Workspace& workspace) {
    workspace.events.clear();
    workspace.trail.clear();
    workspace.trail.push_back(state.player.position);
    ++state.tick;
    ++state.machinery.clock;
    workspace.surroundings.follow(state.machinery);
    return {world, world.tuning(), state, state.player, workspace, keys, std::exchange(state.last_keys, keys)};
}

/// Has the surroundings list all that the player passed in this tick.
void cover_the_way(const Tick& tick) {
    Rect way = rect_at(tick.player.position, {});
    for (const Point corner : tick.workspace.trail) way = hull(way, rect_at(corner, {}));
    tick.workspace.surroundings.cover({way.x, way.y, way.width + tick.tuning.width, way.height + tick.tuning.height});
}

void live(Tick& tick) {
    const bool was_grounded = tick.player.grounded;

    if (!ride_moving_blocks(tick)) return kill_player(tick);
    run_timers(tick);
    obey_keys(tick);
    move_horizontally(tick);
    apply_gravity(tick);
    move_vertically(tick);
    if (tick.player.grounded && !was_grounded) tick.report(EventType::land);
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
    state.checkpoint = {.position = level.spawn, .machinery = state.machinery};
    state.occupied_triggers = BitSet(level.triggers.size());
    state.collected_coins = BitSet(level.entities.size());
    state.player.position = level.spawn;
    try_placing_player(world, state, level.spawn);
    return state;
}

std::span<const Event> step(const World& world, State& state, Keys keys, Workspace& workspace) {
    Tick tick = begin_tick(world, state, keys, workspace);
    if (state.player.alive()) {
        live(tick);
    } else {
        await_respawn(tick);
    }
    return workspace.events;
}

bool try_placing_player(const World& world, State& state, Point position) {
    const Rect box = world.player_box(position);
    const Rect& bounds = world.level().bounds;
    if (box.x < bounds.x || box.right() > bounds.right() || box.y >= bounds.bottom()) return false;

    Surroundings surroundings(world);
    surroundings.follow(state.machinery);
    surroundings.cover(box);
    const Obstacles obstacles{surroundings.obstacles()};
    if (overlaps_solid(box, obstacles)) return false;
    state.player.position = position;
    state.player.grounded = is_grounded(box, state.player.velocity, obstacles);
    return true;
}

}  // namespace foothold
