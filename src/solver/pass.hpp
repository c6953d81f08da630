#pragma once

#include <deque>

#include "sim/step.hpp"
#include "solver/coverage.hpp"
#include "solver/frontier.hpp"
#include "solver/guide.hpp"
#include "solver/hashing.hpp"
#include "solver/likeness.hpp"
#include "solver/snapshots.hpp"

namespace foothold::solver {

/// What all the passes of one search share.
struct Problem {
    const World& world;
    const State& start;
    const SolveOptions& options;
    Watch& watch;
    Atlas& atlas;
    Coverage& coverage;
};

struct Strategy {
    Grain grain;
    /// How much more the estimate counts than the way behind.
    double greed;
    Frontier::Fatigue fatigue;
    /// How many states it may search from without getting any closer.
    std::size_t patience;
};

/// One weighted A* search over the real `step`, at one grain.
class Pass {
public:
    enum class Result { found, stuck, exhausted, full };

    /// The goal if it was found, and otherwise the state that seemed closest to it.
    struct Best {
        KeyScript keys;
        Stage stage = 0;
        Point position;
        int coins = 0;
        double estimate = 0;
    };

    Pass(const Problem& problem, Guide& guide, const Strategy& strategy);

    /// Throws `Interrupted`, after which `best` still serves.
    Result run();
    [[nodiscard]] Best best() const;

private:
    struct Node {
        Snapshot snapshot;
        NodeIndex parent = 0;
        /// Ticks, and something for each change of keys.
        std::int32_t cost = 0;
        Stage stage = 0;
    };

    void expand(NodeIndex index);
    void try_move(NodeIndex parent, Keys keys, Ticks ticks, std::uint64_t parent_likeness);
    /// Returns whether the route could go on from there.
    bool hold(Keys keys, Ticks ticks);
    void add(Node node, const Neighbourhood& near);
    [[nodiscard]] std::size_t bytes() const;

    Problem problem_;
    Guide* guide_;
    Strategy strategy_;
    Likeness likeness_;
    Neighbourhoods neighbourhoods_;
    Snapshots snapshots_;
    Workspace workspace_;
    Frontier frontier_;
    HashSet seen_;
    std::deque<Node> nodes_;
    std::vector<Keys> moves_;
    int coins_wanted_;

    bool found_ = false;
    NodeIndex best_ = 0;
    int best_coins_ = 0;
    double best_estimate_ = 0;
    double first_estimate_ = 0;
    /// The estimate when it last fell by enough to renew the patience.
    double milestone_ = 0;
    std::size_t fruitless_ = 0;
};

}  // namespace foothold::solver
