#include "solver/search/beam.hpp"

#include "solver/search/route_search.hpp"
#include "solver/state/moves.hpp"
#include "solver/state/state_key.hpp"

namespace foothold::solver {
namespace {

/// A state loses this many ticks for each better one at its spot. That leaves room for those that wait or go round.
constexpr double crowding_cost = 6;
/// A wait looks worse than a hopeless jump until it is over, so one state that waits at each spot gains this.
constexpr double waiting_bonus = 90;
/// Of two states that are as far on, the one with fewer changes of keys wins.
constexpr double change_cost = 0.002;
constexpr std::size_t narrowest_beam = 48;
/// A lead of fewer ticks than this is not worth a search of its own.
constexpr double least_lead = 20;

/// Returns whether the player lets time pass: by standing still, or by staying with a block that moves.
bool is_waiting(const Node& node) {
    const Player& player = node.player;
    if (!node.stands()) return player.kept_speed != Speed{} && node.keys.has(Key::jump) && node.keys.horizontal() == 0;
    return player.ground_velocity != Velocity{} || (node.keys == Keys{} && player.velocity == Velocity{});
}

class Beam {
public:
    Beam(Problem& problem, Heuristic& heuristic, Ticks stride, std::size_t width)
        : heuristic_(&heuristic), stride_(stride), width_(width), graph_(problem, problem.start) {}

    /// Returns a route that is shorter than `known`, if it finds one. That runs along too, so no hard place stops them
    /// all.
    std::optional<Moves> run(const Moves& known) {
        const Ticks to_beat = ticks_of(known);
        KeyPlayback playback(script_of(known));
        front_ = {{.node = graph_[0]}};
        Runner pacer = front_.front();
        for (Ticks ticks = 0; ticks < to_beat && !front_.empty() && !finish_; ticks += stride_) {
            graph_.problem().check_memory(graph_.bytes());
            for (const Runner& runner : front_) {
                list_moves(graph_, runner.node, moves_);
                for (const Keys keys : moves_) try_keys(runner, keys);
            }
            select();
            if (!pace(pacer, playback)) continue;
            note_leader(pacer);
            // It may change its keys within a stride, and others must not change them again too soon.
            if (graph_.problem().options.min_hold == 1) front_.push_back(pacer);
        }
        if (!finish_ || finish_->tick - graph_[0].tick >= to_beat) return std::nullopt;
        return graph_.moves_to(graph_.add(*finish_));
    }

    /// Returns the most ticks by which a runner that stood seemed to be ahead of the known route.
    [[nodiscard]] double greatest_lead() const { return lead_; }
    [[nodiscard]] Moves way_of_leader() const { return graph_.moves_to(leader_); }
    [[nodiscard]] bool left_a_state_out() const { return left_a_state_out_; }

private:
    struct Runner {
        Node node;
        NodeIndex index = 0;
        Progress progress = 0;
        std::uint64_t key = 0;
        int changes = 0;
        double estimate = 0;
        /// It waits while something else moves.
        bool waits = false;
    };

    bool pace(Runner& pacer, KeyPlayback& playback) {
        graph_.restore(pacer.node);
        for (Ticks tick = 0; tick < stride_; ++tick) {
            const std::optional<Keys> keys = playback.next();
            if (!keys || graph_.play(*keys) != MoveResult::alive) return false;
            pacer.node = graph_.take(pacer.index);
            pacer.index = graph_.add(pacer.node);
            pacer.estimate = heuristic_->estimate(graph_, pacer.node, pacer.progress);
        }
        return true;
    }

    void note_leader(const Runner& pacer) {
        for (const Runner& runner : front_) {
            if (!runner.node.stands() || pacer.estimate - runner.estimate <= lead_) continue;
            lead_ = pacer.estimate - runner.estimate;
            leader_ = runner.index;
        }
    }

    void try_keys(const Runner& from, Keys keys) {
        graph_.restore(from.node);
        const MoveResult result = graph_.play(keys, stride_);
        if (result != MoveResult::alive && result != MoveResult::finished) return;
        Runner runner{.node = graph_.take(from.index),
                      .progress = from.progress,
                      .changes = from.changes + (keys == from.node.keys ? 0 : 1)};
        const Node& node = runner.node;
        if (result == MoveResult::finished) {
            if (!finish_ || node.tick < finish_->tick) finish_ = node;
            return;
        }

        runner.estimate = heuristic_->estimate(graph_, node, runner.progress) + change_cost * runner.changes;
        runner.key = Hash().add(keys_.of(node), keys_.timing(node, stride_ * 3), runner.progress).value();
        // Whoever was here earlier is ahead, unless this is that one, waiting or creeping on.
        const bool is_changing = node.player != from.node.player || node.machinery.busy || !node.near->moving.empty();
        if (seen_.contains(runner.key) && (runner.key != from.key || !is_changing)) return;

        runner.waits = is_changing && is_waiting(node);
        const auto [entry, added] = slots_.try_emplace(runner.key, next_.size());
        if (added) next_.push_back(runner);
        if (runner.estimate < next_[entry->second].estimate) next_[entry->second] = runner;
    }

    void select() {
        std::vector<std::pair<double, std::size_t>> order;
        order.reserve(next_.size());
        for (std::size_t at = 0; at < next_.size(); ++at) order.emplace_back(next_[at].estimate, at);
        graph_.budget().spend(order.size());
        std::ranges::sort(order);
        HashMap<int> crowds;
        for (auto& [price, at] : order) {
            const Runner& runner = next_[at];
            const int rank = crowds[Hash().add(spot_key(graph_, runner.node), runner.progress, runner.waits).value()]++;
            price += runner.waits && rank == 0 ? -waiting_bonus : crowding_cost * rank;
        }
        std::ranges::sort(order);
        left_a_state_out_ = left_a_state_out_ || order.size() > width_;
        order.resize(std::min(order.size(), width_));

        front_.clear();
        for (const auto& [price, at] : order) {
            front_.push_back(next_[at]);
            front_.back().index = graph_.add(next_[at].node);
            seen_.insert(next_[at].key);
        }
        next_.clear();
        slots_.clear();
    }

    Heuristic* heuristic_;
    Ticks stride_;
    std::size_t width_;
    Graph graph_;
    StateKey keys_{graph_, stride_ < coarse.air.ticks ? medium : coarse};
    std::vector<Runner> front_;
    std::vector<Runner> next_;
    /// This says where in `next_` the best state of each key is.
    HashMap<std::size_t> slots_;
    HashSet seen_;
    std::vector<Keys> moves_;
    std::optional<Node> finish_;
    NodeIndex leader_ = 0;
    double lead_ = 0;
    bool left_a_state_out_ = false;
};

}  // namespace

void shorten_route(HeuristicCache& cache, Moves& route, Ticks stride) {
    Problem& problem = cache.problem();
    Heuristic heuristic(cache, problem.start);
    for (std::size_t width = narrowest_beam;;) {
        Beam beam(problem, heuristic, std::max(stride, problem.options.min_hold), width);
        const Ticks before = ticks_of(route);
        if (const std::optional<Moves> shorter = beam.run(route)) route = *shorter;

        // The runners that got ahead may all have died at a hard place. A* gets past it, and so saves their lead.
        Lead rescue{beam.way_of_leader()};
        const bool has_lost_lead = beam.greatest_lead() > before - ticks_of(route) + least_lead;
        if (has_lost_lead && search_route(problem, {problem.start, heuristic}, rescue) &&
            ticks_of(rescue.moves) < ticks_of(route)) {
            route = rescue.moves;
        } else if (beam.left_a_state_out()) {
            width *= 2;
        } else {
            return;
        }
    }
}

}  // namespace foothold::solver
