#include "solver/analysis/proof.hpp"

namespace foothold::solver {
namespace {

/// Each control that is only reached by way of another costs a fill.
constexpr int most_fills = 16;

/// Returns, for each cell, whether a flying player gets there.
std::vector<bool> flood_fill(HeuristicCache& cache, FactsId facts) {
    const Grid& grid = cache.grid();
    const Terrain& terrain = cache.terrain(facts);
    const std::size_t start = grid.cell_at(cache.problem().start.player.position);
    // What the player starts inside does not hold the player in, and may lead anywhere.
    std::vector<bool> filled(grid.size(), terrain[start].wall || terrain[start].shut);
    for (std::vector<std::size_t> pending{start}; !pending.empty();) {
        const std::size_t cell = pending.back();
        pending.pop_back();
        if (filled[cell] || terrain[cell].wall || terrain[cell].shut) continue;
        filled[cell] = true;
        cache.problem().budget.spend();
        const std::size_t width = grid.columns.count();
        pending.insert(pending.end(),
                       {cell % width > 0 ? cell - 1 : cell, (cell + 1) % width > 0 ? cell + 1 : cell,
                        cell >= width ? cell - width : cell, cell + width < grid.size() ? cell + width : cell});
    }
    return filled;
}

/// What is touched at the same moment as a hazard counts, so it need only be next to a filled cell.
bool is_in_fill(const Site& site, HeuristicCache& cache, FactsId facts, const std::vector<bool>& filled) {
    return cache.is_present(site, facts) && std::ranges::any_of(cache.positions_of(site, facts), [&](const Rect& area) {
               const auto cells = cache.grid().cells(padded(area, one_unit));
               cache.problem().budget.spend(cells.size() / 16);
               return overlaps(area, cache.grid().extent()) &&
                      std::ranges::any_of(cells, [&](std::size_t it) { return filled[it]; });
           });
}

std::optional<std::string> what_is_missed(HeuristicCache& cache, FactsId facts, const std::vector<bool>& filled,
                                          bool has_controls_left) {
    const Problem& problem = cache.problem();
    const Level& level = problem.world.level();
    for (std::uint32_t at = 0; at < level.triggers.size(); ++at) {
        // A door within the level leads past any wall.
        if (!level.triggers[at].exit.empty() && is_in_fill({PartRef::trigger(at)}, cache, facts, filled))
            return std::nullopt;
    }
    if (!cache.is_present(any_finish, facts)) return "nothing in reach switches the goal on";
    if (!is_in_fill(any_finish, cache, facts, filled))
        return has_controls_left ? "nothing in reach opens the way to the goal" : "walls or hazards cut off the goal";
    for (std::uint32_t at = 0; at < level.entities.size() && problem.options.all_coins; ++at) {
        const Entity& coin = level.entities[at];
        if (coin.traits().collectible && !problem.start.collected_coins.has(at) &&
            !is_in_fill({PartRef::entity(at)}, cache, facts, filled))
            return "nothing leads to the coin at " + to_string(coin.box.x) + ", " + to_string(coin.box.y);
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::string> why_impossible(HeuristicCache& cache) {
    Problem& problem = cache.problem();
    if (problem.finishes.empty())
        return problem.options.dead_ends.empty() ? "the level has no goal"
                                                 : "the level has no goal, and no door that can be gone through";

    FactsId facts = problem.wiring.facts_of(problem.start.machinery);
    std::vector<PartIndex> controls = problem.wiring.controls();
    const auto allow_those = [&](const auto& is_in_reach) {
        const auto allowed = std::ranges::partition(controls, std::not_fn(is_in_reach));
        facts = problem.wiring.allowing({allowed.begin(), allowed.end()}, facts);
        controls.erase(allowed.begin(), allowed.end());
        return !allowed.empty();
    };
    // A switch that has been thrown may yet act, or have left a block anywhere along its path.
    allow_those([&](PartIndex it) {
        return problem.wiring.may_act_alone(it) ||
               state_of(it, problem.start.machinery) != state_of(it, problem.world.initial_machinery());
    });
    for (int fills = 0; fills < most_fills; ++fills) {
        const std::vector<bool> filled = flood_fill(cache, facts);
        std::optional<std::string> missed = what_is_missed(cache, facts, filled, !controls.empty());
        if (!missed ||
            !allow_those([&](PartIndex it) { return is_in_fill({problem.world.owner_of(it)}, cache, facts, filled); }))
            return missed;
    }
    return std::nullopt;
}

}  // namespace foothold::solver
