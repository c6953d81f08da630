#include "sim/phases.hpp"

namespace foothold {
namespace {

void finish(Tick& tick, std::size_t index) {
    tick.state.finished = true;
    tick.report(EventType::goal, index);
}

void try_door(Tick& tick, std::size_t index, const Trigger& door) {
    if (!door.automatic && !tick.held(Key::up)) return;
    if (!door.exit.empty()) return travel_through(tick, index);
    tick.report(EventType::door, index);
    if (door.ends_level()) finish(tick, index);
}

}  // namespace

bool occupy_trigger(Tick& tick, std::size_t index) {
    // A switch earlier on the way may have taken it away.
    if (!tick.world.trigger_present(index, tick.state.machinery)) return false;
    if (!tick.state.occupied_triggers.has(index)) {
        tick.state.occupied_triggers.insert(index);
        tick.report(EventType::trigger_enter, index);
    }
    return true;
}

void enter_trigger(Tick& tick, std::size_t index) {
    if (!occupy_trigger(tick, index)) return;

    const Trigger& trigger = tick.world.level().triggers[index];
    if (trigger.moves() && trigger.start == Start::on_ride) set_off(tick, tick.world.trigger_part(index));
    switch (trigger.type) {
        case TriggerType::water:
            tick.player.velocity.y =
                std::min(tick.player.velocity.y, tick.tuning.max_fall_speed * tick.tuning.water_fall);
            break;
        case TriggerType::wind:
        case TriggerType::secret:
        case TriggerType::zone:
        case TriggerType::ladder: break;
        case TriggerType::goal: finish(tick, index); break;
        case TriggerType::checkpoint: reach_checkpoint(tick, index); break;
        case TriggerType::door: try_door(tick, index, trigger); break;
        case TriggerType::lever: throw_switch(tick, index); break;
        case TriggerType::plate:
            if (weigh_plate(tick, index)) notice_change(tick);
            break;
        case TriggerType::hazard:
            if (!tick.state.no_damage) kill_player(tick);
            break;
    }
}

void leave_trigger(Tick& tick, std::size_t index) {
    if (!tick.state.occupied_triggers.has(index)) return;
    tick.state.occupied_triggers.erase(index);
    tick.report(EventType::trigger_exit, index);
    if (tick.world.level().triggers[index].traits().is_weighed && weigh_plate(tick, index)) notice_change(tick);
}

}  // namespace foothold
