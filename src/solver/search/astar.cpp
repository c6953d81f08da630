#include "solver/search/astar.hpp"

namespace foothold::solver {
namespace {

/// An estimate must fall by this many ticks to count as getting closer, and by this many to be past an obstacle.
constexpr double least_progress = 4;
constexpr double least_advance = 30;
/// A route goes this many ticks out of its way to keep one of the player's health.
constexpr int hurt_cost = 60;
/// Trying a spot at the same time again tires the search this many times as much as trying it at any time.
constexpr int same_time_factor = 5;

/// The cost is in ticks. It makes routes calm, with few changes and no jump or dash that has no use.
int cost_of_change(Keys from, Keys to) {
    if (from == to) return 0;
    const auto pressed = [&](Key key) { return to.has(key) && !from.has(key); };
    return 4 + (pressed(Key::jump) ? 2 : 0) + (pressed(Key::dash) ? 8 : 0);
}

}  // namespace

WeightedAStar::WeightedAStar(Graph& graph, const SearchStage& stage, Estimator estimator, SearchHooks hooks)
    : graph_(&graph),
      stage_(stage),
      estimator_(std::move(estimator)),
      expander_(graph, stage, std::move(hooks), [this](NodeIndex index) { rate(index); }) {}

void WeightedAStar::start_at(NodeIndex index) {
    expander_.note(index);
    rate(index);
}

void WeightedAStar::rate(NodeIndex index) {
    const Node& node = (*graph_)[index];
    Rating rating;
    if (node.parent != no_node) {
        const Node& parent = (*graph_)[node.parent];
        rating = ratings_[node.parent];
        // A long wait on the way that it starts from must not send the search back to before that.
        const bool waits = node.keys == Keys{} && node.player.velocity == Velocity{};
        // In a race against a timer, a tick that is lost counts nearly as much as one that is still to go.
        const double haste = graph_->time_left(parent).first > 0 ? std::max(stage_.weight * 0.9, 1.0) : 1;
        rating.cost += (node.tick - parent.tick) * (!waits ? haste : has_started_ ? 1 : 0);
        rating.cost += std::max(node.player.hurts - parent.player.hurts, 0) * hurt_cost * stage_.weight;
        rating.cost += cost_of_change(parent.keys, node.keys) * (stage_.window > 0 ? 5 : 1);
    }
    rating.node = index;
    rating.estimate = estimator_(*graph_, node, rating.progress);
    ratings_.resize(index);
    ratings_.push_back(rating);

    if (!judge_) consider_as_best(rating);
    if (!node.player.alive()) return;

    // In a race, a spot is as good as new to whoever gets there sooner.
    const std::uint64_t spot = spot_key(*graph_, node) + rating.progress +
                               (graph_->time_left(node).first > 0 ? expander_.keys().timing(node, 2) : 0);
    const std::uint64_t spot_and_time = Hash().add(spot, expander_.keys().timing(node, ticks_per_second / 2)).value();
    const int tries = tries_[spot] + tries_[spot_and_time] * same_time_factor;
    open_.push({rating.cost + stage_.weight * rating.estimate + stage_.fatigue * tries, index, spot, spot_and_time});
}

void WeightedAStar::consider_as_best(const Rating& rating) {
    if (rating.node == 0 || rating.estimate < best_.estimate) best_ = rating;
    if (rating.node == 0 || ((*graph_)[rating.node].stands() && rating.estimate < best_standing_.estimate))
        best_standing_ = rating;
}

bool WeightedAStar::is_admitted(const Rating& rating) {
    const Admission admission = judge_ ? judge_(rating, false) : Admission::open;
    if (admission == Admission::settled) consider_as_best(rating);
    if (admission == Admission::refused) expander_.forget(rating.node);
    return admission != Admission::refused;
}

std::optional<NodeIndex> WeightedAStar::take_admitted_goal() {
    while (const std::optional<NodeIndex> goal = expander_.take_goal()) {
        if (!judge_) return goal;
        Rating rating = ratings_[(*graph_)[*goal].parent];
        rating.node = *goal;
        if (judge_(rating, true) != Admission::refused) return goal;
    }
    return std::nullopt;
}

WeightedAStar::Result WeightedAStar::run(double ceiling, bool stops_once_advanced) {
    has_started_ = true;
    const double first_estimate = best_.estimate;
    double milestone = first_estimate;
    for (std::size_t milestone_work = work(); !open_.empty();) {
        const Entry next = open_.top();
        open_.pop();
        if (ratings_[next.node].estimate > ceiling) continue;
        ++tries_[next.spot];
        ++tries_[next.spot_and_time];
        if (is_admitted(ratings_[next.node])) expander_.expand(next.node);

        if (const std::optional<NodeIndex> goal = take_admitted_goal()) {
            best_.node = *goal;
            return Result::found;
        }
        if (stops_once_advanced && best_standing_.estimate < first_estimate - least_advance) {
            best_ = best_standing_;
            return Result::advanced;
        }
        if (best_.estimate < milestone - least_progress) {
            milestone = best_.estimate;
            milestone_work = work();
        }
        if (work() - milestone_work > stage_.patience) return Result::stuck;
    }
    return Result::spent;
}

}  // namespace foothold::solver
