#include "solver/search/styles.hpp"

namespace foothold::solver {
namespace {

/// What a state loses, in ticks, for each better one in its district. It leaves room for those that wait or go round.
constexpr double crowding_cost = 6;
/// A wait looks worse than a hopeless jump until it is over, so one state that waits in each district gains this.
constexpr double waiting_bonus = 90;
/// Of two states that are as far on, the one with fewer changes of keys wins.
constexpr double change_cost = 0.002;
constexpr std::size_t narrowest_beam = 48;

/// A search in which all states move on together, and only the most promising are kept at each step.
/// Unlike A*, its cost is known beforehand, and a place that only looks near the goal cannot hold it up.
class Beam {
public:
    Beam(Problem& problem, Heuristic& heuristic, Ticks stride, std::size_t width)
        : problem_(&problem),
          heuristic_(&heuristic),
          stride_(stride),
          width_(width),
          graph_(problem),
          likeness_(problem.world, problem.wiring, stride < coarse_grain.stride ? medium_grain : coarse_grain) {}

    /// A route that is shorter than `known`, if it finds one. That runs along too, so no hard place stops them all.
    std::optional<Moves> run(const Moves& known) {
        const Ticks to_beat = ticks_of(known);
        KeyScript script;
        for (const KeyRun& move : known) script.append(move.keys, move.ticks);
        KeyPlayback playback(script);
        front_ = {{.node = graph_[0], .stage = heuristic_->advance(0, problem_->start, graph_.facts(graph_[0]))}};
        Runner pacer = front_.front();
        for (Ticks ticks = 0; ticks < to_beat && !front_.empty() && !finish_; ticks += stride_) {
            if (!problem_->has_room_for(graph_.bytes() + bytes_of(seen_))) throw Interrupted(Ending::out_of_memory);
            for (const Runner& runner : front_) expand(runner);
            select();
            // It may change its keys within a stride, and others must not change them again too soon.
            if (pace(pacer, playback) && problem_->options.min_hold == 1) front_.push_back(pacer);
        }
        if (!finish_ || finish_->ticks >= to_beat) return std::nullopt;
        return graph_.moves_to(graph_.add(*finish_));
    }

    /// Whether it ever had to leave a state out.
    [[nodiscard]] bool overflowed() const { return overflowed_; }

private:
    struct Runner {
        Node node;
        NodeIndex index = 0;
        Progress stage = 0;
        std::uint64_t likeness = 0;
        int changes = 0;
        double estimate = 0;
        /// Whether it stands still while something else moves.
        bool waits = false;
    };

    bool pace(Runner& pacer, KeyPlayback& playback) {
        graph_.restore(pacer.node);
        for (Ticks tick = 0; tick < stride_; ++tick) {
            const std::optional<Keys> keys = playback.next();
            if (!keys || graph_.play(*keys) != MoveResult::alive) return false;
            pacer.node = graph_.take(pacer.index);
            pacer.index = graph_.add(pacer.node);
            pacer.stage = heuristic_->advance(pacer.stage, graph_.state(), graph_.facts(pacer.node));
        }
        return true;
    }

    void expand(const Runner& from) {
        const Node& node = from.node;
        graph_.restore(node);
        list_moves(problem_->world, graph_.state(), problem_->neighbourhoods.around(node.player.position), moves_);
        try_keys(from, node.keys);
        for (const Keys keys : moves_) try_keys(from, keys);
    }

    void try_keys(const Runner& from, Keys keys) {
        graph_.restore(from.node);
        const MoveResult outcome = graph_.play(keys, stride_);
        if (outcome != MoveResult::alive && outcome != MoveResult::finished) return;
        Runner runner{.node = graph_.take(from.index), .changes = from.changes + (keys == from.node.keys ? 0 : 1)};
        if (outcome == MoveResult::finished) {
            if (!finish_ || runner.node.ticks < finish_->ticks) finish_ = runner.node;
            return;
        }

        const State& state = graph_.state();
        const FactsId facts = graph_.facts(runner.node);
        const Neighbourhood& near = problem_->neighbourhoods.around(state.player.position);
        runner.stage = heuristic_->advance(from.stage, state, facts);
        runner.likeness = Hash().add(likeness_.of(state, near), facts, runner.stage, runner.node.coins).value();
        // Whoever was here earlier is ahead, unless this is that one, waiting or creeping on.
        const bool changing = state.player != from.node.player || state.machinery.busy || !near.travellers.empty();
        if (seen_.contains(runner.likeness) && (runner.likeness != from.likeness || !changing)) return;

        runner.estimate =
            heuristic_->estimate(runner.stage, state.player.position, facts) + change_cost * runner.changes;
        runner.waits = changing && keys == Keys{} && runner.node.stands() && state.player.velocity == Velocity{};
        const auto [entry, added] = slots_.try_emplace(runner.likeness, next_.size());
        if (added) next_.push_back(runner);
        if (runner.estimate < next_[entry->second].estimate) next_[entry->second] = runner;
    }

    void select() {
        std::vector<std::pair<double, std::size_t>> order;
        order.reserve(next_.size());
        for (std::size_t at = 0; at < next_.size(); ++at) order.emplace_back(next_[at].estimate, at);
        problem_->budget.spend(order.size());
        std::ranges::sort(order);
        HashMap<int> crowds;
        for (auto& [price, at] : order) {
            const Runner& runner = next_[at];
            const int rank =
                crowds[Hash().add(likeness_.place_of(runner.node.player), runner.stage, runner.waits).value()]++;
            price += runner.waits && rank == 0 ? -waiting_bonus : crowding_cost * rank;
        }
        std::ranges::sort(order);
        overflowed_ = overflowed_ || order.size() > width_;
        order.resize(std::min(order.size(), width_));

        front_.clear();
        for (const auto& [price, at] : order) {
            front_.push_back(next_[at]);
            front_.back().index = graph_.add(next_[at].node);
            seen_.insert(next_[at].likeness);
        }
        next_.clear();
        slots_.clear();
    }

    Problem* problem_;
    Heuristic* heuristic_;
    Ticks stride_;
    std::size_t width_;
    Graph graph_;
    StateKey likeness_;
    std::vector<Runner> front_;
    std::vector<Runner> next_;
    /// Where in `next_` the best of each likeness is.
    HashMap<std::size_t> slots_;
    HashSet seen_;
    std::vector<Keys> moves_;
    std::optional<Node> finish_;
    bool overflowed_ = false;
};

}  // namespace

Ticks ticks_of(const Moves& moves) {
    Ticks ticks = 0;
    for (const KeyRun& move : moves) ticks += move.ticks;
    return ticks;
}

void hasten(Problem& problem, Search& search, Moves& route, Ticks stride) {
    Heuristic heuristic = search.heuristic();
    for (std::size_t width = narrowest_beam;; width *= 2) {
        Beam beam(problem, heuristic, std::max(stride, problem.options.min_hold), width);
        if (const std::optional<Moves> shorter = beam.run(route)) route = *shorter;
        if (!beam.overflowed()) return;
    }
}

}  // namespace foothold::solver
