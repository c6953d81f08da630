#include "solver/timing/legs.hpp"

namespace foothold::solver {
namespace {

/// A change of keys on the ground is followed this far.
constexpr Ticks ground_horizon = 30;
/// A leg ends even in the middle of a danger, a wait or a flight that lasts longer than these.
constexpr Ticks longest_exposure = 90;
constexpr Ticks longest_wait_in_leg = 90;
constexpr Ticks longest_flight_in_leg = 150;

/// A stop ends a walk. So does a long wait, or going on for a while with the same keys.
bool is_walk_over(Keys keys, bool has_moved, Ticks length, Ticks since_change) {
    return is_idle(keys) ? has_moved || length >= longest_wait_in_leg : since_change >= ground_horizon;
}

bool pushes_off(const Trail::Moment& moment) {
    return moment.launch == EventType::wall_jump || (moment.launch == EventType::jump && moment.node.player.swimming);
}

}  // namespace

bool changes_course(const Trail& trail, Ticks tick) {
    const Keys before = trail.at(tick).keys;
    const Keys now = trail.keys_from(tick);
    return trail.at(tick + 1).pressed != Keys{} || now.horizontal() != before.horizontal() ||
           now.vertical() != before.vertical();
}

int heading_of_run_up(const Trail& trail, Ticks tick) {
    constexpr Ticks just_now = 8;
    const Trail::Moment& jump = trail.at(tick + 1);
    const int heading = jump.launch == EventType::jump ? jump.keys.horizontal() : 0;
    if (trail.at(tick).keys.horizontal() == heading) return heading;
    for (Ticks at = tick; at >= std::max(tick - just_now, trail.first()); --at) {
        const int going = trail.node(at).player.velocity.x.sign();
        if (going != 0) return going == heading ? heading : 0;
    }
    return 0;
}

bool crosses_the_way(const World& world, PartRef part) {
    if (part.list != Subject::entity) return true;
    const Entity& entity = world.level().entities[part.index];
    const bool fires_level = entity.traits().fires && (entity.facing == Facing::left || entity.facing == Facing::right);
    return !entity.traits().walks && !entity.hunts() && !fires_level;
}

bool is_exposed(const World& world, std::span<const MovingPart> parts, const Player& player, bool is_aboard) {
    const Rect box = padded(world.player_box(player.position), 1_px);
    const bool rides = is_aboard || (player.grounded && player.ground_velocity != Velocity{});
    return std::ranges::any_of(parts, [&](const MovingPart& part) {
        const KindTraits& traits = world.view_of(part.ref).kind.traits;
        const bool matters = part.ref.list == Subject::live_block ? !rides : traits.deadly || traits.fires;
        return matters && crosses_the_way(world, part.ref) && overlaps(world.area_of(part.ref), box);
    });
}

std::optional<Leg> leg_from(const World& world, const Trail& trail, Ticks begin) {
    Ticks changed = begin - ground_horizon;
    Ticks sheltered = begin;
    Ticks stood = begin;
    bool has_moved = false;
    bool has_flown = !trail.node(begin).stands();
    for (Ticks tick = begin + 1; tick <= trail.last(); ++tick) {
        const Trail::Moment& now = trail.at(tick);
        if (now.node.finishes() || (now.launch && is_bounce(*now.launch))) return Leg{begin, tick};
        if (pushes_off(now) && tick - 1 > begin) return Leg{begin, tick - 1};
        if (changes_course(trail, tick - 1)) changed = tick - 1;
        has_moved = has_moved || !is_idle(now.keys);
        if (!now.node.stands()) {
            has_flown = true;
            if (tick - stood >= longest_flight_in_leg) return Leg{begin, tick};
            continue;
        }
        stood = tick;
        // One who lands on a moving block has already been in time for it.
        const bool is_in_danger = is_exposed(world, now.node.near->moving, now.node.player, has_flown);
        if (is_in_danger && tick - sheltered < longest_exposure) continue;
        if (!is_in_danger) sheltered = tick;
        if (has_flown || is_walk_over(now.keys, has_moved, tick - begin, tick - changed)) return Leg{begin, tick};
    }
    return std::nullopt;
}

}  // namespace foothold::solver
