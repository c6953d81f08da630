#pragma once

#include "solver/analysis/causes.hpp"
#include "solver/analysis/survey.hpp"

// Finds traps and death loops. docs/solver.md goes through an example.
//
// 1. The survey says which places lead to a goal, and which lead to a death.
// 2. A state is a suspect if its place leads to neither, or only by way of a part that this state has lost for good.
//    The state that a checkpoint returns to is a suspect unless it leads to a goal.
// 3. Each suspect gets a survey of its own, from its exact state, and then the route search. It is cleared if either
//    gets to a goal, or to a state that is no suspect. Otherwise it is reported.

namespace foothold::solver {

/// It remembers what it has done, so it can be called again when the survey has found more. All of it may throw
/// `Interrupted`.
class TrapFinder {
public:
    /// To be sure of a trap takes much longer than to find it. `suspect` is told of a likely one, and then of nothing
    /// if that is cleared.
    using Suspicion = std::function<void(std::optional<PlaytestFinding>)>;

    TrapFinder(Survey& survey, std::function<void(PlaytestFinding)> report, Suspicion suspect)
        : survey_(&survey), report_(std::move(report)), suspect_(std::move(suspect)) {}

    /// Adds the respawn state of each newly saved checkpoint to the survey, or reports its death loop. Returns whether
    /// any checkpoint was newly saved.
    bool follow_saves();
    /// Judges those states, and then the first state of each place, or of those in `area`.
    void judge_places(std::optional<Rect> area = {});
    /// The survey does not tell states apart by what they have lost far away. This uses up each part that matters,
    /// walks on from there, and judges the states that it meets.
    void judge_losses();

private:
    /// A set of cells, each about two tiles wide.
    using Area = std::set<std::uint64_t>;

    [[nodiscard]] Graph& graph() const { return survey_->graph(); }
    [[nodiscard]] Losses losses_in(const Machinery& machinery) const;
    [[nodiscard]] std::uint64_t save_of(const Graph& in, const Node& node) const;
    [[nodiscard]] bool is_safe(const Arrival& arrival) const;
    [[nodiscard]] std::uint64_t cell_of(const Node& node) const {
        return square(node.player.position, graph().tuning().height * 2);
    }

    void judge_return(NodeIndex saved, NodeIndex back);
    /// If `saved` is given, the suspect is what a death after that node returns to.
    void judge(NodeIndex suspect, std::optional<NodeIndex> saved = {});
    Cause find_cause(const State& state, const Area& area);
    bool can_survive(NodeIndex from);
    [[nodiscard]] PlaytestFinding finding_at(FindingKind kind, NodeIndex node) const;
    void report(FindingKind kind, NodeIndex node, Cause cause, bool after_death);

    Survey* survey_;
    std::function<void(PlaytestFinding)> report_;
    Suspicion suspect_;
    std::size_t saves_seen_ = 0;
    /// Each pair is a node that saved a checkpoint, and its respawn state, which has yet to be judged.
    std::vector<std::pair<NodeIndex, NodeIndex>> returns_;
    /// Only the loss of these can trap anyone.
    Losses essential_;
    /// A death with one of these saves is a way out, or has been reported.
    HashSet settled_saves_;
    std::vector<Area> reported_areas_;
    std::set<std::int32_t> reported_loops_;
};

}  // namespace foothold::solver
