#include <optional>
#include <tuple>

#include "sim/phases.hpp"

// Water, wind, ice and belts.

namespace foothold {
namespace {

void feel_water_and_wind(Tick& tick) {
    const Rect box = tick.box();
    tick.player.swimming = false;
    for (const std::uint32_t at : tick.workspace.surroundings.triggers()) {
        const Trigger& trigger = tick.world.level().triggers[at];
        if (!trigger.traits().flows) continue;
        const Rect area = tick.world.trigger_box(at, tick.state.machinery);
        if (!overlaps(box, area) || !tick.world.trigger_present(at, tick.state.machinery)) continue;
        if (trigger.type == TriggerType::wind) {
            tick.wind = tick.wind + Point{trigger.push.x / ticks_per_second, trigger.push.y / ticks_per_second};
        } else {
            tick.player.swimming = true;
            tick.submerged = tick.submerged || area.y <= box.y;
        }
    }
}

/// The surface is that of the block most nearly under the middle of the feet.
void feel_ground(Tick& tick, const Obstacles& obstacles) {
    static const LiveBlock plain;
    const Rect box = tick.box();
    const Length middle = box.centre().x;
    std::optional<std::tuple<Length, Speed, Ratio>> best;
    for (const Obstacle& block : obstacles.list) {
        if (!rests_against<Axis::y>(box, 1, {{&block, 1}})) continue;
        const LiveBlock* const surface = tick.world.surface_of(block);
        const std::tuple rank(std::max({block.box.x - middle, middle - block.box.right(), Length{}}),
                              (surface != nullptr ? *surface : plain).belt * -tick.player.facing,
                              (surface != nullptr ? *surface : plain).grip);
        best = std::min(best.value_or(rank), rank);
    }
    if (!best) return;
    const Speed belt = std::get<Speed>(*best) * -tick.player.facing;
    tick.grip = std::get<Ratio>(*best);
    tick.belt = in_one_tick(belt);
    tick.player.belt_speed += belt;
}

}  // namespace

void feel_elements(Tick& tick) {
    const Obstacles obstacles = tick.obstacles_in(tick.box());
    feel_water_and_wind(tick);
    if (tick.player.grounded && tick.world.has_surfaces()) feel_ground(tick, obstacles);
}

}  // namespace foothold
