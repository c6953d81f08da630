#include "sim/phases.hpp"

namespace foothold {
namespace {

constexpr Ticks crystal_return_ticks = 150;

void take(Tick& tick, std::size_t index, EventType event) {
    tick.report(event, index);
    use_up(tick, tick.world.entity_part(index));
    if (!tick.world.level().entities[index].signal.targets.empty()) notice_change(tick);
}

void take_coin(Tick& tick, std::size_t index, const Entity& coin) {
    tick.state.collected_coins.insert(index);
    coin.signal.targets.empty() ? tick.report(EventType::coin, index) : take(tick, index, EventType::coin);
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
    take(tick, index, EventType::crystal);
    start_countdown(tick, tick.world.entity_part(index), crystal_return_ticks);
}

void stomp(Tick& tick, std::size_t index, const Entity& enemy) {
    launch(tick.player, tick.tuning.stomp_speed, tick.tuning.jump_hold_ticks);
    tick.player.refill();
    const PartIndex at = tick.world.entity_part(index);
    PartState& part = tick.part(at);
    if (part.countdown == 0) {
        if (part.hits + 1 == enemy.hits.value) return take(tick, index, EventType::stomp);
        ++part.hits;
        start_countdown(tick, at, recovery_ticks);
    }
    tick.report(EventType::stomp, index);
    // Feet that stayed in an enemy which lives would be hurt by it in the next tick.
    const Length depth = tick.box().bottom() - tick.world.entity_box(index, tick.state.machinery).y;
    move_along<Axis::y>(tick, -std::max(depth, Length{}));
}

}  // namespace

void touch_entity(Tick& tick, const Encounter& encounter) {
    const std::size_t index = encounter.index;
    const Entity& entity = tick.world.level().entities[index];
    // A shot outlasts its cannon.
    if (!tick.world.entity_present(index, tick.state) && !entity.traits().fires) return;
    switch (entity.type) {
        case EntityType::coin: take_coin(tick, index, entity); break;
        case EntityType::key: take(tick, index, EventType::key); break;
        case EntityType::spring: bounce_on_spring(tick, index, entity); break;
        case EntityType::crystal: take_crystal(tick, index); break;
        case EntityType::power: take(tick, index, EventType::power); break;
        case EntityType::crate:
        case EntityType::character:
        case EntityType::prop: break;
        case EntityType::cannon:
        case EntityType::walker:
        case EntityType::flyer:
        case EntityType::saw:
            encounter.from_above&& entity.can_be_stomped() ? stomp(tick, index, entity) : hurt_player(tick);
            break;
    }
}

}  // namespace foothold
