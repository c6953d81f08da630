#pragma once

#include <ranges>

#include "solver/state/positions.hpp"
#include "solver/state/problem.hpp"

namespace foothold::solver {

/// Columns or rows, from `first` up to but not including `end`.
struct Span {
    std::size_t first = 0;
    std::size_t end = 0;

    [[nodiscard]] std::size_t size() const { return end > first ? end - first : 0; }
    [[nodiscard]] bool has(std::size_t at) const { return first <= at && at < end; }
};

/// One axis, cut into bands of unequal width.
struct Bands {
    std::vector<Length> cuts;

    [[nodiscard]] std::size_t count() const { return cuts.size() - 1; }
    [[nodiscard]] Length width(std::size_t band) const { return cuts[band + 1] - cuts[band]; }
    /// Returns the way from the middle of one band to the middle of its neighbour.
    [[nodiscard]] float stride_px(std::size_t from, std::size_t to) const {
        return pixels(width(from) + width(to)) / 2;
    }
    /// A place outside them all gets the nearest.
    [[nodiscard]] std::size_t band_at(Length place) const {
        return static_cast<std::size_t>(std::upper_bound(cuts.begin() + 1, cuts.end() - 1, place) - cuts.begin()) - 1;
    }
    [[nodiscard]] Span touching(Length low, Length high) const { return {band_at(low), band_at(high - one_unit) + 1}; }
    [[nodiscard]] Span within(Length low, Length high) const {
        const Span all = touching(low, high);
        return {all.first + (cuts[all.first] < low ? 1 : 0), all.end - (cuts[all.end] > high ? 1 : 0)};
    }
};

struct Patch {
    Span columns;
    Span rows;

    [[nodiscard]] std::size_t size() const { return columns.size() * rows.size(); }
};

/// The player's positions, cut into cells wherever something begins or ends. Cells are numbered row by row.
///
/// So it fits any size of tile, an exact gap keeps a cell of its own, and empty space costs next to nothing.
/// A level with more edges than the grid can hold loses some of them, which blurs the estimates and the proof.
struct Grid {
    explicit Grid(Problem& problem);

    Bands columns;
    Bands rows;

    [[nodiscard]] std::size_t size() const { return columns.count() * rows.count(); }
    [[nodiscard]] std::size_t cell(std::size_t column, std::size_t row) const { return row * columns.count() + column; }
    [[nodiscard]] std::size_t cell_at(Point at) const { return cell(columns.band_at(at.x), rows.band_at(at.y)); }
    [[nodiscard]] Rect box_of(std::size_t cell) const {
        const std::size_t column = cell % columns.count();
        const std::size_t row = cell / columns.count();
        return {columns.cuts[column], rows.cuts[row], columns.width(column), rows.width(row)};
    }
    /// It goes on below the level, since the player moves on for the rest of the tick that falls out.
    [[nodiscard]] Rect extent() const {
        return rect_between(box_of(0).position(), {columns.cuts.back(), max_coordinate * 2});
    }

    [[nodiscard]] Patch touching(const Rect& area) const {
        return {columns.touching(area.x, area.right()), rows.touching(area.y, area.bottom())};
    }
    [[nodiscard]] Patch within(const Rect& area) const {
        return {columns.within(area.x, area.right()), rows.within(area.y, area.bottom())};
    }
    [[nodiscard]] auto cells(const Patch& patch) const {
        return std::views::iota(std::size_t{0}, patch.size()) | std::views::transform([this, patch](std::size_t at) {
                   return cell(patch.columns.first + at % patch.columns.size(),
                               patch.rows.first + at / patch.columns.size());
               });
    }
    [[nodiscard]] auto cells(const Rect& area) const { return cells(touching(area)); }
};

}  // namespace foothold::solver
