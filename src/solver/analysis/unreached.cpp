#include "solver/analysis/unreached.hpp"

#include "sim/jump_measures.hpp"
#include "solver/state/positions.hpp"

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
        return std::ranges::binary_search(problem.finishes, at) && problem.coverage.has_trigger(at);
    });
}

/// How far from a thing the last flight to it may begin.
Length flight_range(const Problem& problem) {
    const Tuning& tuning = problem.world.tuning();
    const Abilities abilities = all_abilities(problem.world);
    const JumpMeasures jump = measure_jump(tuning);
    const Length dash = abilities.dash ? in_one_tick(tuning.dash_speed) * tuning.dash_ticks : Length{};
    return std::max(jump.reach, jump.full_height) * (abilities.air_jump ? 9 : 5) / 4 + dash + tuning.height;
}

/// A part that a player should be able to touch.
struct Thing {
    Subject list;
    std::size_t index;
    Rect box;

    [[nodiscard]] bool is_in(const Coverage& coverage) const {
        return list == Subject::trigger ? coverage.has_trigger(index) : coverage.has_entity(index);
    }
};

std::vector<Thing> untouched_things(const Problem& problem) {
    const Level& level = problem.world.level();
    std::vector<Thing> things;
    for (std::size_t at = 0; at < level.triggers.size(); ++at) {
        const Trigger& trigger = level.triggers[at];
        if (trigger.type == TriggerType::door || trigger.type == TriggerType::checkpoint ||
            (trigger.type == TriggerType::goal && !adjoins_reached_finish(problem, trigger)))
            things.push_back({Subject::trigger, at, trigger_area(problem.world, at)});
    }
    for (std::size_t at = 0; at < level.entities.size(); ++at) {
        const EntityType type = level.entities[at].type;
        if (type == EntityType::key || type == EntityType::coin || type == EntityType::power)
            things.push_back({Subject::entity, at, problem.world.patrol(at).area});
    }
    std::erase_if(things, [&](const Thing& thing) { return thing.is_in(problem.coverage); });
    return things;
}

/// Two for each thing: around it, and around the place that is nearest to it if that is further off.
std::vector<Rect> windows_for(const std::vector<Thing>& things, Survey& survey) {
    Problem& problem = survey.graph().problem();
    const Length range = flight_range(problem);
    std::vector<Rect> windows;
    for (const Thing& thing : things) {
        problem.budget.spend(1 + survey.places().size() / 8);
        Rect nearest = problem.world.player_box(problem.start.player.position);
        for (const Survey::Place& place : survey.places()) {
            const Rect box = problem.world.player_box(survey.graph()[place.node].player.position);
            if (distance_between(box, thing.box) < distance_between(nearest, thing.box)) nearest = box;
        }
        const Rect window = padded(thing.box, range);
        windows.insert(windows.end(), {window, overlaps(nearest, window) ? window : padded(nearest, range)});
    }
    return windows;
}

void flood_around(const std::vector<Thing>& things, Survey& survey, NodeIndex first, const Mesh& mesh,
                  std::size_t most_work = SIZE_MAX) {
    if (things.empty()) return;
    Graph& graph = survey.graph();
    const SpatialIndex windows(windows_for(things, survey));
    const auto is_near = [&](Point position) {
        return windows.any_overlapping(only_position(position), [&](std::size_t window) {
            return !things[window / 2].is_in(graph.problem().coverage);
        });
    };
    const auto adopt = [&](const Arrival& arrival) {
        survey.adopt(arrival);
        return false;
    };
    // Or the ways to meet a few enemies would use up the work before one hard jump is tried.
    BreadthFirst flood(graph, {.mesh = mesh, .puts_off_timing = true, .on_arrival = adopt, .admits = is_near});
    for (const Survey::Place& place : survey.places()) {
        if (place.node >= first) flood.seed(place.node, 1);
    }
    for (NodeIndex node = first; node < graph.size(); ++node) {
        if (graph[node].player.alive() && is_near(graph[node].player.position)) flood.seed(node);
    }
    flood.run(most_work);
}

}  // namespace

std::vector<PlaytestFinding> list_untouched(const Problem& problem) {
    const Level& level = problem.world.level();
    std::vector<PlaytestFinding> found;
    for (const Thing& thing : untouched_things(problem)) {
        found.push_back(thing.list == Subject::trigger ? unreached_part(level.triggers[thing.index])
                                                       : unreached_part(level.entities[thing.index]));
    }
    return found;
}

void reach_for_untouched(Survey& survey, NodeIndex first) {
    const Problem& problem = survey.graph().problem();
    flood_around(untouched_things(problem), survey, first, careful_mesh);

    std::vector<Thing> near_misses = untouched_things(problem);
    const SpatialIndex reached(problem.coverage.area());
    std::erase_if(near_misses, [&](const Thing& thing) {
        return !reached.any_overlapping(padded(thing.box, problem.world.tuning().height / 2));
    });
    flood_around(near_misses, survey, first, fine_mesh, most_work_for_near_misses);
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
