#include "geometry/riding.hpp"
#include "sim/moving_body.hpp"

namespace foothold {
namespace {

/// Calls `visit(body)` for each crate that the player may meet as the blocks move them, the last to move first.
template <typename Visit>
void for_each_crate_at_player(Tick& tick, const Visit& visit) {
    const Point motion = detail::greatest_motion(tick, tick.box());
    const Rect reach = padded(tick.box(), std::max(motion.x, motion.y) + touching_distance);
    Machinery& machinery = tick.state.machinery;
    std::vector<std::uint32_t>& crates = tick.workspace.bodies->order;
    crates.clear();
    tick.world.for_each_entity_in(reach, machinery, [&](std::size_t at) {
        if (tick.world.level().entities[at].traits().pushable && tick.world.entity_present(at, tick.state) &&
            overlaps(way_of(tick.world.body_at(at, machinery)), reach))
            crates.push_back(static_cast<std::uint32_t>(tick.world.patrol(at).body));
    });
    std::ranges::sort(crates, [&](auto one, auto other) { return moves_before(tick, other, one); });
    for (const std::uint32_t body : crates) {
        MovingBody crate(tick, body);
        const Rect way = way_of(tick.world.body_at(crate.index, machinery));
        wake_bodies_at(tick, way);
        visit(crate);
        weigh_plates_in(tick, way);
    }
    tick.workspace.surroundings.follow(machinery);
}

void take_back_move(MovingBody& crate) {
    const Rect before = moved(crate.mover.box(), Point{} - crate.state.motion);
    crate.look({.player = crate.tick.box()});
    if (overlaps_solid(before, crate.mover.obstacles_in(before))) return;
    crate.state.position = before.position();
    crate.state.motion = {};
}

}  // namespace

int push_on(const Tick& tick, const Rect& box) {
    const int direction = tick.keys.horizontal();
    const Player& player = tick.player;
    if (direction == 0 || !player.alive() || !player.grounded || player.dashing()) return 0;
    const Rect own = tick.box();
    const Length near_side = direction > 0 ? box.x : box.right();
    // Going up a slope, the player meets the crate's underside and not its side.
    const bool is_ahead = (near_side - own.centre().x).sign() == direction && own.bottom() > box.y + collision_offset;
    return is_ahead && overlaps(padded(own, collision_offset + touching_distance), box) ? direction : 0;
}

void move_crate(MovingBody& crate, int push) {
    Player& player = crate.tick.player;
    const Speed speed = crate.tick.tuning.run_speed / 2 * push;
    crate.look({.top = crate.mover.trail.front().y, .player = crate.tick.box()});
    if (const Length distance = in_one_tick(speed) + crate.belt(); distance != Length{})
        crate.state.blocked = move_sideways(crate.mover, distance);
    crate.fall();
    if (push == 0) return;
    player.pushing = true;
    // The crate stopped the player in the last tick. From a standstill, they would fall behind it.
    player.velocity.x = speed;
}

bool ride_clear_of_crates(Tick& tick) {
    for_each_crate_at_player(tick, take_back_move);
    if (!ride_moving_blocks(tick).crushed) return true;
    for_each_crate_at_player(tick, [](const MovingBody& crate) { crate.part.used = true; });
    return !ride_moving_blocks(tick).crushed;
}

}  // namespace foothold
