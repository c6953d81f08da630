#include "solver/solver.hpp"

#include "solver/router.hpp"

namespace foothold {
namespace {

Solution solve_once_alive(const World& world, const State& from, const SolveOptions& options) {
    solver::Router router(world, from, options);
    router.find_route();
    if (options.style == RouteStyle::forgiving) router.take(router.improve_elsewhere(options.memory_bytes / 2));
    if (options.style == RouteStyle::fastest) {
        // A beam with long strides gets wide sooner, and one with short strides is more exact.
        auto quick = router.improve_elsewhere(options.memory_bytes / 2, solver::coarse.air.ticks);
        router.take(router.improve_elsewhere(options.memory_bytes / 2, solver::medium.air.ticks));
        router.take(std::move(quick));
    }
    return router.solution();
}

Solution answer_for_finished(const World& world, const State& state, const SolveOptions& options) {
    const bool coins_left =
        options.all_coins && static_cast<std::size_t>(state.collected_coins.count()) < coin_count(world.level());
    Solution solution;
    solution.verdict = coins_left ? Verdict::impossible : Verdict::solved;
    if (coins_left) solution.reason = "the level is over, with coins left";
    solution.route = {state.player.position};
    solution.summary = "The level is over";
    return solution;
}

}  // namespace

Solution solve(const World& world, const State& from, const SolveOptions& options) {
    if (from.player.alive())
        return from.finished ? answer_for_finished(world, from, options) : solve_once_alive(world, from, options);

    // A player who is dead waits for the return, and the search starts from there.
    constexpr Ticks longest_wait = 10 * ticks_per_second;
    State start = from;
    Workspace workspace(world);
    KeyScript keys;
    std::vector<Point> way;
    while (keys.ticks() < options.min_hold || (!start.player.alive() && keys.ticks() < longest_wait)) {
        way.push_back(start.player.position);
        step(world, start, {}, workspace);
        keys.append({});
    }
    Solution solution =
        start.finished ? answer_for_finished(world, start, options) : solve_once_alive(world, start, options);
    for (const KeyRun& run : solution.keys.runs()) keys.append(run.keys, run.ticks);
    solution.keys = keys;
    solution.route.insert(solution.route.begin(), way.begin(), way.end());
    if (std::optional<Difficulty>& difficulty = solution.difficulty) {
        difficulty->windows.insert(difficulty->windows.begin(), way.size(), 0);
        if (difficulty->narrowest) difficulty->narrowest->point += way.size();
    }
    return solution;
}

}  // namespace foothold
