#include "sim/phases.hpp"

namespace foothold {
namespace {

constexpr Ticks crystal_return_ticks = 150;

void use_up(Tick& tick, std::size_t index, EventType event) {
    tick.part(tick.world.entity_part(index)).used = true;
    tick.report(event, index);
}

void bounce_on_spring(Tick& tick, std::size_t index, const Entity& spring) {
    if (tick.player.velocity.y < Speed{}) return;
    const Speed speed = spring.travel.speed > Speed{} ? spring.travel.speed : tick.tuning.spring_speed;
    // A sinking player meets the spring higher up than a falling one does, by at most the first tick of the throw.
    const Speed lost = tick.player.swimming ? std::min(in_one_tick(tick.tuning.gravity), speed) : Speed{};
    launch(tick.player, speed - lost, 0);
    tick.player.sprung = true;
    tick.player.refill();
    tick.report(EventType::spring, index);
}

void take_crystal(Tick& tick, std::size_t index) {
    if (tick.player.spent.empty()) return;
    tick.player.refill();
    use_up(tick, index, EventType::crystal);
    start_countdown(tick, tick.world.entity_part(index), crystal_return_ticks);
}

void meet_enemy(Tick& tick, std::size_t index, bool stomped) {
    if (stomped) {
        launch(tick.player, tick.tuning.stomp_speed, tick.tuning.jump_hold_ticks);
        tick.player.refill();
        use_up(tick, index, EventType::stomp);
    } else if (!tick.state.no_damage && tick.player.shield_ticks == 0) {
        kill_player(tick);
    }
}

}  // namespace

void touch_entity(Tick& tick, const Encounter& encounter) {
    const std::size_t index = encounter.index;
    const Entity& entity = tick.world.level().entities[index];
    // A shot outlasts its cannon.
    if (!tick.world.entity_present(index, tick.state) && !entity.traits().fires) return;
    switch (entity.type) {
        case EntityType::coin:
            tick.state.collected_coins.insert(index);
            tick.report(EventType::coin, index);
            break;
        case EntityType::key: use_up(tick, index, EventType::key); break;
        case EntityType::spring: bounce_on_spring(tick, index, entity); break;
        case EntityType::crystal: take_crystal(tick, index); break;
        case EntityType::power: use_up(tick, index, EventType::power); break;
        case EntityType::character:
        case EntityType::prop: break;
        case EntityType::cannon:
        case EntityType::walker:
        case EntityType::flyer:
        case EntityType::saw: meet_enemy(tick, index, encounter.from_above && entity.traits().stompable); break;
    }
}

}  // namespace foothold
