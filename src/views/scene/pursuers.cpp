#include "views/scene/pursuers.hpp"

#include "geometry/distance.hpp"
#include "sim/conditions.hpp"

namespace foothold {
namespace {

/// The player can watch a cannon that is nearer than so many of their heights.
constexpr int heights_to_a_distant_cannon = 8;
/// A player who is further than this from the way of a shot, or from that of a travelling part, is out of danger.
constexpr int heights_to_a_line_of_fire = 2;
constexpr int heights_to_safety = 5;

std::optional<Rect> nearest_shot(const World& world, const State& state, std::size_t cannon, const Rect& area) {
    const auto distance = [&](const Rect& box) {
        return length_of(gap_between(box, world.player_box(state.player.position)));
    };
    std::optional<Rect> nearest;
    world.any_shot_in(area, cannon, state.machinery, [&](const Shot& shot) {
        if (!nearest || distance(shot.box) < distance(*nearest)) nearest = shot.box;
        return false;
    });
    return nearest;
}

bool is_pursuer(const World& world, const State& state, const Threat& threat) {
    const Rect player = world.player_box(state.player.position);
    const auto has_closed_in_from = [&](Point before) {
        return before != threat.box.position() &&
               length_of(gap_between(threat.box, player)) <=
                   length_of(gap_between(rect_at(before, threat.box.size()), player));
    };
    const auto passes_within = [&](int heights) {
        return overlaps(world.area_of(threat.part), padded(player, player.height * heights));
    };
    const PartView view = world.view_of(threat.part);
    const std::size_t at = threat.part.index;
    if (view.kind.traits.fires) {
        const Length range = length_of(gap_between(view.box, player));
        return view.travel.speed > world.tuning().run_speed && passes_within(heights_to_a_line_of_fire) &&
               range > player.height * heights_to_a_distant_cannon &&
               length_of(gap_between(view.box, threat.box)) < range;
    }
    const bool is_trigger = threat.part.list == Subject::trigger;
    if (const BodyState* const body = is_trigger ? nullptr : world.body_of(at, state.machinery)) return body->chasing;
    return travels_once(view) && passes_within(heights_to_safety) &&
           has_closed_in_from(is_trigger ? world.trigger_before(at, state.machinery)
                                         : world.entity_before(at, state.machinery));
}

}  // namespace

std::vector<Threat> threats(const World& world, const State& state, const Rect& area) {
    std::vector<Threat> found;
    const auto add_if_deadly = [&](PartRef part) {
        if (!world.view_of(part).kind.traits.deadly || !is_present(world, part, state)) return;
        if (const Rect box = world.box_of(part, state.machinery); overlaps(box, area)) found.push_back({part, box});
    };
    world.trigger_index().for_each_overlapping(
        area, [&](std::size_t at, const Rect& /*area*/) { add_if_deadly(PartRef::trigger(at)); });
    world.for_each_entity_in(area, state.machinery, [&](std::size_t at) {
        if (!world.level().entities[at].traits().fires) return add_if_deadly(PartRef::entity(at));
        if (const std::optional<Rect> shot = nearest_shot(world, state, at, area))
            found.push_back({PartRef::entity(at), *shot});
    });
    return found;
}

std::vector<Threat> pursuers(const World& world, const State& state, const Rect& area) {
    if (!state.player.alive() || state.finished) return {};
    std::vector<Threat> found = threats(world, state, area);
    std::erase_if(found, [&](const Threat& threat) { return !is_pursuer(world, state, threat); });
    return found;
}

}  // namespace foothold
