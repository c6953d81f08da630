#pragma once

#include <set>

#include "geometry/spatial_index.hpp"
#include "import/outline.hpp"
#include "import/source_map.hpp"
#include "level/parts.hpp"

namespace foothold::importing {

/// Rounds to three decimals, as a level file would. Throws `ImportError` beyond the limit of a level's size.
Length to_length(double pixels);
bool is_within_limits(const Area& area);
Point to_point(Vec point);
/// Rounds the edges and not the size, so that areas which abut still do.
Rect to_rect(const Area& area);
Area to_area(const Rect& box);

/// What outlines are cut into.
struct Pieces {
    std::vector<Rect> boxes{};
    std::vector<std::pair<Rect, Side>> slopes{};
    /// Neither a trigger nor a block that changes can have a slope.
    bool may_slope = false;
    /// Whether only the top matters, as for a one-way block.
    bool only_tops = false;
};

/// Cuts any outline into upright strips, each a rectangle with at most a slope on top. A top that is too steep for a
/// slope becomes steps: low enough to walk up if it rises by up to 2 in 1, and otherwise too tall for that.
class Cutter {
public:
    explicit Cutter(double tile_size) : tile_size_(tile_size), rise_(tile_size / 8) {}

    /// A line becomes thin blocks whose tops follow it. Throws `ImportError` if a map takes too many.
    void add(const Outline& outline, Pieces& to);

    [[nodiscard]] bool met_slope() const { return met_slope_; }

private:
    void fill(const std::vector<Vec>& corners, Pieces& to);
    /// Each is a pair, for the left and the right side.
    void add_strip(Vec sides, Vec top, Vec bottom, Pieces& to);
    void spend(std::size_t work);

    double tile_size_;
    double rise_;
    bool met_slope_ = false;
    std::size_t work_ = 0;
};

enum class Joining { in_rows, rows_then_columns, columns_then_rows };

/// Joins rectangles that touch or overlap and together make a rectangle. Unlike `CellMerger` it needs no grid, so it
/// serves for tile shapes, layers with offsets and chunks far apart. The result is sorted from the top.
std::vector<Rect> joined(std::vector<Rect> rects, Joining joining);

/// What a tile with no shapes of its own fills: its cell or, if its picture spans several cells, all of those.
Area area_filled_by(const Layer& layer, const Cell& cell, const Tile& tile);

/// Whether a tile with no shapes of its own is a slope, by a `slope` property or by its name or class.
bool is_slope(const Tile& tile);

/// Works out the shapes of the slope tiles on one layer.
class SlopeFinder {
public:
    explicit SlopeFinder(const Layer& layer) : layer_(layer) {}

    /// By the two heights in its `slope`, left then right; failing that, rising towards the neighbour that it has.
    [[nodiscard]] Outline outline_of(const Cell& cell, const Tile& tile);

private:
    bool has_neighbour(const Cell& cell, Vec direction);

    const Layer& layer_;
    /// Made when first needed.
    std::set<std::pair<double, double>> filled_;
};

}  // namespace foothold::importing
