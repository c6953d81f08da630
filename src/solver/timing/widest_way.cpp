#include "solver/timing/widest_way.hpp"

namespace foothold::solver {
namespace {

/// A leg gets past an obstacle if it ends this many ticks of the estimate nearer than any that was taken.
constexpr double least_gain = 6;
/// An obstacle reaches this many ticks of the estimate back from where the leg over it ends.
constexpr double obstacle_length = 25;

}  // namespace

bool WidestWaySearch::run(std::size_t stages) {
    for (std::size_t at = 0; !has_arrived_;) {
        if (widest_ && (at == forgiving_stages.size() || widest_->window >= forgiving_stages.at(at).window)) {
            if (!finds_way_round()) take_widest();
            at = 0;
        } else if (at >= stages && !widest_) {
            return false;
        } else {
            at = advances(forgiving_stages.at(at)) ? 0 : at + 1;
        }
    }
    return true;
}

// A level is rated by its narrowest window, so a leg that would be the narrowest is worth a longer search.
bool WidestWaySearch::finds_way_round() {
    if (widest_->window + 1 >= narrowest_) return false;
    for (SearchStage stage : way_round_stages) {
        if (widest_->window >= stage.window) break;
        stage.window = std::min(widest_->window + 2, ample_window - 1);
        if (advances(stage) || !widest_) return true;
    }
    narrowest_ = widest_->window;
    return false;
}

void WidestWaySearch::take_widest() {
    lead_ = widest_->moves;
    has_arrived_ = widest_->arrives;
    taken_ = std::exchange(widest_, std::nullopt);
}

// Returns what a stage asks of a leg that ends at this estimate, and so is past nothing.
LegJudge::Demand WidestWaySearch::demand_at(double estimate, const SearchStage& stage) const {
    // The leg that was taken may end badly for the next, so others over the same obstacle are as welcome.
    const bool is_at_taken =
        taken_ && estimate > taken_->estimate - least_gain && estimate < taken_->estimate + obstacle_length;
    const Ticks excused = is_at_taken ? std::max(taken_->window - 1, 1) : ample_window;
    return {.least = std::min(stage.window, excused), .excused = excused};
}

bool WidestWaySearch::advances(const SearchStage& stage) {
    Graph graph(*problem_, problem_->start);
    graph.follow(0, lead_);
    LegJudge judge(graph, estimate_);
    WeightedAStar search(graph, stage, estimate_, {is_goal_});
    for (NodeIndex index = 0; index < graph.size(); ++index) {
        graph.restore(graph[index]);
        search.start_at(index);
    }
    const auto bar = [&] { return search.best_standing().estimate - least_gain; };
    search.judge_with([&](const WeightedAStar::Rating& rating, bool arrives) {
        const double left = arrives ? -no_way : rating.estimate;
        if (widest_ && widest_->estimate >= bar()) widest_.reset();
        const bool gets_past = (graph[rating.node].stands() || arrives) && left < bar();
        const LegJudge::Demand to_beat{.least = widest_ ? widest_->window + 1 : 1, .must_be_ample = true};
        const LegJudge::Ruling ruling =
            judge.judge(rating.node, rating.progress, gets_past ? to_beat : demand_at(left, stage));
        if (ruling.window) widest_ = {*ruling.window, left, graph.moves_to(rating.node), arrives};
        return ruling.admission;
    });

    const WeightedAStar::Result result = search.run(no_way * 4, stage.window < ample_window);
    has_arrived_ = result == WeightedAStar::Result::found;
    const bool has_advanced = has_arrived_ || result == WeightedAStar::Result::advanced;
    const WeightedAStar::Rating& best = has_arrived_ ? search.best() : search.best_standing();
    lead_ = graph.moves_to(best.node);
    estimate_at_lead_ = best.estimate;
    if (has_advanced || (widest_ && widest_->estimate >= bar())) widest_.reset();
    return has_advanced;
}

}  // namespace foothold::solver
