#include "solver/heuristic/grid.hpp"

#include <set>

namespace foothold::solver {
namespace {

constexpr std::size_t most_cells = std::size_t{1} << 20;
/// A cell costs about this much in all the fields that are kept at once.
constexpr std::size_t bytes_per_cell = 256;
constexpr std::size_t least_cells = 1024;

/// Adds cuts between those given: `spacing` apart near them, and ever further apart in the emptiness beyond.
std::vector<Length> filled_in(const std::set<Length>& edges, Length spacing) {
    constexpr int even_bands = 16;
    std::vector<Length> cuts;
    std::vector<Length> from_far_side;
    for (const Length edge : edges) {
        Length low = cuts.empty() ? edge : cuts.back();
        Length high = edge;
        Length stride = spacing;
        for (int bands = 1; high - low > stride * 5 / 2; ++bands) {
            cuts.push_back(low += stride);
            from_far_side.push_back(high -= stride);
            if (bands >= even_bands) stride = stride * 2;
        }
        if (high - low > stride * 5 / 4) cuts.push_back((low + high) / 2);
        cuts.insert(cuts.end(), from_far_side.rbegin(), from_far_side.rend());
        from_far_side.clear();
        cuts.push_back(edge);
    }
    return cuts;
}

/// Once there are more edges than a grid could use, those very near another, for a player of `size`, are left out.
void add_edge(std::set<Length>& edges, Length edge, Length size) {
    constexpr std::size_t plenty = 8192;
    if (edges.size() >= plenty) {
        const auto next = edges.lower_bound(edge - size / 4);
        if (next != edges.end() && *next <= edge + size / 4) return;
    }
    edges.insert(edge);
}

void drop_every_other(std::vector<Length>& cuts) {
    std::vector<Length> kept;
    for (std::size_t at = 0; at + 1 < cuts.size(); at += 2) kept.push_back(cuts[at]);
    kept.push_back(cuts.back());
    cuts = std::move(kept);
}

template <typename Visit>
void for_each_landmark(const World& world, bool coins_matter, const Visit& visit) {
    const Level& level = world.level();
    for (const Block& block : level.blocks) visit(block.box);
    for (const LiveBlock& slope : level.slopes) visit(slope.box);
    for (const LiveBlock& block : level.live_blocks) {
        visit(block.box);
        for (const Point stop : block.travel.path) visit(rect_at(stop, block.box.size()));
    }
    for (const Trigger& trigger : level.triggers) {
        if (!trigger.traits().for_show) visit(trigger.box);
    }
    for (const Entity& entity : level.entities) {
        const KindTraits& traits = entity.traits();
        if (!traits.for_show && !traits.walks &&
            (!traits.collectible || coins_matter || !entity.signal.targets.empty()))
            visit(entity.box);
    }
}

}  // namespace

Grid::Grid(Problem& problem) {
    const World& world = problem.world;
    const Point start = problem.start.player.position;
    const Size size = world.tuning().size();
    const Rect& bounds = world.level().bounds;
    const Length left = bounds.x;
    const Length right = std::max(bounds.right() - size.width, left) + one_unit;
    std::set<Length> xs{left, right, std::clamp(start.x, left, right)};
    std::set<Length> ys{bounds.bottom(), std::min(start.y, bounds.bottom())};
    for_each_landmark(world, problem.options.all_coins, [&](const Rect& box) {
        problem.budget.spend(4);
        const Rect area = positions_touching(box, size);
        for (const Length x : {area.x, area.right()}) add_edge(xs, std::clamp(x, left, right), size.width);
        for (const Length y : {area.y, area.bottom()}) add_edge(ys, std::min(y, bounds.bottom()), size.height);
    });
    const Length spacing = std::max(size.width, size.height);
    // An open top leaves a way over the highest thing.
    const Length top = world.level().ceiling ? std::min(bounds.y, start.y) : *ys.begin() - spacing * 4;
    ys.erase(ys.begin(), ys.lower_bound(top));
    ys.insert(top);

    columns = {filled_in(xs, spacing)};
    rows = {filled_in(ys, spacing)};
    while (this->size() > std::clamp(problem.options.memory_bytes / bytes_per_cell, least_cells, most_cells))
        drop_every_other((columns.count() > rows.count() ? columns : rows).cuts);
}

}  // namespace foothold::solver
