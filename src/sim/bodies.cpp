#include <algorithm>
#include <tuple>

#include "geometry/riding.hpp"
#include "sim/moving_body.hpp"

// Crates, and enemies that chase or hop, make the same move as the player: they ride, go sideways, and fall.
// They move before the player does. Only those that are awake cost anything.

namespace foothold {
namespace {

Rect box_of_body(const Tick& tick, std::uint32_t body) {
    return tick.world.body_at(tick.world.bodies()[body], tick.state.machinery).box;
}

/// Calls `visit(body)` for the sleeping bodies that touch `area`, once they are awake.
template <typename Visit>
void wake_each_body_at(Tick& tick, const Rect& area, const Visit& visit) {
    Machinery& machinery = tick.state.machinery;
    const Rect reach = padded(area, touching_distance);
    tick.world.for_each_entity_in(reach, machinery, [&](std::size_t entity) {
        if (tick.world.patrol(entity).body < 0) return;
        const auto body = static_cast<std::uint32_t>(tick.world.patrol(entity).body);
        if (machinery.awake.has(body) || !overlaps(box_of_body(tick, body), reach)) return;
        machinery.awake.insert(body);
        visit(body);
    });
}

void wake_those_near_the_player(Tick& tick) {
    Machinery& machinery = tick.state.machinery;
    const auto rouse = [&](std::uint32_t body) {
        const std::uint32_t at = tick.world.bodies()[body];
        const Entity& entity = tick.world.level().entities[at];
        if (!World::is_there(tick.world.entity_part(at), machinery)) return;
        const Rect box = box_of_body(tick, body);
        if (entity.hunts() ? is_near_player(tick, entity, box) : push_on(tick, box) != 0) machinery.awake.insert(body);
    };
    Surroundings& nearby = tick.workspace.surroundings;
    nearby.cover(padded(tick.box(), touching_distance));
    std::ranges::for_each(nearby.sleepers(), rouse);
    nearby.for_each_entity([&](std::uint32_t at) {
        if (tick.world.patrol(at).body >= 0) rouse(static_cast<std::uint32_t>(tick.world.patrol(at).body));
    });
}

/// Whether a block or a plate here changes by the clock, which gives no warning.
bool is_restless(const World& world, const Rect& box) {
    bool any = false;
    world.for_each_part_in(padded(box, touching_distance), [&](PartRef part) {
        const PartView view = world.view_of(part);
        any = any || ((part.list == Subject::live_block || view.kind.traits.is_weighed) &&
                      (view.shuttle.moves() || view.blink));
    });
    return any;
}

bool may_sleep(Tick& tick, std::uint32_t body) {
    MovingBody it(tick, body);
    if (it.state.motion != Point{}) return false;
    if (!it.part.active || it.part.used) return true;
    const Rect box = it.mover.box();
    if (it.entity.hunts() ? is_near_player(tick, it.entity, box) : it.part.waiting) return false;
    if (it.entity.traits().flies) return !it.state.off_way || !is_restless(tick.world, box);
    it.look({});
    return is_grounded(box, it.velocity, it.mover.obstacles_in(box)) && (it.entity.hunts() || it.belt() == Length{}) &&
           !is_restless(tick.world, box);
}

void move_body(Tick& tick, std::uint32_t body) {
    if (tick.world.level().entities[tick.world.bodies()[body]].hunts() && may_sleep(tick, body)) return;
    MovingBody it(tick, body);
    if (!it.part.active || it.part.used) return;
    const bool is_crate = !it.entity.hunts();
    const Rect before = it.mover.box();
    if (it.part.waiting) {
        it.look({.player = tick.box()});
        it.part.waiting = overlaps_solid(before, it.mover.obstacles_in(before));
        if (it.part.waiting) return;
    }

    const int push = is_crate ? push_on(tick, before) : 0;
    it.look({.top = is_crate ? before.y : not_dropping});
    // On its own way, a flyer passes through blocks as any other does.
    const bool has_room = (it.entity.traits().flies && !it.state.off_way) || !ride_moving_blocks(it.mover).crushed;
    if (has_room) is_crate ? move_crate(it, push) : move_hunter(it);

    it.state.motion = it.state.position - before.position();
    tick.state.machinery.strays.set(body, !contains(tick.world.patrol(it.index).area, hull(before, it.mover.box())));
    if (!has_room || it.state.position.y >= tick.world.level().bounds.bottom())
        use_up(tick, tick.world.entity_part(it.index));
}

}  // namespace

bool moves_before(const Tick& tick, std::uint32_t one, std::uint32_t other) {
    const auto turn_of = [&](std::uint32_t body) {
        const std::uint32_t at = tick.world.bodies()[body];
        const Obstacle it = tick.world.body_at(at, tick.state.machinery);
        const Length beside = it.box.centre().x - tick.box().centre().x;
        return std::tuple(tick.world.level().entities[at].hunts(), -it.box.bottom(), beside * -it.motion.x.sign(),
                          beside * tick.player.facing, it.box.width, it.box.height);
    };
    return turn_of(one) < turn_of(other);
}

MovingBody::MovingBody(Tick& during, std::uint32_t body)
    : tick(during),
      index(tick.world.bodies()[body]),
      entity(tick.world.level().entities[index]),
      part(tick.part(tick.world.entity_part(index))),
      state(tick.state.machinery.bodies[body]),
      velocity{{}, state.fall_speed},
      mover{.blocks = tick.workspace.bodies->surroundings,
            .trail = tick.workspace.bodies->trail,
            .position = state.position,
            .velocity = velocity,
            // A crate faces no way of its own.
            .facing = entity.hunts() ? state.facing : tick.player.facing,
            .grounded = state.grounded,
            .dropping = dropping,
            .size = entity.box.size(),
            .corner_correction = {},
            .step_height = {},
            .may_meet_slopes = tick.may_meet_slopes,
            // No one-way block stops a flyer.
            .passing_to = entity.traits().flies ? max_coordinate * 4 : not_dropping} {
    mover.trail.assign(1, state.position);
}

void MovingBody::look(Viewpoint viewpoint) const {
    viewpoint.self = index;
    tick.workspace.bodies->surroundings.follow(tick.state.machinery, viewpoint);
}

Length MovingBody::belt() const {
    return state.grounded && tick.world.has_surfaces() ? in_one_tick(surface_under(tick.world, mover).belt) : Length{};
}

void MovingBody::fall() {
    velocity.y = std::min(velocity.y + in_one_tick(tick.tuning.gravity), tick.tuning.max_fall_speed);
    move_up_or_down(mover, std::max(in_one_tick(velocity.y), highest_position - state.position.y));
    state.fall_speed = velocity.y;
}

void wake_bodies_at(Tick& tick, const Rect& area) {
    if (!tick.world.bodies().empty()) wake_each_body_at(tick, area, [](std::uint32_t /*body*/) {});
}

void move_bodies(Tick& tick) {
    Machinery& machinery = tick.state.machinery;
    tick.player.pushing = false;
    wake_those_near_the_player(tick);
    std::vector<std::uint32_t>& order = tick.workspace.bodies->order;
    order.clear();
    machinery.awake.for_each([&](std::uint32_t body) { order.push_back(body); });
    if (order.empty()) return;

    std::ranges::sort(order, [&](auto one, auto other) { return moves_before(tick, one, other); });
    for (const std::uint32_t body : order) {
        machinery.bodies[body].motion = {};
        if (tick.world.has_blinking_blocks()) hold_back_blinking_blocks(tick, box_of_body(tick, body));
    }
    for (std::size_t done = 0; done < order.size();) {
        const std::uint32_t body = order[done++];
        move_body(tick, body);
        const std::uint32_t at = tick.world.bodies()[body];
        const Obstacle after = tick.world.body_at(at, machinery);
        const bool has_changed = after.motion != Point{} || !tick.part(tick.world.entity_part(at)).present();
        if (!has_changed || tick.world.level().entities[at].hunts()) continue;
        // What it carries, or has left in the air, moves in this tick too.
        wake_each_body_at(tick, way_of(after), [&](std::uint32_t woken) {
            const auto rest = order.begin() + static_cast<std::ptrdiff_t>(done);
            order.insert(
                std::ranges::find_if(rest, order.end(), [&](auto it) { return moves_before(tick, woken, it); }), woken);
        });
    }

    for (const std::uint32_t body : order) machinery.awake.set(body, !may_sleep(tick, body));
    for (const std::uint32_t body : order) {
        const std::uint32_t at = tick.world.bodies()[body];
        if (tick.world.level().entities[at].traits().pushable)
            weigh_plates_in(tick, way_of(tick.world.body_at(at, machinery)));
    }
    tick.workspace.surroundings.follow(machinery);
}

}  // namespace foothold
