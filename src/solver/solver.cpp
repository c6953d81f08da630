#include "solver/solver.hpp"

#include <new>
#include <stdexcept>

#include "solver/impossibility.hpp"
#include "solver/positions.hpp"
#include "solver/search.hpp"

namespace foothold {
namespace {

using namespace solver;

/// How many rooms a proof may look at before the first round of search: a few milliseconds' worth.
constexpr std::size_t quick_proof_rooms = 20'000;

/// A player who is dead waits for the respawn, and the search starts from there.
KeyScript wait_until_alive(const World& world, State& state, Ticks min_hold) {
    KeyScript wait;
    if (state.player.alive()) return wait;
    Workspace workspace(world);
    constexpr Ticks longest_wait = 10 * ticks_per_second;
    while (wait.ticks() < min_hold || (!state.player.alive() && wait.ticks() < longest_wait)) {
        step(world, state, {}, workspace);
        wait.append({});
    }
    return wait;
}

void search_for_route(const World& world, const State& start, const SolveOptions& options, Watch& watch,
                      Solution& solution) {
    const auto is_proven = [&](std::size_t most_rooms) {
        solution.reason = why_impossible(world, start, options, most_rooms, watch).value_or("");
        if (!solution.reason.empty()) solution.verdict = Verdict::impossible;
        return solution.verdict == Verdict::impossible;
    };
    Coverage coverage(world, start);
    std::optional<Search> search;
    try {
        if (is_proven(quick_proof_rooms)) return;
        search.emplace(world, start, options, watch, coverage);
        std::optional<Ending> ending = search->run_round();
        if (ending != Ending::answered && is_proven(SIZE_MAX)) return;
        while (!ending) ending = search->run_round();
        solution.ending = *ending;
    } catch (const Interrupted& interruption) {
        solution.ending = interruption.ending;
    } catch (const std::bad_alloc&) {
        solution.ending = Ending::out_of_memory;
    }

    if (search) {
        for (const KeyRun& move : search->moves()) solution.keys.append(move.keys, move.ticks);
    }
    solution.reached = coverage.area();
    if (solution.ending == Ending::answered) {
        solution.verdict = Verdict::solved;
        return;
    }
    if (search) solution.closest = search->closest();
    solution.unreached_coins = coverage.unreached_coins();
    solution.unreached_checkpoints = coverage.unreached_checkpoints();
}

/// Plays the keys on a fresh copy of the state, with nothing of the search's, and notes the way.
State follow(const World& world, State state, Solution& solution) {
    Workspace workspace(world);
    solution.route = {state.player.position};
    KeyPlayback playback(solution.keys);
    for (auto keys = playback.next(); keys && !state.finished; keys = playback.next()) {
        for (const Event& event : step(world, state, *keys, workspace)) {
            if (event.type == EventType::goal) solution.finish = event.index;
        }
        solution.route.push_back(state.player.position);
    }
    return state;
}

std::string summary_of(const Solution& solution) {
    if (solution.verdict == Verdict::impossible) return "Impossible: " + solution.reason;
    if (solution.verdict == Verdict::solved) {
        const std::size_t tenths = ((solution.route.size() - 1) * 10 + ticks_per_second / 2) / ticks_per_second;
        return "Solved: a route of " + std::to_string(tenths / 10) + "." + std::to_string(tenths % 10) + " s";
    }
    if (!solution.closest) return "No route found";
    const std::int64_t gap = bucket(solution.closest->distance + 1_px - one_unit, 1_px);
    return "No route found: " + std::to_string(gap) + " px short of " + solution.closest->aim_name;
}

}  // namespace

Solution solve(const World& world, const State& from, const SolveOptions& options) {
    Watch watch(options);
    Solution solution;
    State start = from;
    solution.keys = wait_until_alive(world, start, options.min_hold);
    const auto has_coins = [&](const State& state) {
        return !options.all_coins ||
               static_cast<std::size_t>(state.collected_coins.count()) == coin_count(world.level());
    };
    if (!start.finished) {
        search_for_route(world, start, options, watch, solution);
    } else if (has_coins(start)) {
        solution.verdict = Verdict::solved;
    } else {
        solution.verdict = Verdict::impossible;
        solution.reason = "the level is over, with coins left";
    }

    const State end = follow(world, from, solution);
    if (solution.verdict == Verdict::solved && (!end.finished || end.deaths != start.deaths || !has_coins(end))) {
        throw std::logic_error("the solver found a route that does not replay; this is a bug in Foothold");
    }
    const std::vector<KeyRun>& runs = solution.keys.runs();
    if (!runs.empty()) solution.shortest_hold = std::ranges::min(runs, {}, &KeyRun::ticks).ticks;
    solution.summary = summary_of(solution);
    solution.effort = watch.progress();
    solution.effort.seconds = watch.seconds();
    return solution;
}

}  // namespace foothold
