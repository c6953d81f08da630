#pragma once

#include <deque>

#include "solver/analysis/timing.hpp"
#include "solver/heuristic/heuristic.hpp"
#include "solver/search/open_list.hpp"
#include "solver/state/state_key.hpp"

namespace foothold::solver {

struct Strategy {
    Grain grain;
    /// How much more the estimate counts than the way behind.
    double greed;
    OpenList::Fatigue fatigue;
    /// How much work it may do without getting any closer.
    std::size_t patience;
    /// Whether it ends as soon as the player stands well beyond the lead, to let a neater strategy go on.
    bool hands_back = false;
    /// Every press must also work this many ticks early, and as many late.
    Ticks margin = 0;
    /// How many times the usual a change of keys costs.
    int calm = 1;
};

/// One weighted A* search over the real `step`, at one grain.
class WeightedAStar {
public:
    /// It is `spent` if it has nothing left to try, or no room.
    enum class Result { found, advanced, stuck, spent };

    /// The goal if it was found, and otherwise the state that seemed closest to it.
    struct Best {
        Moves moves;
        Progress stage = 0;
        Point position{};
        double estimate = 0;
    };

    WeightedAStar(Problem& problem, Heuristic& heuristic, const Strategy& strategy);

    /// Starts from every state along `lead`, an earlier pass's best, so that what was easy is not searched again.
    /// Throws `Interrupted`, after which `best` still serves.
    Result run(const Moves& lead);
    [[nodiscard]] Best best() const;

private:
    /// What the search knows of a node of the graph.
    struct Standing {
        /// Ticks, and something for each change of keys.
        std::int32_t cost = 0;
        Progress stage = 0;
        /// The node before the oldest press that has yet to show its margin.
        NodeIndex unproven = no_node;
    };

    /// Whether holding Jump can make no difference.
    [[nodiscard]] bool falls_freely(const Player& player, const Neighbourhood& near) const;
    void expand(NodeIndex index);
    void try_keys(NodeIndex from, Keys keys, std::uint64_t likeness);
    /// Goes on from the newest node with no keys held.
    void wait_on(std::uint64_t likeness);
    /// Returns whether it led to a new state, and if so updates `likeness`.
    bool try_move(NodeIndex parent, Keys keys, std::uint64_t& likeness);
    /// Flies on with the same keys, and keeps only where that lands.
    void try_landing(NodeIndex parent);
    /// Adds the working state as a child of `parent`, unless one like it was seen. Returns whether it was new.
    bool offer(NodeIndex parent, const Neighbourhood& near, std::uint64_t likeness);
    /// Of the working state, which `node` was taken from.
    [[nodiscard]] Standing standing_of(const Node& node, bool waits_freely) const;
    /// Returns whether the route could go on from there.
    bool hold(Keys keys, Ticks ticks);
    void rank(NodeIndex index, Standing standing, const Neighbourhood& near);
    [[nodiscard]] std::uint64_t place_of(NodeIndex index) const;
    [[nodiscard]] const Neighbourhood& surroundings() const;
    [[nodiscard]] std::size_t bytes() const;

    Problem* problem_;
    Heuristic* heuristic_;
    Strategy strategy_;
    StateKey likeness_;
    Graph graph_;
    Timing timing_;
    OpenList frontier_;
    HashSet seen_;
    HashSet waited_;
    std::deque<Standing> standings_;
    std::vector<Keys> moves_;

    bool found_ = false;
    /// Whether the player has stood somewhere much closer than the lead got.
    bool advanced_ = false;
    NodeIndex best_ = 0;
    double best_estimate_ = 0;
    double lead_estimate_ = 0;
    /// The estimate when it last fell by enough to renew the patience.
    double milestone_ = 0;
    /// How many ticks have been played since.
    std::size_t fruitless_ = 0;
};

}  // namespace foothold::solver
