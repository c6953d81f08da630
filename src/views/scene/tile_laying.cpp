#include <algorithm>

#include "views/scene/terrain_tiler.hpp"

// Autotiling without a grid. Each solid pixel knows how far the air is in the four directions. Air within a tile's
// length chooses the tile of that edge, and the distance is the pixel's place in that tile. So the top tile also
// follows a slope of any angle, column by column.

namespace foothold {
namespace {

using Cell = TerrainMask::Cell;

/// For one solid pixel, how many solid ones lie between it and the air.
struct Clearance {
    std::uint8_t up = 0;
    std::uint8_t down = 0;
    std::uint8_t left = 0;
    std::uint8_t right = 0;
};

/// A pixel of the four inner corners, and how far it is from the corner itself.
struct CornerPixel {
    PixelPoint at;
    int distance = 1 << 20;
};

class TileLayer {
public:
    TileLayer(const TerrainMask& mask, PixelPoint origin, const Tiles& tiles, int side)
        : mask_(mask),
          tiles_(tiles),
          side_(side),
          inner_{mask.margin(), mask.margin(), TerrainMask::inner_size, TerrainMask::inner_size},
          clearances_(mask.index(0, mask.size())),
          corners_(clearances_.size(), {mask.margin() - origin.x, mask.margin() - origin.y}) {
        for (int line = 0; line < mask.size(); ++line) {
            measure({line, 0}, {0, 1}, &Clearance::up);
            measure({line, mask.size() - 1}, {0, -1}, &Clearance::down);
        }
        for (int y = inner_.y; y < inner_.bottom(); ++y) {
            measure({0, y}, {1, 0}, &Clearance::left);
            measure({mask.size() - 1, y}, {-1, 0}, &Clearance::right);
        }
        for (const TerrainMask::Shape& shape : mask.shapes()) count_tiles_from(shape);
    }

    [[nodiscard]] Image paint() const {
        Image image(inner_.width, inner_.height);
        for (int y = inner_.y; y < inner_.bottom(); ++y) {
            const std::vector<CornerPixel> corners = inner_corners_along(y);
            for (int x = inner_.x; x < inner_.right(); ++x) {
                if (mask_.solid(x, y))
                    image.at(x - inner_.x, y - inner_.y) = pixel(x, y, corners[static_cast<std::size_t>(x)]);
            }
        }
        for (const TerrainMask::Shape& shape : mask_.shapes()) {
            if (shape.rises != 0) lay_slope(shape, image);
        }
        return image;
    }

private:
    static constexpr int far = 255;
    /// A lower step than this is part of a slope, and has no corner.
    static constexpr int least_step = 3;

    [[nodiscard]] const Clearance& at(int x, int y) const { return clearances_[mask_.index(x, y)]; }
    [[nodiscard]] bool has(TileGroup group) const { return tiles_[group].image.width() > 0; }

    /// The air over a ramp is no side of the ground, and that over a cliff is no top.
    void measure(PixelPoint from, PixelPoint step, std::uint8_t Clearance::* way) {
        const Cell no_edge = step.x != 0 ? Cell::over_ramp : Cell::over_cliff;
        int run = far;
        for (int count = 0, x = from.x, y = from.y; count < mask_.size(); ++count, x += step.x, y += step.y) {
            if (!mask_.solid(x, y)) {
                run = mask_.at(x, y) == no_edge && step.y >= 0 ? far : 0;
                continue;
            }
            // The foot of a ramp is no side either.
            if (run == 0 && step.x != 0 && mask_.at(x, y - 1) == Cell::over_ramp) run = far;
            clearances_[mask_.index(x, y)].*way = static_cast<std::uint8_t>(run);
            run = std::min(run + 1, far);
        }
    }

    /// Tiles start at a block's own corner, so they are whole wherever it lies. Smaller blocks share the level's grid.
    void count_tiles_from(const TerrainMask::Shape& shape) {
        const PixelRect covered = common_part(shape.box, inner_);
        for (int y = covered.y; y < covered.bottom(); ++y) {
            for (int x = covered.x; x < covered.right(); ++x) {
                PixelPoint& corner = corners_[mask_.index(x, y)];
                if (shape.box.width >= side_) corner.x = shape.corner.x;
                if (shape.box.height >= side_) corner.y = shape.corner.y;
            }
        }
    }

    /// Whether a floor or a ceiling that is near at `x` meets a wall one `step` further.
    [[nodiscard]] bool meets_wall(int x, int y, int step, std::uint8_t Clearance::* way) const {
        const int depth = at(x, y).*way;
        return mask_.solid(x, y) && depth < side_ && at(x + step, y).*way >= depth + least_step;
    }

    [[nodiscard]] std::vector<CornerPixel> inner_corners_along(int y) const {
        std::vector<CornerPixel> row(static_cast<std::size_t>(mask_.size()));
        const auto spread = [&](int x, int step, int depth, int tile_y) {
            for (int away = 0, to = x + step; away < side_ && to >= 0 && to < mask_.size(); ++away, to += step) {
                CornerPixel& nearest = row[static_cast<std::size_t>(to)];
                if (away + depth < nearest.distance)
                    nearest = {{step > 0 ? side_ + away : side_ - 1 - away, tile_y}, away + depth};
            }
        };
        for (int x = 1; has(TileGroup::inner) && x < mask_.size() - 1; ++x) {
            for (const int step : {-1, 1}) {
                const Clearance& here = at(x, y);
                if (meets_wall(x, y, step, &Clearance::up)) spread(x, step, here.up, side_ + here.up);
                if (meets_wall(x, y, step, &Clearance::down)) spread(x, step, here.down, side_ - 1 - here.down);
            }
        }
        return row;
    }

    /// `x` and `y` are in pixels of the mask, which from far away are coarser than those of the tiles.
    [[nodiscard]] std::uint32_t sample(const Image& image, int x, int y) const {
        const auto fine = [&](int coarse, int length) {
            return std::min((2 * coarse + 1) * tiles_.sheet->tile / (2 * side_), length - 1);
        };
        return image.at(fine(x, image.width()), fine(y, image.height()));
    }

    [[nodiscard]] std::uint32_t pixel(int x, int y, const CornerPixel& inner_corner) const {
        const auto [up, down, left, right] = at(x, y);
        const PixelPoint corner = corners_[mask_.index(x, y)];
        // The top wins over the bottom, as it is what the player reads. The two sides share alike.
        int row = side_ + wrapped(y - corner.y, side_);
        if (down < side_) row = 3 * side_ - 1 - down;
        if (up < side_) row = up;
        int column = side_ + wrapped(x - corner.x, side_);
        if (right < side_) column = 3 * side_ - 1 - right;
        if (left < side_ && left <= right) column = left;

        const auto from = [&](TileGroup group, int across, int along) {
            return sample(tiles_[group].image, across, along);
        };
        const bool is_low = up + down < side_;
        const bool is_narrow = left + right < side_;
        const int low_row = up <= down ? up : side_ - 1 - down;
        if (is_low && is_narrow && has(TileGroup::single)) return from(TileGroup::single, column % side_, low_row);
        if (is_low && has(TileGroup::ledge)) return from(TileGroup::ledge, column, low_row);
        if (is_narrow && has(TileGroup::pillar)) return from(TileGroup::pillar, column % side_, row);
        if (std::min({up, down, left, right}) >= side_ && inner_corner.distance < CornerPixel{}.distance)
            return from(TileGroup::inner, inner_corner.at.x, inner_corner.at.y);
        return from(TileGroup::block, column, row);
    }

    /// The sheet's own slope of the same angle is best, and the one that rises the other way is mirrored.
    [[nodiscard]] std::optional<std::size_t> slope_tiles_for(const TerrainMask::Shape& slope) const {
        std::optional<std::size_t> found;
        const std::vector<SlopeTiles>& all = tiles_.sheet->slopes;
        for (std::size_t index = 0; index < all.size(); ++index) {
            const double height = 1.0 * slope.box.width * all[index].rise / all[index].area.width;
            const bool is_same_way = (all[index].high_side == Side::right) == (slope.rises > 0);
            if (std::abs(height - slope.box.height) < 1 && (!found || is_same_way)) found = index;
        }
        return found;
    }

    void lay_slope(const TerrainMask::Shape& slope, Image& image) const {
        const std::optional<std::size_t> index = slope_tiles_for(slope);
        if (!index) return;
        const SlopeTiles& drawn = tiles_.sheet->slopes[*index];
        const auto coarse = [&](int length) { return std::max(1, length * side_ / tiles_.sheet->tile); };
        const int width = coarse(drawn.area.width);
        const int rise = coarse(drawn.rise);
        for (int x = std::max(slope.box.x, inner_.x); x < std::min(slope.box.right(), inner_.right()); ++x) {
            const int from_foot = slope.rises > 0 ? x - slope.box.x : slope.box.right() - 1 - x;
            const int column = drawn.high_side == Side::right ? from_foot % width : width - 1 - from_foot % width;
            const int top = slope.box.bottom() - (from_foot / width + 1) * rise;
            for (int y = std::max(top, inner_.y); y < std::min(top + coarse(drawn.area.height), inner_.bottom()); ++y) {
                if (y < top + rise || mask_.solid(x, y))
                    image.at(x - inner_.x, y - inner_.y) = sample(tiles_.slopes[*index], column, y - top);
            }
        }
    }

    const TerrainMask& mask_;
    const Tiles& tiles_;
    int side_;
    PixelRect inner_;
    std::vector<Clearance> clearances_;
    /// For each pixel, a place where one of its block's tiles starts.
    std::vector<PixelPoint> corners_;
};

}  // namespace

Image lay_tiles(const TerrainMask& mask, PixelPoint origin, const Tiles& tiles, int side) {
    return TileLayer(mask, origin, tiles, side).paint();
}

}  // namespace foothold
