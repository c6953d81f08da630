#include "solver/search.hpp"

#include <array>

namespace foothold::solver {
namespace {

constexpr auto all_grains = std::to_array<Grain>({
    {.hold = 8, .stride = 4, .places = 2, .speeds = 2, .moments = 6},
    {.hold = 4, .stride = 2, .places = 3, .speeds = 3, .moments = 10},
    {.hold = 2, .stride = 1, .places = 6, .speeds = 4, .moments = 20},
    {.hold = 1, .stride = 1, .places = 12, .speeds = 8, .moments = 30},
    {.hold = 1, .stride = 1, .places = 60, .speeds = 24, .moments = 60},
});

constexpr std::size_t first_patience = 8000;

}  // namespace

Search::Search(const World& world, const State& start, const SolveOptions& options, Watch& watch, Coverage& coverage)
    : atlas_(world, start, options, watch), problem_{world, start, options, watch, atlas_, coverage} {
    const std::vector<Entity>& entities = world.level().entities;
    for (std::size_t at = 0; at < entities.size() && options.all_coins; ++at) {
        if (entities[at].type == EntityType::coin && !start.collected_coins.has(at)) {
            coins_.push_back({Site::Kind::coin, static_cast<std::int32_t>(at)});
        }
    }
    for (Grain grain : all_grains) {
        grain.hold = std::max(grain.hold, options.min_hold);
        grains_.push_back(grain);
    }
}

std::optional<Ending> Search::run_round() {
    const std::size_t patience = first_patience << std::min(2 * round_, 16);
    // The finest grains are too slow to be worth an impatient pass.
    const std::size_t grain_count = 3 + static_cast<std::size_t>(round_);
    ++round_;
    for (std::size_t at = 0, tried = 0; at < grains_.size() && tried < grain_count; ++tried) {
        const Pass::Result result = run_pass({grains_[at], 2, {4, 1}, patience});
        if (result == Pass::Result::found) return Ending::answered;
        ran_out_of_memory_ = ran_out_of_memory_ || result == Pass::Result::full;
        if (result == Pass::Result::stuck) {
            ++at;
        } else {
            grains_.erase(grains_.begin() + static_cast<std::ptrdiff_t>(at));
        }
    }
    if (!grains_.empty()) return std::nullopt;
    return ran_out_of_memory_ ? Ending::out_of_memory : Ending::out_of_moves;
}

Pass::Result Search::run_pass(const Strategy& strategy) {
    ++problem_.watch.progress().passes;
    const SettingsId settings = atlas_.id_of(atlas_.wiring().settings_of(problem_.start.machinery));
    Guide guide(atlas_, plan_itinerary(atlas_, settings, coins_, setbacks_));
    Pass pass(problem_, guide, strategy);
    try {
        const Pass::Result result = pass.run();
        const Pass::Best best = pass.best();
        keep_if_closer(best, guide, result == Pass::Result::found);
        if (problem_.watch.progress().passes > 1) setbacks_.note(guide.origin(best.stage), guide.aim(best.stage));
        return result;
    } catch (const Interrupted&) {
        keep_if_closer(pass.best(), guide, false);
        throw;
    }
}

void Search::keep_if_closer(const Pass::Best& best, const Guide& guide, bool found) {
    if (!found && best_ && best_->estimate <= best.estimate) return;
    best_ = best;
    closest_ = guide.approach(best.stage, best.position);
}

}  // namespace foothold::solver
