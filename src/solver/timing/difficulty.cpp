#include "solver/timing/difficulty.hpp"

#include <cmath>

#include "solver/timing/windows.hpp"

namespace foothold::solver {
namespace {

/// This is the scale of the model player's errors, in ticks: half are within 1.6, and nine in ten within 6.
constexpr double usual_error = 2;
/// It is harder to judge a jump from or onto something that moves.
constexpr double error_on_rides = 3;
/// A window that needs no timing is still missed now and then, which adds up. Beyond this, that is too rare to count.
constexpr Ticks widest_that_counts = 2 * ample_window;
constexpr double most_deaths = 1000;

/// Returns the chance that an error is more than so many scales to one side, by Student's t with two degrees of
/// freedom. People have lapses, so the tail is long. With a normal one, two ticks more or less could treble the deaths.
double chance_of_error_over(double scales) { return (1 - scales / std::sqrt(2 + scales * scales)) / 2; }

/// The player aims at the middle of the window, and tries again after a miss that does no harm.
double chance_of_surviving(const Window& window, double error) {
    const double miss = chance_of_error_over(window.ticks() / 2.0 / error);
    const double hit = 1 - miss * 2;
    return hit / (hit + (window.early.deadly ? miss : 0) + (window.late.deadly ? miss : 0));
}

std::size_t point_of(const Trail& trail, Ticks tick) { return static_cast<std::size_t>(tick - trail.first()); }

/// Marks the part of the route that hangs on a window: from its action on, or all of the leg for a landing.
void mark(const Window& window, const Trail& trail, Leg leg, Difficulty& difficulty) {
    const Ticks tick = window.action.tick;
    if (!difficulty.narrowest || window.ticks() < difficulty.narrowest->ticks)
        difficulty.narrowest = {window.ticks(), trail.position(tick), point_of(trail, tick)};
    for (Ticks at = tick < leg.end ? tick : leg.begin; at <= leg.end; ++at) {
        Ticks& ticks = difficulty.windows[point_of(trail, at)];
        if (ticks == 0 || window.ticks() < ticks) ticks = window.ticks();
    }
}

}  // namespace

Difficulty difficulty_of(Problem& problem, const Estimator& estimate, const Moves& route) {
    Graph graph(problem, problem.start);
    const Trail trail(graph, graph[0], route);
    Difficulty difficulty;
    difficulty.windows.resize(point_of(trail, trail.last()) + 1);
    // A death undoes all since the checkpoint, so the chances of each such stretch multiply.
    std::map<std::uint32_t, double> tries_by_checkpoint;
    Progress progress = 0;
    for (auto leg = leg_from(problem.world, trail, trail.first()); leg;
         leg = leg_from(problem.world, trail, leg->end)) {
        graph.restore(trail.node(leg->end));
        estimate(graph, trail.node(leg->end), progress);
        // The windows of one leg are mostly the same danger, seen from several sides. So only the worst counts.
        double survival = 1;
        Trial trial(graph, estimate, progress, trail, *leg);
        for (const Window& window : windows_of(trial, {.ample = widest_that_counts})) {
            survival = std::min(survival, chance_of_surviving(window, trial.is_ride() ? error_on_rides : usual_error));
            if (window.ticks() < ample_window) mark(window, trail, *leg, difficulty);
        }
        tries_by_checkpoint.try_emplace(trail.node(leg->begin).checkpoint, 1).first->second /= survival;
    }
    for (const auto& [checkpoint, tries] : tries_by_checkpoint) difficulty.expected_deaths += tries - 1;
    difficulty.expected_deaths = std::min(difficulty.expected_deaths, most_deaths);
    return difficulty;
}

}  // namespace foothold::solver
