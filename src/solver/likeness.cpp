#include "solver/likeness.hpp"

#include "solver/hashing.hpp"
#include "solver/positions.hpp"

namespace foothold::solver {
namespace {

/// Zero keeps a step of its own.
std::int64_t steps(Ticks timer, Ticks step) { return (timer + step - 1) / step; }

/// The nearest step, so that standing and full speed are each in the middle of one.
std::int64_t steps(Speed speed, Speed step) { return bucket(speed + step / 2, step); }

const PartState& part_of(const Machinery& machinery, PartIndex part) {
    return machinery.parts[static_cast<std::size_t>(part)];
}

}  // namespace

Likeness::Likeness(const World& world, const Wiring& wiring, const Grain& grain)
    : grain_(grain), time_step_(ticks_per_second / grain.moments) {
    const Tuning& tuning = world.tuning();
    const Length size = std::min(tuning.width, tuning.height);
    // A large, slow player needs finer steps than its size suggests, and a small, fast one coarser.
    const Length scale = std::max(std::min(size, in_one_tick(tuning.run_speed) * 8), in_one_tick(tuning.run_speed) * 2);
    const Speed slowest = Speed::thousandths(1);
    place_step_ = std::max((scale > Length{} ? scale : size) / grain.places, one_unit);
    district_side_ = std::max(size, scale) * 4 / 3;
    run_step_ = std::max(tuning.run_speed / grain.speeds, slowest);
    fall_step_ = std::max(std::max(tuning.jump_speed / 2, tuning.run_speed) / grain.speeds, slowest);
    for (const PartIndex control : wiring.controls()) {
        const Trigger* lever = switch_of(world, control);
        if (lever != nullptr && lever->delay_ticks > 0) delayed_switches_.push_back(control);
    }
}

std::uint64_t Likeness::timing(const Machinery& machinery, const Neighbourhood& near, Ticks step) const {
    Hash hash;
    for (const Neighbourhood::Traveller& traveller : near.travellers) {
        Ticks time = machinery.clock;
        if (traveller.part != no_part) {
            const PartState& part = part_of(machinery, traveller.part);
            if (!part.active || part.used) continue;
            if (traveller.is_block) time = part.running ? time - part.travel_mark : part.travel_mark;
            hash.add(part.running);
        }
        hash.add(time % traveller.period / step);
    }
    for (const PartIndex lever : delayed_switches_) hash.add(steps(part_of(machinery, lever).countdown, step));
    return hash.value();
}

std::uint64_t Likeness::of(const State& state, const Neighbourhood& near) const {
    const Player& player = state.player;
    const Keys keys = state.last_keys;
    const Ticks step = std::max(grain_.stride, time_step_ / 2);
    Hash hash;
    hash.add(bucket(player.position.x, place_step_), bucket(player.position.y, place_step_));
    hash.add(steps(player.velocity.x, run_step_), steps(player.velocity.y, fall_step_));
    hash.add(steps(player.jump_hold_ticks, step), steps(player.wall_jump_ticks, step), steps(player.dash_ticks, step),
             steps(player.dash_cooldown_ticks, step));
    hash.add(player.grounded, player.climbing, player.has_dash, player.coyote_ticks > 1, player.jump_buffer_ticks > 1,
             keys.has(Key::jump), keys.has(Key::dash));
    // Keys that are down can be let go of at any tick, so when holds are long that is worth telling apart.
    if (grain_.stride == 1 && grain_.hold > 1) hash.add(keys.bits());

    hash.add(timing(state.machinery, near, time_step_));
    for (const PartIndex perishable : near.perishables) {
        const PartState& part = part_of(state.machinery, perishable);
        if (part.used || part.countdown > 0) hash.add(perishable, part.used, steps(part.countdown, time_step_ * 2));
    }
    return hash.value();
}

std::uint64_t Likeness::place_of(const Player& player) const {
    return Hash()
        .add(bucket(player.position.x, district_side_), bucket(player.position.y, district_side_))
        .add(player.grounded || player.climbing, player.has_dash, player.velocity.y < Speed{})
        .value();
}

std::uint64_t Likeness::period_of(const Machinery& machinery, const Neighbourhood& near) const {
    return timing(machinery, near, ticks_per_second / 2);
}

}  // namespace foothold::solver
