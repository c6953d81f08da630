#include "sim/phases.hpp"
#include "sim/step.hpp"

namespace foothold {
namespace {

constexpr Ticks shield_after_respawn_ticks = 30;

/// Reports the triggers that the respawn takes the player out of and into. Whatever the checkpoint remembers as done
/// is not done again; a hazard, or a switch that has been put back, is left so that the next tick enters it anew.
void settle_triggers(Tick& tick) {
    const std::vector<Trigger>& triggers = tick.world.level().triggers;
    for (std::size_t at = 0; at < triggers.size(); ++at) {
        const TriggerType type = triggers[at].type;
        const bool inside = overlaps(tick.box(), tick.world.trigger_box(at, tick.state.machinery));
        const bool done = type == TriggerType::lever
                              ? tick.part(tick.world.trigger_part(at)).running
                              : type == TriggerType::checkpoint && tick.state.checkpoint.trigger >= 0;
        if (inside && done) {
            occupy_trigger(tick, at);
        } else if (!inside || type == TriggerType::hazard || type == TriggerType::lever) {
            leave_trigger(tick, at);
        }
        if (!triggers[at].traits().is_weighed) continue;
        // It was saved as the player then stood, and must agree with where they stand now.
        if (inside) occupy_trigger(tick, at);
        if (weigh_plate(tick, at)) notice_change(tick);
    }
}

/// A death does not put a coin back, so what the coin did is done again.
void count_kept_coins(Tick& tick) {
    for (const std::uint32_t coin : tick.world.signalling_coins()) {
        const PartIndex part = tick.world.entity_part(coin);
        if (tick.state.collected_coins.has(coin) && !tick.part(part).used) use_up(tick, part);
    }
}

}  // namespace

void reach_checkpoint(Tick& tick, std::size_t trigger) {
    Checkpoint& checkpoint = tick.state.checkpoint;
    tick.player.hurts = 0;
    if (checkpoint.trigger == static_cast<std::int32_t>(trigger)) return;
    checkpoint.trigger = static_cast<std::int32_t>(trigger);
    checkpoint.position = place_of_return(tick.world, tick.workspace.surroundings,
                                          tick.world.trigger_box(trigger, tick.state.machinery), tick.player.position);
    checkpoint.machinery = tick.state.machinery;
    tick.report(EventType::checkpoint, trigger);
}

void travel_through(Tick& tick, std::size_t door) {
    const Machinery& machinery = tick.state.machinery;
    const std::vector<Trigger>& triggers = tick.world.level().triggers;
    Surroundings& surroundings = tick.workspace.surroundings;
    Player& player = tick.player;
    const Rect exit = tick.world.trigger_box(tick.world.exit_of(triggers[door]), machinery);
    player.position = place_of_return(tick.world, surroundings, exit, player.position);
    if (!triggers[door].automatic) {
        player.velocity = {};
        player.kept_speed = {};
    }
    player.climbing = false;
    player.dropping = false;
    tick.travelled = true;
    recheck_ground(tick);
    tick.report(EventType::travel, door);
    // A door that the player arrives in counts as entered, or it would lead straight back.
    for (std::size_t at = 0; at < triggers.size(); ++at) {
        const bool inside = overlaps(tick.box(), tick.world.trigger_box(at, machinery));
        if (!inside) leave_trigger(tick, at);
        if (inside && triggers[at].type == TriggerType::door) occupy_trigger(tick, at);
    }
}

void hurt_player(Tick& tick) {
    Player& player = tick.player;
    if (tick.state.no_damage || player.shield_ticks > 0) return;
    if (++player.hurts >= tick.tuning.health.value) return kill_player(tick);
    player.shield_ticks = recovery_ticks;
    tick.report(EventType::hurt);
}

void kill_player(Tick& tick) {
    Player& player = tick.player;
    if (!player.alive() || tick.state.finished) return;
    player = {.position = player.position, .respawn_ticks = respawn_delay_ticks, .facing = player.facing};
    ++tick.state.deaths;
    tick.report(EventType::death);
}

void await_respawn(Tick& tick) {
    State& state = tick.state;
    if (--state.player.respawn_ticks > 0) return;

    state.machinery = state.checkpoint.machinery;
    state.player = {.position = state.checkpoint.position,
                    .shield_ticks = state.checkpoint.trigger < 0 ? 0 : shield_after_respawn_ticks};
    count_kept_coins(tick);
    notice_change(tick);
    tick.report(EventType::respawn);
    settle_triggers(tick);
}

}  // namespace foothold
