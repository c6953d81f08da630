#include "solver/state/coverage.hpp"

#include <map>

#include "solver/state/positions.hpp"

namespace foothold::solver {
namespace {

/// A power of two, so that squares line up with the usual tiles.
Length side_for(Size player) {
    Length side = 1_px;
    while (side * 2 < std::max(player.width, player.height)) side = side * 2;
    return side;
}

/// Squares side by side in one row.
struct Strip {
    std::int64_t row;
    std::int64_t first;
    std::int64_t end;

    auto operator<=>(const Strip&) const = default;
};

std::vector<Strip> joined(std::vector<Strip> strips) {
    std::ranges::sort(strips);
    std::vector<Strip> whole;
    for (const Strip& strip : strips) {
        if (!whole.empty() && whole.back().row == strip.row && whole.back().end >= strip.first) {
            whole.back().end = std::max(whole.back().end, strip.end);
        } else {
            whole.push_back(strip);
        }
    }
    return whole;
}

}  // namespace

Coverage::Coverage(const World& world, const State& start)
    : world_(&world),
      side_(side_for(world.tuning().size())),
      entities_(start.collected_coins),
      triggers_(start.occupied_triggers) {
    if (start.checkpoint.trigger >= 0) triggers_.insert(static_cast<std::size_t>(start.checkpoint.trigger));
}

void Coverage::visit(Point position) {
    const Rect box = world_->player_box(position);
    const std::uint64_t square = Hash().add(bucket(position.x, side_), bucket(position.y, side_)).value();
    Rect& around = boxes_.try_emplace(square, box).first.value();
    around = hull(around, box);
}

void Coverage::merge(const Coverage& other) {
    // Or keys that come in the order of one table would crowd the other.
    boxes_.reserve(boxes_.size() + other.boxes_.size());
    for (const auto& [square, box] : other.boxes_) {
        Rect& around = boxes_.try_emplace(square, box).first.value();
        around = hull(around, box);
    }
    for (std::size_t at = 0; at < world_->level().entities.size(); ++at) {
        if (other.has_entity(at)) entities_.insert(at);
    }
    for (std::size_t at = 0; at < world_->level().triggers.size(); ++at) {
        if (other.has_trigger(at)) triggers_.insert(at);
    }
}

std::vector<Rect> Coverage::area() const {
    std::vector<Strip> strips;
    for (const auto& [square, box] : boxes_) {
        for (std::int64_t row = bucket(box.y, side_); side_ * row < box.bottom(); ++row) {
            strips.push_back({row, bucket(box.x, side_), bucket(box.right() - one_unit, side_) + 1});
        }
    }
    std::vector<Rect> rects;
    std::map<std::pair<std::int64_t, std::int64_t>, std::size_t> lowest_with_sides;
    for (const Strip& strip : joined(std::move(strips))) {
        const auto [entry, added] = lowest_with_sides.try_emplace({strip.first, strip.end});
        if (!added && rects[entry->second].bottom() == side_ * strip.row) {
            rects[entry->second].height += side_;
        } else {
            entry->second = rects.size();
            rects.push_back({side_ * strip.first, side_ * strip.row, side_ * (strip.end - strip.first), side_});
        }
    }
    return rects;
}

std::size_t Coverage::bytes() const {
    // With room for the strips that `area` makes of each.
    constexpr std::size_t bytes_per_square = 320;
    return boxes_.size() * bytes_per_square;
}

}  // namespace foothold::solver
