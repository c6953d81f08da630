#pragma once

#include <cstddef>
#include <vector>

#include "geometry/rect.hpp"
#include "sim/world.hpp"
#include "solver/state/budget.hpp"

namespace foothold::solver {

/// Columns or rows, from `first` up to but not including `end`.
struct Span {
    std::size_t first = 0;
    std::size_t end = 0;

    [[nodiscard]] std::size_t size() const { return end > first ? end - first : 0; }
    [[nodiscard]] bool has(std::size_t at) const { return first <= at && at < end; }
};

/// One axis, cut into bands of unequal width.
class Bands {
public:
    Bands() = default;
    explicit Bands(std::vector<Length> cuts);

    [[nodiscard]] std::size_t count() const { return widths_.size(); }
    /// The nearest, for a place outside them all.
    [[nodiscard]] std::size_t band_at(Length place) const;
    [[nodiscard]] Span touching(Length low, Length high) const;
    [[nodiscard]] Span within(Length low, Length high) const;
    [[nodiscard]] Length middle(std::size_t band) const { return (cuts_[band] + cuts_[band + 1]) / 2; }
    [[nodiscard]] Length width(std::size_t band) const { return cuts_[band + 1] - cuts_[band]; }
    [[nodiscard]] float width_px(std::size_t band) const { return widths_[band]; }
    /// From the middle of one band to the middle of its neighbour.
    [[nodiscard]] float stride_px(std::size_t from, std::size_t to) const { return (widths_[from] + widths_[to]) / 2; }

private:
    std::vector<Length> cuts_;
    std::vector<float> widths_;
};

struct Patch {
    Span columns;
    Span rows;

    [[nodiscard]] std::size_t size() const { return columns.size() * rows.size(); }
};

/// The player's positions, cut into cells wherever something begins or ends.
///
/// So it fits any size of tile, an exact gap keeps a cell of its own, and empty space costs next to nothing.
/// A level with more edges than the grid can hold loses some of them, which only blurs the estimates.
class Grid {
public:
    Grid(const World& world, Point start, const SolveOptions& options, Budget& budget);

    [[nodiscard]] const Bands& columns() const { return columns_; }
    [[nodiscard]] const Bands& rows() const { return rows_; }
    [[nodiscard]] std::size_t size() const { return columns_.count() * rows_.count(); }
    [[nodiscard]] std::size_t cell(std::size_t column, std::size_t row) const {
        return row * columns_.count() + column;
    }

    [[nodiscard]] Patch everything() const { return {{0, columns_.count()}, {0, rows_.count()}}; }
    [[nodiscard]] Patch touching(const Rect& area) const {
        return {columns_.touching(area.x, area.right()), rows_.touching(area.y, area.bottom())};
    }
    [[nodiscard]] Patch within(const Rect& area) const {
        return {columns_.within(area.x, area.right()), rows_.within(area.y, area.bottom())};
    }

    template <typename Visit>
    void for_each_cell(const Patch& patch, const Visit& visit) const {
        for (std::size_t row = patch.rows.first; row < patch.rows.end; ++row) {
            for (std::size_t column = patch.columns.first; column < patch.columns.end; ++column) {
                visit(cell(column, row));
            }
        }
    }

private:
    Bands columns_;
    Bands rows_;
};

}  // namespace foothold::solver
