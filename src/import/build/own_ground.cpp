#include "import/build/own_ground.hpp"

#include <algorithm>

#include "geometry/spatial_index.hpp"

namespace foothold::importing {
namespace {

constexpr std::int64_t most_columns = 4096;
/// A ceiling that spans fewer columns than this with its walls, and under a quarter of the map, is only a platform.
constexpr std::size_t shortest_roof = 8;

/// The highest solid stretch of one column of the map.
struct Crust {
    Length top;
    Length bottom;
    /// The height of the space between it and the next floor down. It is zero if the player has no room there.
    Length room{};
};
using Crusts = std::vector<std::optional<Crust>>;

std::optional<Crust> crust_in(const Rect& column, const Level& level, const SpatialIndex& blocks) {
    std::vector<std::pair<Length, Length>> stretches;
    blocks.for_each_overlapping(column, [&](std::size_t at, const Rect& box) {
        if (level.blocks[at].type == BlockType::solid) stretches.emplace_back(box.y, box.bottom());
    });
    if (stretches.empty()) return std::nullopt;
    std::ranges::sort(stretches);
    Crust crust{stretches.front().first, stretches.front().second};
    for (const auto& [top, bottom] : stretches) {
        if (top - crust.bottom >= level.tuning.height) return Crust{crust.top, crust.bottom, top - crust.bottom};
        crust.bottom = std::max(crust.bottom, bottom);
    }
    return crust;
}

/// Returns the columns that lie under a long ceiling, if those are half of the map or more.
std::vector<std::size_t> roofed_columns(const Crusts& crusts, Length map_top) {
    // A wall that fills its column has no place to stand, inside or out.
    const auto has_floor = [&](const std::optional<Crust>& it) {
        return it && (it->top > map_top || it->room > Length{});
    };
    const auto with_ground = static_cast<std::size_t>(std::ranges::count_if(crusts, has_floor));
    const auto goes_on_from = [&](std::size_t at) {
        return at + 1 < crusts.size() && crusts[at] && crusts[at + 1] && crusts[at]->top <= crusts[at + 1]->bottom &&
               crusts[at + 1]->top <= crusts[at]->bottom;
    };
    std::vector<std::size_t> roofed;
    std::vector<std::size_t> run;
    std::size_t run_start = 0;
    for (std::size_t at = 0; at < crusts.size(); ++at) {
        if (crusts[at] && crusts[at]->room > Length{}) run.push_back(at);
        if (goes_on_from(at)) continue;
        const bool is_long = at + 1 - run_start >= std::min(shortest_roof, with_ground / 4);
        if (is_long) roofed.insert(roofed.end(), run.begin(), run.end());
        run.clear();
        run_start = at + 1;
    }
    return roofed.size() * 2 >= with_ground ? roofed : std::vector<std::size_t>{};
}

/// With nothing else to go by, a low hollow under a wide sky is the inside of the ground, and no room.
bool is_only_a_hollow(const Crusts& crusts, const std::vector<std::size_t>& roofed, Length map_top) {
    double sky = 0;
    double room = 0;
    for (const std::size_t at : roofed) {
        const Crust crust = crusts[at].value_or(Crust{});
        sky += (crust.top - map_top).to_double();
        room += crust.room.to_double();
    }
    return room * 3 < sky;
}

}  // namespace

OwnGround::OwnGround(const Level& level, Length tile, bool trusts_spawn)
    : left_(level.bounds.x), column_width_(std::max(tile, level.bounds.width / most_columns)) {
    const Rect& bounds = level.bounds;
    const SpatialIndex blocks = SpatialIndex::of(level.blocks);
    Crusts crusts;
    for (Length x = left_; crusts.empty() || x < bounds.right(); x += column_width_)
        crusts.push_back(crust_in({x + column_width_ / 2, bounds.y, one_unit, bounds.height}, level, blocks));
    const std::vector<std::size_t> roofed = roofed_columns(crusts, bounds.y);

    // A wall or a gap in the roof takes the height of the nearest ceiling to its left, or else of the first.
    tops_.assign(crusts.size(), bounds.y);
    for (std::size_t at = 0; at < crusts.size() && !roofed.empty(); ++at) {
        const auto after = std::ranges::upper_bound(roofed, at);
        const Crust ceiling = crusts[after == roofed.begin() ? *after : *std::prev(after)].value_or(Crust{});
        const Crust own = crusts[at].value_or(ceiling);
        // A thick ceiling nearby must not shut out a room that is higher up.
        tops_[at] = own.room > Length{} ? std::min(ceiling.bottom, own.bottom) : ceiling.bottom;
    }

    const Rect start = rect_at(level.spawn, level.tuning.size());
    const auto outside = std::ranges::count_if(level.entities, [&](const Entity& it) { return !has(it.box); });
    const bool is_played_on_top =
        (trusts_spawn && !has(start)) || outside * 4 > std::ssize(level.entities) ||
        (!trusts_spawn && level.entities.empty() && is_only_a_hollow(crusts, roofed, bounds.y));
    if (is_played_on_top) std::ranges::fill(tops_, bounds.y);
}

Length OwnGround::top_at(Length x) const {
    const std::int64_t column = (x - left_).units() / column_width_.units();
    return tops_[static_cast<std::size_t>(std::clamp<std::int64_t>(column, 0, std::ssize(tops_) - 1))];
}

}  // namespace foothold::importing
