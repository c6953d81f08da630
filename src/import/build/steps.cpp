#include "import/build/steps.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

#include "import/documents.hpp"
#include "level/level.hpp"

namespace foothold::importing {
namespace {

/// An edge that rises by more than this for each pixel across is a wall.
constexpr double steepest_slope = 2;
constexpr double negligible = 0.001;
constexpr std::size_t most_work = 8'000'000;

Rect transposed(const Rect& rect) { return {rect.y, rect.x, rect.height, rect.width}; }

void join_in_rows(std::vector<Rect>& rects) {
    const auto order = [](const Rect& rect) { return std::tuple(rect.y, rect.height, rect.x); };
    if (!std::ranges::is_sorted(rects, {}, order)) std::ranges::sort(rects, {}, order);
    std::vector<Rect> rows;
    for (const Rect& rect : rects) {
        if (!rows.empty() && rows.back().y == rect.y && rows.back().height == rect.height &&
            rect.x <= rows.back().right()) {
            rows.back() = hull(rows.back(), rect);
        } else {
            rows.push_back(rect);
        }
    }
    rects = std::move(rows);
}

void join_in_columns(std::vector<Rect>& rects) {
    std::ranges::transform(rects, rects.begin(), transposed);
    join_in_rows(rects);
    std::ranges::transform(rects, rects.begin(), transposed);
}

}  // namespace

Length to_length(double pixels) {
    if (!(std::abs(pixels) <= max_coordinate.to_double())) {
        throw ImportError("something lies beyond the limit of 10,000,000 px", 0);
    }
    return Length::thousandths(std::llround(pixels * 1000));
}

Point to_point(Vec point) { return {to_length(point.x), to_length(point.y)}; }

Rect to_rect(const Area& area) { return rect_between(to_point(area.position), to_point(area.position + area.size)); }

void Stepper::add(const Outline& outline, std::vector<Rect>& to) {
    if (is_upright_rectangle(outline)) {
        spend(1);
        const Rect box = to_rect(area_around(outline));
        if (box.width > Length{} && box.height > Length{}) to.push_back(box);
        return;
    }
    std::vector<Vec> points = outline.points;
    if (points.size() < 2) return;
    if (outline.filled) points.push_back(points.front());
    const std::vector<Point> corners = staircase(points);
    if (points.size() > 3 && points.front() == points.back()) {
        fill(corners, to);
    } else {
        trace(corners, to);
    }
}

std::vector<Point> Stepper::staircase(const std::vector<Vec>& points) {
    std::vector<Point> corners{to_point(points.front())};
    for (std::size_t at = 1; at < points.size(); ++at) {
        const Point end = to_point(points[at]);
        const Vec from = points[at - 1];
        const Vec edge = points[at] - from;
        const double across = std::abs(edge.x);
        const double down = std::abs(edge.y);
        const bool gentle = down <= across * steepest_slope;
        met_slope_ = met_slope_ || (gentle && down > negligible);
        const double wanted = gentle ? std::ceil(down / rise_ - negligible)
                                     : std::min(std::floor(down / tile_size_), std::ceil(across / rise_));
        const auto steps = static_cast<std::size_t>(std::max(wanted, 1.0));
        spend(steps);
        for (std::size_t step = 1; step <= steps; ++step) {
            const double share = 1.0 / static_cast<double>(steps);
            const Length riser = to_length(from.x + edge.x * (static_cast<double>(step) - 0.5) * share);
            corners.push_back({riser, corners.back().y});
            corners.push_back(
                {riser, step == steps ? end.y : to_length(from.y + edge.y * static_cast<double>(step) * share)});
        }
        corners.push_back(end);
    }
    return corners;
}

/// Sweeps downwards, filling between every other pair of the risers that it is crossing.
void Stepper::fill(const std::vector<Point>& corners, std::vector<Rect>& to) {
    std::vector<std::pair<Length, Length>> riser_ends;  // y, then x
    for (std::size_t at = 1; at < corners.size(); ++at) {
        if (corners[at].y == corners[at - 1].y) continue;
        riser_ends.emplace_back(corners[at - 1].y, corners[at].x);
        riser_ends.emplace_back(corners[at].y, corners[at].x);
    }
    std::ranges::sort(riser_ends);
    std::set<Length> crossed;
    Length top;
    for (const auto& [y, x] : riser_ends) {
        if (y > top) {
            spend(crossed.size());
            for (auto left = crossed.begin(); left != crossed.end(); std::advance(left, 2)) {
                to.push_back(rect_between({*left, top}, {*std::next(left), y}));
            }
        }
        top = y;
        if (crossed.erase(x) == 0) crossed.insert(x);
    }
}

void Stepper::trace(const std::vector<Point>& corners, std::vector<Rect>& to) const {
    const Length thickness = to_length(rise_ * 2);
    const Length half_wall = to_length(rise_ / 2);
    for (std::size_t at = 1; at < corners.size(); ++at) {
        const Rect move = hull(rect_at(corners[at - 1], {}), rect_at(corners[at], {}));
        if (move.width > Length{}) to.push_back({move.x, move.y, move.width, thickness});
        if (move.height > thickness) to.push_back({move.x - half_wall, move.y, half_wall * 2, move.height});
    }
}

void Stepper::spend(std::size_t work) {
    work_ += work;
    if (work_ > most_work) throw ImportError("the shapes take more than the limit of 2,000,000 blocks", 0);
}

bool touches(const SpatialIndex& index, const Rect& area) {
    bool any = false;
    index.for_each_overlapping(area, [&](std::size_t /*at*/, const Rect& /*box*/) { any = true; });
    return any;
}

std::vector<Rect> joined(std::vector<Rect> rects, Joining joining) {
    if (joining == Joining::columns_then_rows) join_in_columns(rects);
    join_in_rows(rects);
    if (joining == Joining::rows_then_columns) join_in_columns(rects);
    std::ranges::sort(rects, {}, [](const Rect& rect) { return transposed(rect); });
    return rects;
}

}  // namespace foothold::importing
