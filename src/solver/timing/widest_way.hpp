#pragma once

#include "solver/search/route_search.hpp"
#include "solver/timing/judge.hpp"

// A route search that rates each obstacle by the best way over it, and not by the first.
//
// It is A*, but it takes a leg only if that needs no timing. Where that gets stuck, it takes the widest of all the legs
// that it has seen get past. While that is narrow, it also tries several legs in a row, and asks less and less of them,
// by the rows of `forgiving_stages`.

namespace foothold::solver {

class WidestWaySearch {
public:
    using Goal = std::function<bool(const Arrival&)>;

    /// `lead` is a way from the start, which it may keep all or some of.
    WidestWaySearch(Problem& problem, Estimator estimate, Goal is_goal, Moves lead = {})
        : problem_(&problem), estimate_(std::move(estimate)), is_goal_(std::move(is_goal)), lead_(std::move(lead)) {}

    /// Returns whether it has reached the goal. It gives up once the first `stages` rows see no way on at all. Throws
    /// `Interrupted`.
    bool run(std::size_t stages = forgiving_stages.size());

    /// This leads to the goal, or to the nearest point so far.
    [[nodiscard]] const Moves& lead() const { return lead_; }
    [[nodiscard]] double estimate_at_lead() const { return estimate_at_lead_; }
    /// Returns about the narrowest window that it has had to take.
    [[nodiscard]] Ticks narrowest() const { return narrowest_; }
    void go_on_from(Moves lead) { lead_ = std::move(lead); }

private:
    /// A way over an obstacle that needs timing.
    struct Crossing {
        Ticks window = 0;
        double estimate = 0;
        Moves moves{};
        bool arrives = false;
    };

    bool finds_way_round();
    void take_widest();
    [[nodiscard]] LegJudge::Demand demand_at(double estimate, const SearchStage& stage) const;
    /// Runs one stage from all along the lead. Returns whether it has arrived, or is past an obstacle.
    bool advances(const SearchStage& stage);

    Problem* problem_;
    Estimator estimate_;
    Goal is_goal_;
    Moves lead_;
    double estimate_at_lead_ = no_way;
    bool has_arrived_ = false;
    /// These are the widest way that was seen over the obstacle ahead, and the last such way that was taken.
    std::optional<Crossing> widest_;
    std::optional<Crossing> taken_;
    Ticks narrowest_ = ample_window;
};

}  // namespace foothold::solver
