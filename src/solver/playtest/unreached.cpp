#include "solver/playtest/unreached.hpp"

#include "sim/jump_measures.hpp"
#include "solver/graph/positions.hpp"

namespace foothold::solver {
namespace {

constexpr std::size_t most_work_for_near_misses = 6'000'000;

template <typename Part>
PlaytestFinding unreached_part(const Part& part) {
    const std::string what(name_of(part.type));
    return {.kind = FindingKind::unreached,
            .place = part.box,
            .what = what,
            .message = "no keys reach this " + what,
            .origin = part.origin};
}

Length distance_between(const Rect& a, const Rect& b) {
    const Point gap = gap_between(a, b);
    return gap.x + gap.y;
}

/// A finish ends play, so one that is drawn in several pieces is reached if any of them is.
bool adjoins_reached_finish(const Problem& problem, const Trigger& finish) {
    return problem.world.trigger_index().any_overlapping(padded(finish.box, one_unit), [&](std::size_t at) {
        return problem.world.level().triggers[at].ends_level() && problem.coverage.has_trigger(at);
    });
}

/// How far from a thing the last flight to it may begin.
Length flight_range(const Problem& problem) {
    const Tuning& tuning = problem.world.tuning();
    Machinery all_taken = problem.start.machinery;
    for (PartState& part : all_taken.parts) part.used = true;
    const Abilities abilities = problem.world.abilities(all_taken);
    const JumpMeasures jump = measure_jump(tuning);
    const Length dash = abilities.dash ? in_one_tick(tuning.dash_speed) * tuning.dash_ticks : Length{};
    return std::max(jump.reach, jump.full_height) * (abilities.air_jump ? 9 : 5) / 4 + dash + tuning.height;
}

/// Around each thing, and around the place that is nearest to it.
std::vector<Rect> windows_for(const std::vector<PlaytestFinding>& things, Survey& survey) {
    Problem& problem = survey.graph().problem();
    const Length range = flight_range(problem);
    const auto box_of = [&](const Survey::Place& place) {
        return problem.world.player_box(survey.graph()[place.node].player.position);
    };
    std::vector<Rect> windows;
    for (const PlaytestFinding& thing : things) {
        windows.push_back(padded(thing.place, range));
        if (survey.places().empty()) continue;
        problem.watch.spend(1 + survey.places().size() / 8);
        const auto nearest = std::ranges::min_element(survey.places(), {}, [&](const Survey::Place& place) {
            return distance_between(box_of(place), thing.place);
        });
        if (!overlaps(box_of(*nearest), windows.back())) windows.push_back(padded(box_of(*nearest), range));
    }
    return windows;
}

void flood_around(const std::vector<PlaytestFinding>& things, Survey& survey, const Mesh& mesh,
                  std::size_t most_work = SIZE_MAX) {
    if (things.empty()) return;
    const SpatialIndex windows(windows_for(things, survey));
    const auto is_near = [&](Point position) { return windows.any_overlapping(only_position(position)); };
    const auto adopt = [&](const Arrival& arrival) {
        survey.adopt(arrival);
        return false;
    };
    Graph& graph = survey.graph();
    Flood flood(graph, {.mesh = mesh, .on_arrival = adopt, .admits = is_near});
    for (NodeIndex node = 0; node < graph.size(); ++node) {
        if (graph[node].player.alive() && is_near(graph[node].player.position)) flood.seed(node);
    }
    flood.run(most_work);
}

}  // namespace

std::vector<PlaytestFinding> list_untouched(const Problem& problem) {
    const Level& level = problem.world.level();
    std::vector<PlaytestFinding> found;
    for (std::size_t at = 0; at < level.triggers.size(); ++at) {
        const Trigger& trigger = level.triggers[at];
        const bool wanted = trigger.type == TriggerType::goal || trigger.type == TriggerType::door ||
                            trigger.type == TriggerType::checkpoint;
        if (!wanted || problem.coverage.has_trigger(at)) continue;
        if (trigger.type != TriggerType::goal || !adjoins_reached_finish(problem, trigger))
            found.push_back(unreached_part(trigger));
    }
    for (std::size_t at = 0; at < level.entities.size(); ++at) {
        const Entity& entity = level.entities[at];
        const bool wanted =
            entity.type == EntityType::key || entity.type == EntityType::coin || entity.type == EntityType::power;
        if (wanted && !problem.coverage.has_entity(at)) found.push_back(unreached_part(entity));
    }
    return found;
}

void reach_for_untouched(Survey& survey) {
    const Problem& problem = survey.graph().problem();
    flood_around(list_untouched(problem), survey, careful_mesh);

    std::vector<PlaytestFinding> near_misses = list_untouched(problem);
    const SpatialIndex reached(problem.coverage.area());
    std::erase_if(near_misses, [&](const PlaytestFinding& thing) {
        return !reached.any_overlapping(padded(thing.place, problem.world.tuning().height / 2));
    });
    flood_around(near_misses, survey, fine_mesh, most_work_for_near_misses);
}

Origin origin_near(const Level& level, const Rect& place) {
    Origin nearest = level.spawn_origin;
    Length least = distance_between(rect_at(level.spawn, level.tuning.size()), place);
    const auto consider = [&](const auto& part) {
        const Length distance = distance_between(part.box, place);
        if (distance >= least) return;
        least = distance;
        nearest = part.origin;
    };
    for (const Trigger& trigger : level.triggers) {
        if (trigger.type == TriggerType::checkpoint) consider(trigger);
    }
    std::ranges::for_each(level.triggers, consider);
    std::ranges::for_each(level.live_blocks, consider);
    std::ranges::for_each(level.slopes, consider);
    std::ranges::for_each(level.blocks, consider);
    std::ranges::for_each(level.entities, consider);
    return nearest;
}

}  // namespace foothold::solver
