#include "solver/router.hpp"

#include <cmath>
#include <future>
#include <stdexcept>

#include "solver/analysis/exhaustion.hpp"
#include "solver/analysis/proof.hpp"
#include "solver/search/styles.hpp"
#include "solver/state/positions.hpp"

namespace foothold::solver {
namespace {

/// How many rooms a proof may look at before the first round of search: a few milliseconds' worth.
constexpr std::size_t quick_proof_rooms = 20'000;

/// A near miss is worth about a third of the time allowed, counted in work so that every run agrees. With no move in
/// the air it is worth less, since the coarser meshes fly plain jumps exactly.
std::size_t near_miss_work_per_second(const World& world) {
    const Abilities abilities = all_abilities(world);
    return abilities.dash || abilities.wall_jump || abilities.air_jump ? 800'000 : 150'000;
}

void lower(std::atomic<std::size_t>& limit, std::size_t to) {
    for (std::size_t now = limit; to < now && !limit.compare_exchange_weak(now, to);) {
    }
}

std::string summary_of(const Solution& solution) {
    if (solution.verdict == Verdict::impossible) return "Impossible: " + solution.reason;
    if (solution.verdict == Verdict::solved) {
        const std::size_t tenths = ((solution.route.size() - 1) * 10 + ticks_per_second / 2) / ticks_per_second;
        return "Solved: a route of " + std::to_string(tenths / 10) + "." + std::to_string(tenths % 10) + " s";
    }
    std::string summary = solution.verdict == Verdict::exhausted ? "No route" : "No route found";
    if (!solution.closest) return summary;
    const std::int64_t gap = bucket(solution.closest->distance + 1_px - one_unit, 1_px);
    return summary + ": " + std::to_string(gap) + " px short of " + solution.closest->aim_name;
}

void list_unreached(const Level& level, const Coverage& coverage, Solution& solution) {
    for (std::size_t at = 0; at < level.entities.size(); ++at) {
        const Entity& entity = level.entities[at];
        if (entity.type == EntityType::coin && !coverage.has_entity(at)) solution.unreached_coins.push_back(entity.box);
    }
    for (std::size_t at = 0; at < level.triggers.size(); ++at) {
        const Trigger& trigger = level.triggers[at];
        if (trigger.type == TriggerType::checkpoint && !coverage.has_trigger(at)) {
            solution.unreached_checkpoints.push_back(trigger.box);
        }
    }
}

}  // namespace

Router::Router(const World& world, State from, SolveOptions options)
    : problem_(world, std::move(from), std::move(options)) {}

template <typename Step>
void Router::take_step(const Step& step) {
    if (solution_.ending == Ending::answered) solution_.ending = until_interrupted(step);
    if (solution_.verdict != Verdict::unknown || !search_ || !search_->closest()) return;
    moves_ = search_->moves();
    closest_ = search_->closest();
}

bool Router::prove(std::size_t most_rooms) {
    solution_.reason = why_impossible(problem_, most_rooms).value_or("");
    if (!solution_.reason.empty()) solution_.verdict = Verdict::impossible;
    return solution_.verdict == Verdict::impossible;
}

void Router::try_quickly() {
    take_step([&] {
        if (prove(quick_proof_rooms)) return;
        search_.emplace(problem_);
        if (search_->run_round() != Search::Result::found) return;
        solution_.verdict = Verdict::solved;
        moves_ = search_->moves();
    });
}

void Router::persist() {
    take_step([&] {
        if (solution_.verdict == Verdict::unknown && !prove(SIZE_MAX)) race();
    });
}

// The winner is whichever answers after less work, and not sooner, so that every run has the same one.
void Router::race() {
    const auto seconds = static_cast<std::size_t>(std::ceil(problem_.options.seconds));
    const std::size_t more_work = search_->seems_possible() ? seconds * near_miss_work_per_second(problem_.world) : 0;
    std::atomic<std::size_t> limit = SIZE_MAX;
    Problem other(problem_.world, problem_.start, problem_.share_options());
    other.budget.limit_work(&limit);
    std::optional<Moves> flooded;
    std::size_t flood_work = SIZE_MAX;
    std::future<Ending> flood = std::async(std::launch::async, [&] {
        return until_interrupted([&] {
            flooded = try_everything(other, more_work);
            flood_work = other.budget.work();
            lower(limit, flood_work);
        });
    });

    const std::size_t began = problem_.budget.work();
    Search::Result result = Search::Result::stuck;
    problem_.budget.limit_work(&limit);
    Ending ending = until_interrupted([&] {
        while (result == Search::Result::stuck) result = search_->run_round();
    });
    problem_.budget.limit_work(nullptr);
    const std::size_t search_work = problem_.budget.work() - began;
    if (result == Search::Result::found) lower(limit, search_work);
    if (ending == Ending::cancelled && search_work <= limit) lower(limit, 0);
    const Ending flood_ending = flood.get();
    problem_.budget.progress().states += other.budget.progress().states;

    if (result == Search::Result::found && search_work <= flood_work) {
        solution_.verdict = Verdict::solved;
        moves_ = search_->moves();
        return;
    }
    problem_.coverage.merge(other.coverage);
    if (flood_ending != Ending::answered) throw Interrupted(ending == Ending::answered ? flood_ending : ending);
    // How far the search had got depends on the clock, so only what its first round found is kept.
    search_.emplace(problem_);
    // Its finest grains go beyond the flood's, so they have one try where it got stuck.
    if (!flooded && more_work > 0)
        flooded = search_->attempt({eager_strategy(finer_grain), eager_strategy(finest_grain)}, moves_);
    solution_.verdict = flooded ? Verdict::solved : Verdict::exhausted;
    if (flooded) moves_ = *flooded;
}

void Router::polish() {
    take_step([&] {
        if (solution_.verdict != Verdict::solved) return;
        if (problem_.options.style == RouteStyle::fastest) hasten_on_two_threads();
        if (problem_.options.style == RouteStyle::forgiving)
            make_forgiving(problem_, *search_, moves_, solution_.difficulty);
    });
}

void Router::hasten_on_two_threads() {
    std::atomic<std::size_t> limit = SIZE_MAX;
    Problem other(problem_.world, problem_.start, problem_.share_options());
    other.budget.limit_work(&limit);
    Moves other_moves = moves_;
    std::future<Ending> helper = std::async(std::launch::async, [&] {
        return until_interrupted([&] {
            Search search(other);
            hasten(other, search, other_moves, medium_grain.stride);
        });
    });
    const Ending ending = until_interrupted([&] { hasten(problem_, *search_, moves_, coarse_grain.stride); });
    if (ending == Ending::cancelled) limit = 0;
    helper.get();
    problem_.budget.progress().states += other.budget.progress().states;
    if (ticks_of(other_moves) < ticks_of(moves_)) moves_ = other_moves;
    if (ending != Ending::answered) throw Interrupted(ending);
}

Solution Router::solution() const {
    const World& world = problem_.world;
    Solution solution = solution_;
    for (const KeyRun& move : moves_) solution.keys.append(move.keys, move.ticks);
    // The goal may cut the last run short.
    if (!moves_.empty() && solution.keys.runs().back().ticks < problem_.options.min_hold) {
        solution.keys.append(moves_.back().keys, problem_.options.min_hold - solution.keys.runs().back().ticks);
    }

    State state = problem_.start;
    Workspace workspace(world);
    solution.route = {state.player.position};
    KeyPlayback playback(solution.keys);
    for (auto keys = playback.next(); keys && !state.finished; keys = playback.next()) {
        for (const Event& event : step(world, state, *keys, workspace)) {
            if (event.type == EventType::goal) solution.finish = event.index;
        }
        solution.route.push_back(state.player.position);
    }
    const bool has_coins = !problem_.options.all_coins ||
                           static_cast<std::size_t>(state.collected_coins.count()) == coin_count(world.level());
    if (solution.verdict == Verdict::solved &&
        (!state.finished || state.deaths != problem_.start.deaths || !has_coins)) {
        throw std::logic_error("the solver found a route that does not replay; this is a bug in Foothold");
    }

    if (solution.verdict == Verdict::exhausted || solution.verdict == Verdict::unknown) {
        solution.closest = closest_;
        list_unreached(world.level(), problem_.coverage, solution);
    }
    const std::vector<KeyRun>& runs = solution.keys.runs();
    if (!runs.empty()) solution.shortest_hold = std::ranges::min(runs, {}, &KeyRun::ticks).ticks;
    if (solution.verdict != Verdict::impossible) solution.reached = problem_.coverage.area();
    solution.summary = summary_of(solution);
    solution.effort = problem_.budget.effort();
    return solution;
}

}  // namespace foothold::solver
