#include "import/build/cutter.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

#include "import/documents.hpp"
#include "level/level.hpp"

namespace foothold::importing {
namespace {

/// By how much an edge may rise for each pixel across. A slope has 1 at most, but one drawn by hand is seldom exact.
constexpr double steepest_slope = 1.15;
constexpr double steepest_stairs = 2;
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

bool is_within_limits(const Area& area) {
    const Vec far = area.position + area.size;
    return std::max({std::abs(area.position.x), std::abs(area.position.y), std::abs(far.x), std::abs(far.y)}) <=
           max_coordinate.to_double();
}

Point to_point(Vec point) { return {to_length(point.x), to_length(point.y)}; }

Rect to_rect(const Area& area) { return rect_between(to_point(area.position), to_point(area.position + area.size)); }

Area to_area(const Rect& box) {
    return {{box.x.to_double(), box.y.to_double()}, {box.width.to_double(), box.height.to_double()}};
}

void Cutter::add(const Outline& outline, Pieces& to) {
    const std::vector<Vec>& points = outline.points;
    if (outline.filled || (points.size() > 3 && points.front() == points.back())) return fill(points, to);
    for (std::size_t at = 1; at < points.size(); ++at) {
        const auto [left, right] = std::minmax(points[at - 1], points[at], [](Vec a, Vec b) { return a.x < b.x; });
        const Vec top{left.y, right.y};
        if (std::abs(right.y - left.y) <= (right.x - left.x) * steepest_stairs) {
            add_strip({left.x, right.x}, top, top + Vec{rise_, rise_} * 2, to);
        } else {
            const Vec half_wall{rise_ / 2, 0};
            fill({left - half_wall, left + half_wall, right + half_wall, right - half_wall}, to);
        }
    }
}

/// Between two neighbouring corners, every other pair of the edges that pass there holds a strip.
void Cutter::fill(const std::vector<Vec>& corners, Pieces& to) {
    std::set<double> xs;
    for (const Vec corner : corners) xs.insert(corner.x);
    spend(xs.size() * corners.size() / 8);
    for (auto left = xs.begin(), right = std::next(left); right != xs.end(); left = right++) {
        std::vector<Vec> edges;
        for (std::size_t at = 0; at < corners.size(); ++at) {
            const Vec from = corners[at];
            const Vec end = corners[(at + 1) % corners.size()];
            if (std::min(from.x, end.x) > *left || std::max(from.x, end.x) < *right) continue;
            const double gradient = (end.y - from.y) / (end.x - from.x);
            edges.push_back({from.y + (*left - from.x) * gradient, from.y + (*right - from.x) * gradient});
        }
        std::ranges::sort(edges, {}, [](Vec edge) { return edge.x + edge.y; });
        for (std::size_t at = 1; at < edges.size(); at += 2) add_strip({*left, *right}, edges[at - 1], edges[at], to);
    }
}

void Cutter::add_strip(Vec sides, Vec top, Vec bottom, Pieces& to) {
    const double width = sides.y - sides.x;
    const double climb = std::abs(top.y - top.x);
    if (width < negligible) return;
    const bool is_slope =
        to.may_slope && climb > negligible && climb <= width * steepest_slope && width <= max_slope_side.to_double();
    met_slope_ = met_slope_ || (climb > negligible && climb <= width * steepest_stairs);
    const auto steps_for = [&](double height, double step) {
        return height <= width * steepest_stairs ? std::ceil(height / step - negligible)
                                                 : std::min(std::floor(height / tile_size_), std::ceil(width / rise_));
    };
    const double steps = std::max({1.0, is_slope ? 0 : steps_for(climb, rise_),
                                   to.only_tops ? 0 : steps_for(std::abs(bottom.y - bottom.x), rise_ * 2)});
    spend(static_cast<std::size_t>(std::min(steps, 1e9)));
    for (int step = 0; step < steps; ++step) {
        const auto at = [&](Vec pair, double share) {
            return to_length(pair.x + (pair.y - pair.x) * (step + share) / steps);
        };
        Rect box = rect_between({at(sides, 0), at(top, 0.5)}, {at(sides, 1), at(bottom, 0.5)});
        const auto [high, low] = std::minmax({at(top, 0), at(top, 1)});
        if (box.width <= Length{}) continue;
        if (is_slope && high < low) {
            const Rect slope{box.x, high, box.width, std::min(low - high, box.width)};
            to.slopes.emplace_back(slope, top.y < top.x ? Side::right : Side::left);
            if (to.only_tops) continue;
            box = rect_between({box.x, slope.bottom()}, {box.right(), box.bottom()});
        }
        if (box.height > Length{}) to.boxes.push_back(box);
    }
}

void Cutter::spend(std::size_t work) {
    work_ += work;
    if (work_ > most_work) throw ImportError("the shapes take more than the limit of 2,000,000 blocks", 0);
}

std::vector<Rect> joined(std::vector<Rect> rects, Joining joining) {
    if (joining == Joining::columns_then_rows) join_in_columns(rects);
    join_in_rows(rects);
    if (joining == Joining::rows_then_columns) join_in_columns(rects);
    std::ranges::sort(rects, {}, [](const Rect& rect) { return transposed(rect); });
    return rects;
}

}  // namespace foothold::importing
