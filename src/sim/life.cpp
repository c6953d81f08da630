#include "sim/life.hpp"

#include "sim/motion.hpp"
#include "sim/triggers.hpp"

namespace foothold {
namespace {

constexpr Ticks shield_after_respawn_ticks = 30;

/// Centred on the checkpoint's bottom edge; failing that, on top of the ground that it is sunk in; failing that,
/// where the player is now, which is certain to be free.
Point respawn_place(const Tick& tick, const Rect& checkpoint) {
    Rect box = tick.world.player_box(standing_in(checkpoint, tick.tuning.size()));
    const Rect& bounds = tick.world.level().bounds;
    box.x = std::max(bounds.x, std::min(box.x, bounds.right() - box.width));
    while (box.bottom() > checkpoint.y && box.y < bounds.bottom()) {
        Length ground = box.bottom();
        for (const Obstacle& obstacle : tick.obstacles_in(box).list) {
            if (!obstacle.one_way && overlaps(box, obstacle.box)) ground = std::min(ground, obstacle.box.y);
        }
        if (ground == box.bottom()) return box.position();
        box.y = ground - box.height;
    }
    return tick.player.position;
}

/// Reports the triggers that the respawn takes the player out of and into. Whatever the checkpoint remembers as done
/// is not done again; a hazard, or a switch that has been put back, is left so that the next tick enters it anew.
void settle_triggers(Tick& tick) {
    const std::vector<Trigger>& triggers = tick.world.level().triggers;
    for (std::size_t at = 0; at < triggers.size(); ++at) {
        const TriggerType type = triggers[at].type;
        const bool inside = overlaps(tick.box(), triggers[at].box);
        const bool done = type == TriggerType::lever
                              ? tick.part(tick.world.trigger_part(at)).running
                              : type == TriggerType::checkpoint && tick.state.checkpoint.trigger >= 0;
        if (inside && done) {
            occupy_trigger(tick, at);
        } else if (!inside || type == TriggerType::hazard || type == TriggerType::lever) {
            leave_trigger(tick, at);
        }
    }
}

}  // namespace

void reach_checkpoint(Tick& tick, std::size_t trigger) {
    Checkpoint& checkpoint = tick.state.checkpoint;
    if (checkpoint.trigger == static_cast<std::int32_t>(trigger)) return;
    checkpoint.trigger = static_cast<std::int32_t>(trigger);
    checkpoint.position = respawn_place(tick, tick.world.level().triggers[trigger].box);
    checkpoint.machinery = tick.state.machinery;
    tick.report(EventType::checkpoint, trigger);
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
    tick.workspace.surroundings.follow(state.machinery);
    recheck_ground(tick);
    tick.report(EventType::respawn);
    settle_triggers(tick);
}

}  // namespace foothold
