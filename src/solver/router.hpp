#pragma once

#include <future>

#include "solver/analysis/survey.hpp"

// Answers whether a level can be finished, and how.
//
// The route search and a survey take turns, with more work each round. The route search is led by an estimate of the
// whole way, and answers for most levels at once. The survey needs no such estimate, so it finds routes that the
// estimate steers A* away from. Each starts from the best that the other has found.

namespace foothold::solver {

/// A route that was bettered as `SolveOptions::style` asks.
struct Improvement {
    Moves route;
    std::optional<Difficulty> difficulty{};
    Ending ending = Ending::answered;
    std::size_t states = 0;
};

/// Each step that is interrupted leaves the answer so far.
class Router {
public:
    Router(const World& world, State from, SolveOptions options)
        : problem_{world, std::move(from), std::move(options)} {}

    void find_route();
    /// Betters the route on another thread, if there is a route. A beam there changes its keys every `stride` ticks.
    std::future<Improvement> improve_elsewhere(std::size_t memory_bytes, Ticks stride = 1);
    /// Waits for an improvement, and keeps it unless it was meant to be the fastest and is not.
    void take(std::future<Improvement> improvement);

    /// Plays the route again with nothing of the search's, to be sure of it.
    [[nodiscard]] Solution solution() const;
    [[nodiscard]] Problem& problem() { return problem_; }
    /// Returns the survey so far, with the route in it. Throws `Interrupted`.
    Survey& survey();

private:
    Verdict search_in_rounds(Heuristic& heuristic);

    Problem problem_;
    std::optional<HeuristicCache> cache_;
    std::optional<Survey> survey_;
    /// This leads to the goal, or to the closest point so far.
    Lead lead_;
    Solution solution_;
};

}  // namespace foothold::solver
