#include <algorithm>
#include <optional>

#include "level/wide_math.hpp"
#include "sim/world.hpp"

// The ground that a walker patrols among slopes, as a line from corner to corner.

namespace foothold {
namespace {

Length height_at(Point from, Point to, Length x) {
    if (from.x == to.x) return std::min(from.y, to.y);
    const Length run = std::clamp(to.x > from.x ? x - from.x : from.x - x, Length{}, abs(to.x - from.x));
    return part_way(from, to, run.units(), abs(to.x - from.x).units()).y;
}

class Trail {
public:
    Trail(const World& world, Size size, int direction) : world_(world), size_(size), direction_(direction) {}

    /// The far end of a gentle slope that leads on from `toes`, up or down.
    [[nodiscard]] std::optional<Point> slope_from(Point toes, bool uphill) const {
        std::optional<Point> end;
        for_each_gentle_slope(padded(rect_at(toes, {}), touching_distance), uphill, [&](const Obstacle& slope) {
            const Point far{direction_ > 0 ? slope.box.right() : slope.box.x,
                            uphill ? slope.box.y : slope.box.bottom()};
            const bool passes_toes = abs(slope.met_by<Axis::y>(rect_at(toes, {})).y - toes.y) <= collision_offset;
            if (passes_toes && ahead(toes, far.x) > Length{} && (!end || far < *end)) end = far;
        });
        return end;
    }

    /// Less than `reach` if a slope comes up through the floor first.
    [[nodiscard]] Length before_uphill(Point toes, Length reach) const {
        const Rect feet = rect_at(toes, {});
        for_each_gentle_slope(
            padded(hull(feet, moved_along<Axis::x>(feet, reach * direction_)), touching_distance), true,
            [&](const Obstacle& slope) {
                const Length gap = gap_ahead<Axis::x>(feet, slope.met_by<Axis::x>(feet), direction_);
                if (slope.box.y < toes.y && slope.box.bottom() + collision_offset >= toes.y && gap > Length{})
                    reach = std::min(reach, gap);
            });
        return reach;
    }

    /// How far along a slope it gets: to a wall, or down to a floor that covers the slope's foot.
    [[nodiscard]] Point end_of_walk(Point from, Point to) const {
        Length reach = ahead(from, to.x);
        const Rect line = hull(rect_at(from, {}), rect_at(to, {}));
        const auto meet = [&](const Rect& block, bool solid) {
            const Length near = std::max(ahead(from, direction_ > 0 ? block.x : block.right()), Length{});
            const Length far = std::min(ahead(from, direction_ > 0 ? block.right() : block.x), ahead(from, to.x));
            const Length near_ground = height_at(from, to, from.x + near * direction_);
            const Length far_ground = height_at(from, to, from.x + far * direction_);
            if (near_ground <= block.y && block.y < far_ground) {
                reach = std::min(
                    reach, Length::from_units(multiply_divide(ahead(from, to.x).units(), (block.y - from.y).units(),
                                                              (to.y - from.y).units())
                                                  .quotient));
            } else if (solid && block.y + collision_offset < near_ground &&
                       block.bottom() > std::min(near_ground, far_ground) - size_.height) {
                reach = std::min(reach, near);
            }
        };
        const Level& level = world_.level();
        const Rect band = hull(line, moved_along<Axis::y>(line, -size_.height));
        for (const Obstacle& wall : world_.side_walls()) {
            if (overlaps(wall.box, band)) meet(wall.box, true);
        }
        world_.block_index().for_each_overlapping(
            band, [&](std::size_t at, const Rect& box) { meet(box, level.blocks[at].type == BlockType::solid); });
        world_.live_block_index().for_each_overlapping(band, [&](std::size_t at, const Rect& box) {
            const LiveBlock& block = level.live_blocks[at];
            if (block.link.active && !block.moves()) meet(box, block.type == BlockType::solid);
        });
        return {from.x + reach * direction_, height_at(from, to, from.x + reach * direction_)};
    }

    [[nodiscard]] Length ahead(Point from, Length x) const { return (x - from.x) * direction_; }

private:
    template <typename Visit>
    void for_each_gentle_slope(const Rect& area, bool uphill, const Visit& visit) const {
        world_.slope_index().for_each_overlapping(area, [&](std::size_t at, const Rect& box) {
            if (box.height <= box.width && (world_.slope(at).rises == direction_) == uphill) visit(world_.slope(at));
        });
    }

    const World& world_;
    Size size_;
    int direction_;
};

}  // namespace

void follow_hills(const World& world, Point toes, Size size, int direction, Length most,
                  const std::function<Length(const Rect&)>& flat_ahead, std::vector<Point>& corners) {
    const Trail trail(world, size, direction);
    for (const Point start = toes; trail.ahead(start, toes.x) < most; corners.push_back(toes)) {
        const Point from = toes;
        // What was worked out along a diagonal may be a hair off the floor that it meets.
        const Length floor = Length::rounded(from.y.to_double());
        const Length flat =
            flat_ahead({direction > 0 ? from.x - size.width : from.x, floor - size.height, size.width, size.height});
        std::optional<Point> end = trail.slope_from(from, true);
        if (!end && flat == Length{}) end = trail.slope_from(from, false);
        toes =
            end ? trail.end_of_walk(from, *end) : Point{from.x + trail.before_uphill(from, flat) * direction, from.y};
        if (toes.x == from.x) return;
    }
}

Length top_of_hills(const Path& hills, const Rect& box) {
    const std::vector<Point>& corners = hills.stops();
    if (corners.size() == 1) return corners.front().y;
    auto to = std::ranges::lower_bound(corners.begin() + 1, corners.end() - 1, box.x, {}, &Point::x);
    Length top = height_at(*(to - 1), *to, box.x);
    for (; to->x < box.right() && to + 1 != corners.end(); ++to) top = std::min(top, to->y);
    return std::min(top, height_at(*(to - 1), *to, box.right()));
}

}  // namespace foothold
