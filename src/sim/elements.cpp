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

}  // namespace

Surface surface_under(const World& world, const Mover& mover) {
    const Rect box = mover.box();
    const Length middle = box.centre().x;
    std::optional<std::tuple<Length, Speed, Ratio>> best;
    for (const Obstacle& block : mover.obstacles_in(box).list) {
        if (!rests_against<Axis::y>(box, 1, {{&block, 1}})) continue;
        const LiveBlock* const live = world.surface_of(block);
        const Surface surface = live != nullptr ? Surface{live->belt, live->grip} : Surface{};
        const std::tuple rank(std::max({block.box.x - middle, middle - block.box.right(), Length{}}),
                              surface.belt * -mover.facing, surface.grip);
        best = std::min(best.value_or(rank), rank);
    }
    return best ? Surface{std::get<Speed>(*best) * -mover.facing, std::get<Ratio>(*best)} : Surface{};
}

void feel_elements(Tick& tick) {
    tick.blocks.cover(tick.box());
    feel_water_and_wind(tick);
    if (!tick.player.grounded || !tick.world.has_surfaces()) return;
    const Surface surface = surface_under(tick.world, tick);
    tick.grip = surface.grip;
    tick.belt = in_one_tick(surface.belt);
    tick.player.belt_speed += surface.belt;
}

}  // namespace foothold
