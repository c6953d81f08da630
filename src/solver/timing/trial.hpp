#pragma once

#include "solver/search/astar.hpp"
#include "solver/timing/hands.hpp"

// Plays a leg with one error in it, as a person would who sees the error and makes up for it.
//
// The keys after the error are adapted in a few ways. The trial works if one of them gets the player to where the leg
// ends: onto the same floor or one nearer the goal, or to the same wall, spring or enemy.

namespace foothold::solver {

class Trial {
public:
    enum class Result { works, fails, kills };

    /// It plays with the working state of `graph`. `progress` is the estimate's, at the end of the leg.
    Trial(Graph& graph, const Estimator& estimate, Progress progress, const Trail& trail, Leg leg);

    [[nodiscard]] const Problem& problem() const { return graph_->problem(); }
    [[nodiscard]] const Trail& trail() const { return *trail_; }
    [[nodiscard]] Leg leg() const { return leg_; }
    /// Returns whether the leg begins or ends on a moving block.
    [[nodiscard]] bool is_ride() const { return end_carrier_ || carrier_of(trail_->node(leg_.begin)); }

    /// `error` is negative for early or short.
    Result run(Action action, Ticks error);

private:
    /// The moving block that the player stands on, and where that is.
    struct Carrier {
        std::size_t block = 0;
        Point position;
    };

    [[nodiscard]] std::optional<Carrier> carrier_of(const Node& node) const;
    /// Returns how far that block has moved since, in the working state.
    [[nodiscard]] Point carried(const std::optional<Carrier>& carrier) const;
    double estimate_of(const Node& node);
    /// Sets the working state to just before the error tells. It returns a result if there is nothing to play.
    std::optional<Result> set_up(Action action, Ticks error);
    bool set_up_longer_run(Ticks jump, Ticks early);
    Ticks ticks_to_run(Ticks jump, Ticks late);
    Keys next_keys(Hands& hands, const Adaptation& adaptation);
    [[nodiscard]] bool is_excused(Action action, Result result) const;
    Result run_adapted(Action action, Ticks error, const Adaptation& adaptation);
    Result walk_to_end();
    /// Plays one tick, and says how the trial ends if the player dies or finishes.
    std::optional<Result> play(Keys keys);
    [[nodiscard]] Point offset_to_end() const;
    [[nodiscard]] bool is_at_end();
    [[nodiscard]] bool is_past_end();
    Result stay_until_end();

    Graph* graph_;
    const Estimator* estimate_;
    Progress progress_;
    const Trail* trail_;
    Leg leg_;
    const Trail::Moment* end_;
    std::optional<Carrier> end_carrier_;
    bool is_end_exposed_;
    std::optional<double> end_estimate_;
    /// This adaptation worked last, and so is tried early.
    std::size_t favourite_ = 0;
    /// Only where the player is counts, so enemies do no harm.
    bool is_shielded_ = false;
};

}  // namespace foothold::solver
