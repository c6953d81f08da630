#pragma once

#include <set>

#include "solver/analysis/survey.hpp"
#include "solver/playtest.hpp"

namespace foothold::solver {

/// Finds traps and death loops. A survey only names the suspects: each is then flooded finely from its exact state,
/// and is reported only if that finds no way out. It remembers what it has reported, from one survey to the next.
class TrapFinder {
public:
    explicit TrapFinder(std::function<void(PlaytestFinding)> report) : report_(std::move(report)) {}

    /// A suspect that the roughest flood cannot settle within `most_work` is left for a later call. Throws
    /// `Interrupted`.
    void inspect(Survey& survey, std::size_t most_work = SIZE_MAX);

private:
    /// What a flood from a suspect came to.
    struct Escape {
        Prospect prospect = Prospect::unknown;
        /// Whether it tried everything, or found a way out, within the work that it was given.
        bool is_sure = true;
        /// If it found no way out: the places that it stood at, and their cells, whatever is open.
        std::vector<PlaceIndex> places{};
        std::set<std::pair<std::int64_t, std::int64_t>> area{};
    };

    void inspect_returns();
    /// Returns whether a death after `saved` begins a loop.
    bool inspect_for_loop(NodeIndex saved);
    /// Of the exact state. If `saved` is given, it is the return from a death after that node.
    Prospect judge(NodeIndex suspect, std::optional<NodeIndex> saved = {});
    Escape try_escaping(NodeIndex from, const Mesh& mesh, std::size_t most_work = SIZE_MAX);
    void note(const Arrival& arrival, Escape& escape) const;
    bool can_survive(NodeIndex from);
    // Each adds the state that a death returns to. All deaths after `saved` return to the same one.
    NodeIndex return_after(NodeIndex death);
    NodeIndex give_up(NodeIndex saved);
    /// By way of something that kills if there is one, since that is how a player would come to it.
    NodeIndex die(NodeIndex saved);
    void report(FindingKind kind, NodeIndex node, std::string message);

    std::function<void(PlaytestFinding)> report_;
    Survey* survey_ = nullptr;
    Graph* graph_ = nullptr;
    std::size_t most_work_ = SIZE_MAX;
    /// The places that such a flood got to.
    std::set<PlaceIndex> put_off_;
    /// Of the traps that were reported, and the checkpoints of the loops.
    std::vector<std::set<std::pair<std::int64_t, std::int64_t>>> areas_;
    std::set<std::int32_t> loops_;
    /// What is known of each `Graph::Return`, which holds in every survey.
    HashMap<bool> loops_by_moment_;
    HashMap<Prospect> prospects_by_kind_;
};

}  // namespace foothold::solver
