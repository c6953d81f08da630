#include "solver/state/novelty.hpp"

#include "solver/state/positions.hpp"

namespace foothold::solver {
namespace {

/// The player can go to meet an enemy, but may have to wait for a block.
constexpr Ticks longest_wait_for_enemy = 4 * ticks_per_second;
constexpr Ticks longest_wait_for_block = 600 * ticks_per_second;
/// In the player's sizes: how near something must be for the player's place beside it to count.
constexpr int meeting_distance = 3;
/// Finer sights than these cost more than all the rest of a fine flood.
constexpr Mesh::Steps finest_sights{2, 20, 1};

}  // namespace

int count_used_up(const Neighbourhood& near, const Machinery& machinery) {
    return static_cast<int>(std::ranges::count_if(near.perishables, [&](PartIndex index) {
        const PartState& part = machinery.parts[static_cast<std::size_t>(index)];
        return part.used && part.countdown == 0;
    }));
}

int count_legs(const World& world, const Neighbourhood& near, const Machinery& machinery) {
    int legs = 0;
    for (const MovingPart& traveller : near.irregulars) legs += static_cast<int>(traveller.leg(world, machinery));
    return legs;
}

Novelty::Steps::Steps(const Tuning& tuning, const Mesh::Steps& steps)
    : ticks(steps.ticks),
      place(std::max(scale_of(tuning) * 12 / steps.places, one_unit)),
      run(std::max(tuning.run_speed / steps.speeds, Speed::thousandths(1))),
      fall(std::max(tuning.jump_speed * 2 / 3 / steps.speeds, run * 2 / 3)) {}

Novelty::Novelty(Graph& graph, const Mesh& mesh)
    : graph_(&graph),
      scale_(scale_of(graph.problem().world.tuning())),
      ground_(graph.problem().world.tuning(), mesh.ground),
      air_(graph.problem().world.tuning(), mesh.air),
      beside_(graph.problem().world.tuning(), (mesh.air.places > finest_sights.places ? finest_sights : mesh.air)),
      phases_(mesh.phases),
      races_(mesh.is_thorough) {}

std::uint64_t Novelty::likeness(const Node& node, const Neighbourhood& near, std::uint64_t aspect,
                                bool at_brink) const {
    const Player& player = node.player;
    const Steps& steps = player.grounded || at_brink ? ground_ : air_;
    Hash hash;
    hash.add(aspect, bucket(player.position.x, steps.place), bucket(player.position.y, air_.place));
    hash.add(nearest_step(player.velocity.x, steps.run), nearest_step(player.velocity.y, steps.fall));
    if (player.kept_speed != Speed{}) hash.add(nearest_step(player.kept_speed, steps.run));
    hash.add(steps_left(player.jump_hold_ticks, air_.ticks * 2), steps_left(player.wall_jump_ticks, air_.ticks * 2));
    hash.add_flags(at_brink, player.grounded, player.climbing, node.sprung, player.coyote_ticks > 1, player.dashing(),
                   player.has_dash, player.has_air_jump, player.has_dash && player.dash_cooldown_ticks > 0,
                   player.has_dash && node.keys.has(Key::dash), node.keys.has(Key::jump));
    if (!node.has_footing()) return hash.add(graph_->wired(node)).value();
    const Machinery& machinery = graph_->state().machinery;
    hash.add(graph_->ways_open(node.machinery), std::min(count_used_up(near, machinery), 3));
    return hash.add(count_legs(graph_->problem().world, near, machinery)).value();
}

std::pair<Ticks, Ticks> Novelty::timers_left() const {
    const Machinery& machinery = graph_->state().machinery;
    Ticks first = 0;
    Ticks last = 0;
    if (!machinery.busy) return {};
    for (const PartIndex timer : graph_->problem().wiring.timers()) {
        const Ticks left = machinery.parts[static_cast<std::size_t>(timer)].countdown;
        if (left > 0 && (first == 0 || left < first)) first = left;
        last = std::max(last, left);
    }
    return {first, last};
}

Hash Novelty::spot_of(const Node& node, Hash setting) const {
    const Player& player = node.player;
    const Length side = std::max(scale_, ground_.place);
    return setting.add(bucket(player.position.x, side), bucket(player.position.y, side), player.velocity.x.sign(),
                       node.keys.has(Key::jump));
}

std::optional<Hash> Novelty::meeting(const Node& node, const MovingPart& traveller, std::int64_t phase,
                                     Hash setting) const {
    const World& world = graph_->problem().world;
    const Rect box = traveller.box(world, graph_->state().machinery);
    if (!overlaps(padded(box, scale_ * meeting_distance), world.player_box(node.player.position))) return std::nullopt;
    const Point beside = node.player.position - box.position();
    const Length side = beside_.place * 3 / 2;
    // An enemy is much the same all along its way there, and its way back. A block leads somewhere.
    const std::int64_t stretch = phase * (traveller.patrols ? 2 : std::max(phases_ / 3, 2)) / traveller.period;
    return setting.add(traveller.id(), stretch, bucket(beside.x, side), bucket(beside.y, side));
}

bool Novelty::note_traveller(const Node& node, const MovingPart& traveller, Hash setting, Hash spot) {
    const std::optional<std::int64_t> phase = traveller.phase(graph_->problem().world, graph_->state().machinery);
    if (!phase) return false;
    spot.add(traveller.id(), *phase * phases_ / traveller.period);
    const bool new_phase = node.stands() && sights_.insert(spot.value()).second;

    std::optional<Hash> sight = meeting(node, traveller, *phase, setting);
    if (!sight) return new_phase;
    const Player& player = node.player;
    sight->add(player.velocity.x.sign(), nearest_step(player.velocity.y, beside_.fall));
    sight->add_flags(player.grounded, player.has_dash, player.has_air_jump, node.keys.has(Key::jump));
    return sights_.insert(sight->value()).second || new_phase;
}

bool Novelty::claim_dash(const Node& node, const Neighbourhood& near, std::uint64_t aspect) {
    const Player& player = node.player;
    const Hash setting = Hash().add(Key::dash, aspect, graph_->wired(node), player.grounded, player.has_air_jump);
    Hash place = setting;
    place.add(bucket(player.position.x, player.grounded ? ground_.place : air_.place),
              bucket(player.position.y, air_.place));
    // The top of a jump is the best of its cell to dash from.
    place.add(nearest_step(player.velocity.y, air_.fall) == 0, races_ ? timers_left().first / air_.ticks : 0);
    bool is_new = sights_.insert(place.value()).second;
    for (const MovingPart& traveller : near.travellers) {
        const std::optional<std::int64_t> phase = traveller.phase(graph_->problem().world, graph_->state().machinery);
        const std::optional<Hash> sight = phase ? meeting(node, traveller, *phase, setting) : std::nullopt;
        is_new = (sight && sights_.insert(sight->value()).second) || is_new;
    }
    return is_new;
}

bool Novelty::claim_runway(const Node& node, const Neighbourhood& near, std::uint64_t aspect) {
    const Player& player = node.player;
    Hash place = Hash().add(Key::jump, aspect, graph_->wired(node), player.coyote_ticks, node.keys.has(Key::jump));
    place.add(bucket(player.position.x, ground_.place), bucket(player.position.y, air_.place),
              nearest_step(player.velocity.x, ground_.run));
    bool is_new = sights_.insert(place.value()).second;
    const World& world = graph_->problem().world;
    const Machinery& machinery = graph_->state().machinery;
    const Rect within_jump = padded(world.player_box(player.position), graph_->problem().neighbourhoods.jump_reach());
    for (const MovingPart& block : near.travellers) {
        const std::optional<std::int64_t> phase = block.is_block() ? block.phase(world, machinery) : std::nullopt;
        if (!phase || !overlaps(block.box(world, machinery), within_jump)) continue;
        is_new = sights_.insert(Hash(place).add(block.index, *phase * phases_ / block.period).value()).second || is_new;
    }
    return is_new;
}

Novelty::News Novelty::note(const Node& node, const Neighbourhood& near, std::uint64_t likeness, std::uint64_t aspect) {
    // In a race, whoever gets somewhere earlier is worth following too.
    const Ticks time_left = races_ ? timers_left().first : 0;
    const auto [entry, added] = players_.try_emplace(likeness, time_left);
    const Ticks head_start = time_left - entry->second;
    bool timing = head_start >= std::max(air_.ticks, time_left / phases_ / 2);
    if (timing) entry.value() = time_left;

    if (!near.travellers.empty()) {
        graph_->problem().budget.spend(near.travellers.size() / 2);
        const Hash setting = Hash().add(aspect, graph_->wired(node));
        const Hash spot = node.stands() ? spot_of(node, setting) : setting;
        for (const MovingPart& traveller : near.travellers)
            timing = note_traveller(node, traveller, setting, spot) || timing;
    }
    if (added) return News::player;
    return timing ? News::timing : News::none;
}

Ticks Novelty::claim_wait(const Node& node, const Neighbourhood& near, std::uint64_t aspect) {
    const Machinery& machinery = graph_->state().machinery;
    const World& world = graph_->problem().world;
    std::int64_t longest = timers_left().second;
    for (const PartIndex part : near.perishables) {
        longest = std::max<std::int64_t>(longest, machinery.parts[static_cast<std::size_t>(part)].countdown);
    }
    for (const MovingPart& traveller : near.travellers) {
        if (traveller.leg(world, machinery) != MovingPart::Leg::under_way) continue;
        const Ticks most = traveller.patrols ? longest_wait_for_enemy : longest_wait_for_block;
        longest = std::max(longest, std::min<std::int64_t>(traveller.period, most));
    }
    if (longest == 0) return 0;
    // One ride passes through many places.
    const bool riding = node.player.ground_velocity != Velocity{} || node.player.belt_speed != Speed{};
    const Length side = std::max(scale_, ground_.place) * (riding ? 8 : 1);
    Hash place = Hash().add(aspect, graph_->ways_open(node.machinery), node.machinery.busy, riding,
                            count_legs(world, near, machinery));
    place.add(bucket(node.player.position.x, side), bucket(node.player.position.y, side));
    return sights_.insert(place.value()).second ? static_cast<Ticks>(longest) + air_.ticks : 0;
}

}  // namespace foothold::solver
