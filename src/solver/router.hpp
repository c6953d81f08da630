#pragma once

#include "solver/search/route_search.hpp"

namespace foothold::solver {

/// Answers one question, in steps, so that a playtest can get on with what each has found.
/// A step that is interrupted leaves the answer so far, and the later ones then do nothing.
class Router {
public:
    Router(const World& world, State from, SolveOptions options);

    /// A short proof, and one round of search. It answers for most levels.
    void try_quickly();
    /// Goes on until there is an answer, with a second thread that tries everything.
    void persist();
    /// Betters the route as the options' style asks.
    void polish();

    [[nodiscard]] Verdict verdict() const { return solution_.verdict; }
    /// To the goal, or to the closest point so far.
    [[nodiscard]] const Moves& moves() const { return moves_; }
    [[nodiscard]] Problem& problem() { return problem_; }
    /// Plays the route again with nothing of the search's, to be sure of it.
    [[nodiscard]] Solution solution() const;

private:
    template <typename Step>
    void take_step(const Step& step);
    bool prove(std::size_t most_rooms);
    void race();
    void hasten_on_two_threads();

    Problem problem_;
    std::optional<Search> search_;
    Moves moves_;
    std::optional<Approach> closest_;
    Solution solution_;
};

}  // namespace foothold::solver
