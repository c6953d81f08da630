#include "solver/route/search.hpp"

#include "solver/graph/positions.hpp"

namespace foothold::solver {
namespace {

/// The others join in only in later rounds.
constexpr std::size_t strategies_at_first = 4;

}  // namespace

Search::Search(Problem& problem)
    : problem_(&problem),
      atlas_(problem),
      strategies_{neat_strategy,
                  eager_strategy(coarse_grain),
                  eager_strategy(medium_grain),
                  eager_strategy(fine_grain),
                  eager_strategy(finer_grain),
                  eager_strategy(finest_grain)} {
    const std::vector<Entity>& entities = problem.world.level().entities;
    for (std::size_t at = 0; at < entities.size() && problem.options.all_coins; ++at) {
        if (entities[at].type == EntityType::coin && !problem.start.collected_coins.has(at)) {
            coins_.push_back({Site::Kind::coin, static_cast<std::int32_t>(at)});
        }
    }
}

void Search::plan() {
    atlas_.set_doubts(trusting() ? std::vector<Rect>() : doubts_, round_ % 4 == 3);
    const SettingsId settings = problem_->wiring.id_of(problem_->wiring.settings_of(problem_->start.machinery));
    itinerary_ = plan_itinerary(atlas_, settings, coins_, trusting() ? Setbacks() : setbacks_);
}

Search::Result Search::run_round() {
    plan();
    Guide guide(atlas_, itinerary_);
    lead_ = best_;
    const Result result = climb(strategies_, strategies_at_first + round_ / 2, guide, true);
    if (result == Result::found) return result;

    setbacks_.note(guide.origin(lead_.stage), guide.aim(lead_.stage));
    doubts_.push_back(padded(only_position(lead_.position), problem_->world.tuning().height * 3));
    ++round_;
    return result;
}

bool Search::seems_possible() {
    const auto whole_way = [&](bool wary) {
        atlas_.set_doubts({}, wary);
        return Guide(atlas_, itinerary_).estimate(0, problem_->start.player.position, itinerary_.front().settings);
    };
    return whole_way(true) < whole_way(false) * 2;
}

Guide Search::guide(std::optional<Rect> avoided) {
    if (itinerary_.empty()) plan();
    std::vector<Rect> doubts = trusting() ? std::vector<Rect>() : doubts_;
    if (avoided) doubts.push_back(*avoided);
    atlas_.set_doubts(doubts, round_ % 4 == 3);
    return {atlas_, itinerary_};
}

std::optional<Moves> Search::attempt(std::vector<Strategy> strategies, const Moves& lead, std::optional<Rect> avoided) {
    Guide leading = guide(avoided);
    lead_ = {lead};
    if (climb(strategies, strategies.size(), leading, false) != Result::found) return std::nullopt;
    return lead_.moves;
}

Search::Result Search::climb(std::vector<Strategy>& strategies, std::size_t count, Guide& guide, bool takes_stock) {
    for (std::size_t at = 0; at < std::min(strategies.size(), count);) {
        Strategy strategy = strategies[at];
        strategy.grain.hold = std::max(strategy.grain.hold, problem_->options.min_hold);
        strategy.patience <<= std::min<std::size_t>(round_ / 2, 12);
        strategy.waits_freely = takes_stock && round_ > 0 && strategy.grain.stride == coarse_grain.stride;
        Pass pass(*problem_, guide, strategy);
        Pass::Result result = Pass::Result::stuck;
        const Ending ending = until_interrupted([&] { result = pass.run(lead_.moves); });
        lead_ = pass.best();
        // The other rounds follow guesses, and how far they got would tell an author little.
        const bool closer = trusting() && (!closest_ || lead_.estimate < best_.estimate);
        if (takes_stock && (result == Pass::Result::found || closer)) {
            best_ = lead_;
            closest_ = guide.approach(best_.stage, best_.position);
        }
        if (ending != Ending::answered) throw Interrupted(ending);

        if (result == Pass::Result::found) return Result::found;
        ran_out_of_memory_ = ran_out_of_memory_ || result == Pass::Result::full;
        if (result == Pass::Result::advanced) {
            // It is past what the coarser grains were stuck at, and they may do better at what comes next.
            at = 0;
        } else if (result == Pass::Result::stuck || !takes_stock) {
            ++at;
        } else {
            strategies.erase(strategies.begin() + static_cast<std::ptrdiff_t>(at));
        }
    }
    if (!strategies.empty()) return Result::stuck;
    return ran_out_of_memory_ ? Result::full : Result::exhausted;
}

}  // namespace foothold::solver
