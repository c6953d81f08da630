#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace foothold {

/// A rectangle of equal cells, counted in cells.
struct CellRect {
    std::uint32_t column = 0;
    std::uint32_t row = 0;
    std::uint32_t columns = 1;
    std::uint32_t rows = 1;
    std::uint32_t value = 0;
};

/// Which of its equal neighbours a cell joins.
enum class Merging { none, sideways, both_ways };

/// Turns a grid, given a row at a time, into few rectangles: runs along a row, which grow downwards while the
/// next row has the very same run. Zero is an empty cell.
class CellMerger {
public:
    explicit CellMerger(std::function<Merging(std::uint32_t value)> merging) : merging_(std::move(merging)) {}

    /// Rows may differ in length.
    void add_row(std::span<const std::uint32_t> cells);
    [[nodiscard]] const std::vector<CellRect>& rects() const { return rects_; }

private:
    std::function<Merging(std::uint32_t value)> merging_;
    std::vector<CellRect> rects_;
    /// The rectangles that reach the last row and may grow, from left to right.
    std::vector<std::size_t> growing_;
    std::uint32_t row_ = 0;
};

}  // namespace foothold
