#include <array>
#include <cmath>
#include <numbers>

#include "solver/search/styles.hpp"
#include "solver/state/positions.hpp"

namespace foothold::solver {
namespace {

/// The standard deviation of the model player's timing, in ticks: 50 ms.
constexpr double timing_error = 3;
constexpr double most_deaths = 1e6;
/// A route whose windows are all this wide is not worth bettering.
constexpr Ticks comfortable_window = 17;
constexpr int most_detours = 4;

constexpr Strategy with_margin(Ticks margin, Strategy strategy, std::size_t patience) {
    strategy.hands_back = strategy.hands_back || margin < comfortable_window / 2;
    strategy.margin = margin;
    strategy.calm = margin > 0 ? 5 : 1;
    strategy.patience = patience;
    return strategy;
}

/// The margin is given up bit by bit, and only at the place where it cannot be had.
constexpr std::array forgiving_strategies{with_margin(8, neat_strategy, 15'000),
                                          with_margin(8, eager_strategy(coarse_grain), 40'000),
                                          with_margin(5, eager_strategy(coarse_grain), 40'000),
                                          with_margin(3, eager_strategy(coarse_grain), 60'000),
                                          with_margin(2, eager_strategy(medium_grain), 60'000),
                                          with_margin(1, eager_strategy(medium_grain), 60'000),
                                          with_margin(0, eager_strategy(coarse_grain), 150'000),
                                          with_margin(0, eager_strategy(medium_grain), 150'000),
                                          with_margin(0, eager_strategy(fine_grain), 150'000)};

/// The chance of getting past a press alive, for a player who aims at the middle of its window, and who tries again
/// after a miss that does no harm.
double chance_of_surviving(const Timing::Press& press) {
    const double miss_on_one_side = std::erfc(press.window() / 2.0 / timing_error / std::numbers::sqrt2) / 2;
    const double hit = 1 - miss_on_one_side * 2;
    return hit / (hit + (press.early.deadly ? miss_on_one_side : 0) + (press.late.deadly ? miss_on_one_side : 0));
}

Difficulty difficulty_of(Problem& problem, const Moves& route) {
    Graph graph(problem);
    Timing timing(graph);
    const std::vector<Timing::Press> presses = timing.measure(route);
    Difficulty difficulty;
    difficulty.windows.resize(static_cast<std::size_t>(timing.length()) + 1);
    // A death undoes all since the checkpoint, so the chances of each such stretch multiply.
    std::map<std::uint32_t, double> tries_by_checkpoint;
    for (const Timing::Press& press : presses) {
        const Node& node = timing.after(press.tick);
        const auto point = static_cast<std::size_t>(press.tick);
        if (!difficulty.narrowest || press.window() < difficulty.narrowest->ticks) {
            difficulty.narrowest = {press.window(), node.player.position, point};
        }
        for (std::size_t at = point; at <= static_cast<std::size_t>(press.horizon); ++at) {
            Ticks& window = difficulty.windows[at];
            if (window == 0 || press.window() < window) window = press.window();
        }
        tries_by_checkpoint.try_emplace(node.checkpoint, 1).first->second /= chance_of_surviving(press);
    }
    for (const auto& [checkpoint, tries] : tries_by_checkpoint) difficulty.expected_deaths += tries - 1;
    difficulty.expected_deaths = std::min(difficulty.expected_deaths, most_deaths);
    return difficulty;
}

Ticks narrowest_of(const Difficulty& difficulty) {
    return difficulty.narrowest ? difficulty.narrowest->ticks : std::numeric_limits<Ticks>::max();
}

/// The moves that are over within so many ticks.
Moves first_moves(const Moves& moves, Ticks ticks) {
    Moves first;
    for (const KeyRun& move : moves) {
        ticks -= move.ticks;
        if (ticks < 0) break;
        first.push_back(move);
    }
    return first;
}

/// The tick at which the player last stood, within so many ticks of the route.
Ticks last_stand(Problem& problem, const Moves& route, Ticks ticks) {
    Graph graph(problem);
    Ticks stood = 0;
    Ticks played = 0;
    for (const KeyRun& move : route) {
        for (Ticks tick = 0; tick < move.ticks && played < ticks; ++tick) {
            graph.play(move.keys);
            ++played;
            if (graph.state().player.grounded || graph.state().player.climbing) stood = played;
        }
    }
    return stood;
}

}  // namespace

void make_forgiving(Problem& problem, Search& search, Moves& route, std::optional<Difficulty>& difficulty) {
    difficulty = difficulty_of(problem, route);
    const auto is_better = [&](const std::optional<Moves>& other) {
        if (!other) return false;
        Difficulty measured = difficulty_of(problem, *other);
        const auto rank = [](const Difficulty& of) { return std::pair(narrowest_of(of), -of.expected_deaths); };
        if (rank(measured) <= rank(*difficulty)) return false;
        route = *other;
        difficulty = std::move(measured);
        return true;
    };
    if (!difficulty->narrowest) return;
    is_better(search.attempt({forgiving_strategies.begin(), forgiving_strategies.end()}));

    // The narrowest place may lie on a short cut, with an easier way round.
    for (int detours = 0; detours < most_detours && narrowest_of(*difficulty) < comfortable_window; ++detours) {
        const Difficulty::Window narrowest = *difficulty->narrowest;
        std::vector<Strategy> wider(forgiving_strategies.begin(), forgiving_strategies.end());
        std::erase_if(wider, [&](const Strategy& strategy) { return strategy.margin * 2 + 1 <= narrowest.ticks; });
        const auto pressed = static_cast<Ticks>(narrowest.point);
        // Late in a long flight there is no choice left, so the search then goes back to before the take-off.
        const Ticks stood = last_stand(problem, route, pressed);
        const Moves lead =
            first_moves(route, (pressed - stood > ticks_per_second ? stood : pressed) - ticks_per_second);
        const Rect place = padded(only_position(narrowest.position), problem.world.tuning().height * 4);
        if (!is_better(search.attempt(wider, lead)) && !is_better(search.attempt(wider, lead, place))) break;
    }
}

}  // namespace foothold::solver
