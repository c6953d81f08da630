#include "solver/search.hpp"

#include <array>

#include "solver/positions.hpp"

namespace foothold::solver {
namespace {

constexpr Grain coarse{.hold = 8, .stride = 4, .places = 2, .speeds = 2, .moments = 6};
constexpr Grain medium{.hold = 4, .stride = 2, .places = 3, .speeds = 3, .moments = 10};
constexpr Grain fine{.hold = 2, .stride = 1, .places = 6, .speeds = 4, .moments = 20};
constexpr Grain finer{.hold = 1, .stride = 1, .places = 12, .speeds = 8, .moments = 30};
constexpr Grain finest{.hold = 1, .stride = 1, .places = 60, .speeds = 24, .moments = 60};

constexpr Strategy eager(Grain grain) { return {grain, 8, {.district = 80, .place = 16}, 150'000, grain != coarse}; }

/// The first gives the neatest routes, but soon gives up. The last two join in only in later rounds.
constexpr std::array all_strategies{Strategy{coarse, 2, {.district = 4, .place = 1}, 30'000},
                                    eager(coarse),
                                    eager(medium),
                                    eager(fine),
                                    eager(finer),
                                    eager(finest)};
constexpr std::size_t strategies_at_first = 4;

}  // namespace

Search::Search(const World& world, const State& start, const SolveOptions& options, Watch& watch, Coverage& coverage)
    : atlas_(world, start, options, watch), problem_{world, start, options, watch, atlas_, coverage} {
    const std::vector<Entity>& entities = world.level().entities;
    for (std::size_t at = 0; at < entities.size() && options.all_coins; ++at) {
        if (entities[at].type == EntityType::coin && !start.collected_coins.has(at)) {
            coins_.push_back({Site::Kind::coin, static_cast<std::int32_t>(at)});
        }
    }
    for (Strategy strategy : all_strategies) {
        strategy.grain.hold = std::max(strategy.grain.hold, options.min_hold);
        strategies_.push_back(strategy);
    }
}

std::optional<Ending> Search::run_round() {
    atlas_.set_doubts(trusting() ? std::vector<Rect>() : doubts_);
    const SettingsId settings = atlas_.id_of(atlas_.wiring().settings_of(problem_.start.machinery));
    Guide guide(atlas_, plan_itinerary(atlas_, settings, coins_, trusting() ? Setbacks() : setbacks_));
    lead_ = best_;

    const std::size_t seniority = std::min<std::size_t>(round_ / 2, 12);
    for (std::size_t at = 0; at < std::min(strategies_.size(), strategies_at_first + seniority);) {
        Strategy strategy = strategies_[at];
        strategy.patience <<= seniority;
        strategy.waits_freely = round_ > 0 && strategy.grain.stride == coarse.stride;
        Pass pass(problem_, guide, strategy);
        const Pass::Result result = run_pass(pass, guide);
        if (result == Pass::Result::found) return Ending::answered;
        ran_out_of_memory_ = ran_out_of_memory_ || result == Pass::Result::full;
        if (result == Pass::Result::advanced) {
            // It is past what the coarser grains were stuck at, and they may do better at what comes next.
            at = 0;
        } else if (result == Pass::Result::stuck) {
            ++at;
        } else {
            strategies_.erase(strategies_.begin() + static_cast<std::ptrdiff_t>(at));
        }
    }
    setbacks_.note(guide.origin(lead_.stage), guide.aim(lead_.stage));
    doubts_.push_back(padded(only_position(lead_.position), problem_.world.tuning().height * 3));
    ++round_;
    if (!strategies_.empty()) return std::nullopt;
    return ran_out_of_memory_ ? Ending::out_of_memory : Ending::out_of_moves;
}

Pass::Result Search::run_pass(Pass& pass, const Guide& guide) {
    ++problem_.watch.progress().passes;
    const auto take_stock = [&](bool found) {
        lead_ = pass.best();
        // The other rounds follow guesses, and how far they got would tell an author little.
        if (found || (trusting() && (!closest_ || lead_.estimate < best_.estimate))) {
            best_ = lead_;
            closest_ = guide.approach(best_.stage, best_.position);
        }
    };
    try {
        const Pass::Result result = pass.run(lead_.moves);
        take_stock(result == Pass::Result::found);
        return result;
    } catch (const Interrupted&) {
        take_stock(false);
        throw;
    }
}

}  // namespace foothold::solver
