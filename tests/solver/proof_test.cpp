#include "solver/analysis/proof.hpp"

#include <rapidcheck.h>

#include "sim/random_levels.hpp"
#include "solver/solving.hpp"
#include "support/labels.hpp"

namespace foothold {
namespace {

using namespace testing_support;

/// The states that `keys` lead through, up to a death or the goal.
std::vector<State> states_alive(const Level& level, const std::vector<Keys>& keys) {
    Simulation simulation(level);
    std::vector<State> states{simulation.state()};
    for (const Keys held : keys) {
        simulation.advance(held);
        if (simulation.state().deaths > 0) break;
        states.push_back(simulation.state());
        if (simulation.state().finished) break;
    }
    return states;
}

/// Puts something in `place` that the player can get past, though it looks like a wall.
void plant_obstacle(Level& level, const Rect& place) {
    const Rect at_spawn = rect_at(level.spawn, level.tuning.size());
    const Travel away{.path = Path({{place.x, -400_px}}), .speed = Speed::whole(3000), .repeats = false};
    const Link link{"planted"};
    const Trigger lever{.box = at_spawn,
                        .type = TriggerType::lever,
                        .signal = {.targets = std::vector<std::string>{link.id},
                                   .action = SwitchAction::off,
                                   .delay_ticks = pick(0, 3),
                                   .duration_ticks = pick(0, 1) * 400}};
    const std::vector<std::function<void()>> kinds{
        [&] { level.triggers.push_back({.box = place, .type = TriggerType::hazard, .travel = away}); },
        [&] { level.live_blocks.push_back({.box = place, .travel = away}); },
        [&] {
            level.triggers.push_back(lever);
            level.live_blocks.push_back({.box = place, .link = link});
        },
        [&] {
            level.triggers.push_back(lever);
            level.triggers.push_back({.box = place, .type = TriggerType::hazard, .link = link});
        },
        [&] {
            level.entities.push_back(default_entity(EntityType::key, level.spawn));
            level.entities.back().link = link;
            level.live_blocks.push_back({.box = place, .lock = link.id});
        },
        [&] {
            level.triggers.push_back({.box = at_spawn, .type = TriggerType::door, .automatic = true, .exit = link.id});
            level.triggers.push_back({.box = place, .link = link});
        }};
    kinds.at(static_cast<std::size_t>(pick(0, static_cast<int>(kinds.size()) - 1)))();
}

/// Fills all that the player never came near with hazards, which change no move. The way that is left leads through
/// the very parts that the player got past, so a proof that takes one of them for a wall finds no other.
void hem_in(Level& level, const std::vector<State>& states) {
    constexpr Length side = 8_px;
    const Rect area = padded(level.bounds, side * 2);
    std::vector<Rect> boxes;
    boxes.reserve(states.size());
    for (const State& state : states)
        boxes.push_back(padded(rect_at(state.player.position, level.tuning.size()), 2_px));
    const SpatialIndex way(boxes);
    for (Rect cell{area.x, area.y, side, side}; cell.y < area.bottom(); cell.y += side) {
        for (cell.x = area.x; cell.x < area.right(); cell.x += side) {
            if (!way.any_overlapping(cell)) level.triggers.push_back({.box = cell, .type = TriggerType::hazard});
        }
    }
}

void check_a_known_route() {
    Level level = random_level();
    std::erase_if(level.triggers, std::mem_fn(&Trigger::ends_level));
    const std::vector<Keys> keys = random_keys();
    const Rect place = padded(rect_at(states_alive(level, keys).back().player.position, level.tuning.size()), 2_px);
    if (place.y < level.bounds.y - 100_px) return;
    if (!overlaps(place, rect_at(level.spawn, level.tuning.size()))) plant_obstacle(level, place);
    const std::vector<State> way = states_alive(level, keys);
    const Point end = way.back().player.position;
    if (end.y < -max_coordinate) return;
    hem_in(level, way);
    level.triggers.push_back({.box = rect_at(end, {1_px, 1_px}), .type = TriggerType::goal});

    const std::vector<State> route = states_alive(level, keys);
    if (!route.back().finished) return;
    const World world(level);
    for (const State& from : {route.front(), route[(route.size() - 1) / 2]}) {
        solver::Problem problem{world, from, {.seconds = 600}};
        solver::HeuristicCache cache(problem);
        const std::optional<std::string> reason = solver::why_impossible(cache);
        if (reason) RC_FAIL(*reason + " from tick " + std::to_string(from.tick) + "\n" + describe(level, keys));
    }
}

LABELLED_TEST(slow, Impossible, IsNeverSaidOfAKnownRouteAmongEveryKindOfPart) {
    // In many levels the player dies or gets nowhere, so each case has two.
    constexpr int levels_in_a_case = 2;
    check_property([] {
        for (int count = 0; count < levels_in_a_case; ++count) check_a_known_route();
    });
}

}  // namespace
}  // namespace foothold
