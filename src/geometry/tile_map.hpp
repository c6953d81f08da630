#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

#include "sweep.hpp"

namespace foothold {

/// Blocks on a grid whose top-left corner is at 0, 0. It needs no index, as a position says which cells to look at.
/// All outside the grid is empty.
class TileMap {
public:
    /// Each has the character that stands for it in rows of text. A slope is named after the side that it rises to.
    enum class Tile : char { empty = '.', solid = '#', one_way = '-', slope_left = '\\', slope_right = '/' };

    TileMap() = default;

    /// Makes an empty grid. Throws `std::invalid_argument` unless the cell has a size.
    TileMap(Size cell, int columns, int rows)
        : cell_(cell),
          columns_(std::max(columns, 0)),
          rows_(std::max(rows, 0)),
          tiles_(index_of(0, rows_), Tile::empty) {
        if (cell.width <= Length{} || cell.height <= Length{}) throw std::invalid_argument("a tile needs a size");
    }

    /// Reads a character for each cell. One that stands for no tile is empty, and so can mark something of your own.
    TileMap(Size cell, const std::vector<std::string>& rows)
        : TileMap(cell, longest_of(rows), static_cast<int>(rows.size())) {
        for (std::size_t row = 0; row < rows.size(); ++row) {
            for (std::size_t column = 0; column < rows[row].size(); ++column) {
                for (const Tile tile : {Tile::solid, Tile::one_way, Tile::slope_left, Tile::slope_right}) {
                    if (rows[row][column] == static_cast<char>(tile))
                        set(static_cast<int>(column), static_cast<int>(row), tile);
                }
            }
        }
    }

    [[nodiscard]] Size cell() const { return cell_; }
    [[nodiscard]] int columns() const { return columns_; }
    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] Tile at(int column, int row) const {
        return has(column, row) ? tiles_[index_of(column, row)] : Tile::empty;
    }

    /// Throws `std::out_of_range` for a cell outside the grid.
    void set(int column, int row, Tile tile) {
        if (!has(column, row)) throw std::out_of_range("that cell is outside the tile map");
        tiles_[index_of(column, row)] = tile;
    }

    /// Calls `visit(obstacle)` for each tile that overlaps `area`.
    template <typename Visit>
    void for_each_block(const Rect& area, const Visit& visit) const {
        const auto [left, right] = cells_between(area.x, area.right(), cell_.width, columns_);
        const auto [top, bottom] = cells_between(area.y, area.bottom(), cell_.height, rows_);
        for (int row = top; row < bottom; ++row) {
            for (int column = left; column < right; ++column) {
                const Tile tile = tiles_[index_of(column, row)];
                if (tile == Tile::empty) continue;
                const int rises = tile == Tile::slope_left ? -1 : tile == Tile::slope_right ? 1 : 0;
                visit(Obstacle{.box = rect_at({cell_.width * column, cell_.height * row}, cell_),
                               .one_way = tile == Tile::one_way,
                               .rises = static_cast<std::int8_t>(rises)});
            }
        }
    }

private:
    struct Cells {
        int first;
        int end;
    };

    static Cells cells_between(Length from, Length to, Length side, int count) {
        const auto within = [&](std::int64_t cell) {
            return static_cast<int>(std::clamp<std::int64_t>(cell, 0, count));
        };
        if (count == 0) return {0, 0};
        return {within(from.units() / side.units()), within((to + side - one_unit).units() / side.units())};
    }

    static int longest_of(const std::vector<std::string>& rows) {
        std::size_t longest = 0;
        for (const std::string& row : rows) longest = std::max(longest, row.size());
        return static_cast<int>(longest);
    }

    [[nodiscard]] bool has(int column, int row) const {
        return column >= 0 && column < columns_ && row >= 0 && row < rows_;
    }
    [[nodiscard]] std::size_t index_of(int column, int row) const {
        return static_cast<std::size_t>(row) * static_cast<std::size_t>(columns_) + static_cast<std::size_t>(column);
    }

    Size cell_;
    int columns_ = 0;
    int rows_ = 0;
    std::vector<Tile> tiles_;
};

}  // namespace foothold
