#include "solver/state/state_key.hpp"

#include "solver/state/hashing.hpp"
#include "solver/state/positions.hpp"

namespace foothold::solver {
namespace {

const PartState& part_of(const Machinery& machinery, PartIndex part) {
    return machinery.parts[static_cast<std::size_t>(part)];
}

}  // namespace

StateKey::StateKey(const World& world, const Wiring& wiring, const Grain& grain)
    : grain_(grain), time_step_(ticks_per_second / grain.moments), world_(&world), wiring_(&wiring) {
    const Tuning& tuning = world.tuning();
    const Length size = std::min(tuning.width, tuning.height);
    const Length scale = scale_of(tuning);
    const Speed slowest = Speed::thousandths(1);
    place_step_ = std::max(scale / grain.places, one_unit);
    district_side_ = std::max(size, scale) * 4 / 3;
    run_step_ = std::max(tuning.run_speed / grain.speeds, slowest);
    fall_step_ = std::max(std::max(tuning.jump_speed / 2, tuning.run_speed) / grain.speeds, slowest);
}

std::uint64_t StateKey::timing(const Machinery& machinery, const Neighbourhood& near, Ticks step) const {
    Hash hash;
    for (const MovingPart& traveller : near.travellers) {
        if (const std::optional<std::int64_t> phase = traveller.phase(*world_, machinery)) hash.add(*phase / step);
    }
    for (const PartIndex lever : wiring_->timers()) hash.add(steps_left(part_of(machinery, lever).countdown, step));
    return hash.value();
}

std::uint64_t StateKey::of(const State& state, const Neighbourhood& near) const {
    const Player& player = state.player;
    const Keys keys = state.last_keys;
    const Ticks step = std::max(grain_.stride, time_step_ / 2);
    Hash hash;
    hash.add(bucket(player.position.x, place_step_), bucket(player.position.y, place_step_));
    hash.add(nearest_step(player.velocity.x, run_step_), nearest_step(player.velocity.y, fall_step_));
    hash.add(steps_left(player.jump_hold_ticks, step), steps_left(player.wall_jump_ticks, step),
             steps_left(player.dash_ticks, step), steps_left(player.dash_cooldown_ticks, step));
    hash.add(player.grounded, player.climbing, player.has_dash, player.coyote_ticks > 1, player.jump_buffer_ticks > 1,
             keys.has(Key::jump), keys.has(Key::dash));
    if (player.kept_speed != Speed{}) hash.add(nearest_step(player.kept_speed, run_step_));
    if (!player.has_air_jump) hash.add(Key::jump);
    // Keys that are down can be let go of at any tick, so when holds are long that is worth telling apart.
    if (grain_.stride == 1 && grain_.hold > 1) hash.add(keys.bits());

    hash.add(timing(state.machinery, near, time_step_));
    for (const std::size_t at : near.walks) {
        const Walk& walk = state.machinery.walks[at];
        hash.add(bucket(walk.lead, district_side_), bucket(walk.shift.x, district_side_),
                 bucket(walk.shift.y, district_side_));
    }
    for (const PartIndex perishable : near.perishables) {
        const PartState& part = part_of(state.machinery, perishable);
        if (part.used || part.countdown > 0)
            hash.add(perishable, part.used, steps_left(part.countdown, time_step_ * 2));
    }
    return hash.value();
}

std::uint64_t StateKey::place_of(const Player& player) const {
    return Hash()
        .add(bucket(player.position.x, district_side_), bucket(player.position.y, district_side_))
        .add(player.grounded || player.climbing, player.has_dash, player.has_air_jump, player.velocity.y < Speed{})
        .value();
}

std::uint64_t StateKey::period_of(const Machinery& machinery, const Neighbourhood& near) const {
    return timing(machinery, near, ticks_per_second / 2);
}

}  // namespace foothold::solver
