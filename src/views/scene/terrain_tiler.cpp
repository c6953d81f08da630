#include "views/scene/terrain_tiler.hpp"

#include <algorithm>
#include <array>

namespace foothold {
namespace {

/// How deep the frame's edges reach.
constexpr int rim = 8;
/// The deep texture is dithered in between these depths.
constexpr int shallow = 11;
constexpr int deep = 21;
constexpr std::array<int, 16> bayer_matrix{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};

/// For one solid pixel, how many solid ones lie between it and the air.
struct Depth {
    std::uint8_t up = 0;
    std::uint8_t down = 0;
    std::uint8_t left = 0;
    std::uint8_t right = 0;
    /// In any direction, in half pixels; 0 for air.
    std::uint8_t nearest = 0;
};

class DepthMap {
public:
    explicit DepthMap(const TerrainMask& mask) : mask_(mask), depths_(mask.index(0, mask.size())) {
        for (int y = 0; y < mask_.size(); ++y) {
            for (int x = 0; x < mask_.size(); ++x) {
                depths_[mask_.index(x, y)] = first_depths.at(static_cast<std::size_t>(mask.at(x, y)));
            }
        }
        spread(1, &Depth::up, &Depth::left);
        spread(-1, &Depth::down, &Depth::right);
    }

    [[nodiscard]] const Depth& at(int x, int y) const { return depths_[mask_.index(x, y)]; }

private:
    static constexpr std::uint8_t far = 100;
    /// For each `Cell`. The air over a ramp is no side of the ground, and that over a cliff is no top.
    static constexpr std::array first_depths{Depth{}, Depth{far, far, far, far, far}, Depth{.left = far, .right = far},
                                             Depth{.up = far}, Depth{far, far, far, far, 0}};

    /// One pass of a chamfer distance transform, from the top-left or from the bottom-right.
    void spread(int step, std::uint8_t Depth::* vertical, std::uint8_t Depth::* horizontal) {
        const int first = step > 0 ? 1 : mask_.size() - 2;
        for (int y = first; y > 0 && y < mask_.size() - 1; y += step) {
            for (int x = first; x > 0 && x < mask_.size() - 1; x += step) {
                Depth& here = depths_[mask_.index(x, y)];
                if (here.nearest == 0) continue;
                const auto one_more = [](const Depth& from, std::uint8_t Depth::* way) {
                    return static_cast<std::uint8_t>(from.nearest == 0 ? from.*way : std::min<int>(from.*way + 1, far));
                };
                here.*vertical = one_more(at(x, y - step), vertical);
                here.*horizontal = one_more(at(x - step, y), horizontal);
                const int straight = std::min(at(x, y - step).nearest, at(x - step, y).nearest) + 2;
                const int diagonal = std::min(at(x - 1, y - step).nearest, at(x + 1, y - step).nearest) + 3;
                here.nearest = static_cast<std::uint8_t>(std::min<int>({here.nearest, straight, diagonal}));
            }
        }
    }

    const TerrainMask& mask_;
    std::vector<Depth> depths_;
};

class Tiler {
public:
    Tiler(const TerrainMask& mask, const SpriteSheet& sheet)
        : depths_(mask),
          fill_(sheet["terrain_fill"].texture.image),
          deep_(sheet["terrain_deep"].texture.image),
          frame_(sheet["terrain_frame"].texture.image),
          inner_(sheet["terrain_inner"].texture.image) {}

    /// `place` is the same pixel as `x`, `y`, counted from the level's origin.
    [[nodiscard]] std::uint32_t pixel(int x, int y, PixelPoint place) const {
        const Depth& depth = depths_.at(x, y);
        if (depth.nearest == 0) return 0;
        const bool near_edge = std::min({depth.up, depth.down, depth.left, depth.right}) < rim;
        const std::uint32_t overlay = near_edge ? edge_pixel(depth, place) : inner_corner_pixel(x, y);
        if (overlay == cut_away) return 0;
        if (!is_transparent(overlay)) return overlay;

        const int threshold = bayer_matrix.at(static_cast<std::size_t>(wrapped(place.y, 4) * 4) +
                                              static_cast<std::size_t>(wrapped(place.x, 4)));
        const Image& texture = (depth.nearest / 2 - shallow) * 16 > threshold * (deep - shallow) ? deep_ : fill_;
        return texture.at(wrapped(place.x, texture.width()), wrapped(place.y, texture.height()));
    }

private:
    [[nodiscard]] std::uint32_t edge_pixel(const Depth& depth, PixelPoint place) const {
        const auto across_frame = [](int from_start, int from_end, int position, int length) {
            if (from_start < rim && from_start <= from_end) return from_start;
            return from_end < rim ? length - 1 - from_end : rim + wrapped(position, length - rim * 2);
        };
        // On a thin ledge the top gets more than half, as it is what the player reads.
        const int down = depth.up < rim && depth.down > 1 ? std::max<int>(depth.down, rim) : depth.down;
        return frame_.at(across_frame(depth.left, depth.right, place.x, frame_.width()),
                         across_frame(depth.up, down, place.y, frame_.height()));
    }

    /// Where the air is near only diagonally.
    [[nodiscard]] std::uint32_t inner_corner_pixel(int x, int y) const {
        if (depths_.at(x, y).nearest > rim * 3) return 0;
        for (int reach = 1; reach <= rim; ++reach) {
            for (const int side : {-1, 1}) {
                const Depth& beside = depths_.at(x + reach * side, y);
                const int column = side < 0 ? rim - 1 + reach : rim - reach;
                if (beside.nearest == 0) continue;
                if (beside.up < rim) return inner_.at(column, rim + beside.up);
                if (beside.down < rim) return inner_.at(column, rim - 1 - beside.down);
            }
        }
        return 0;
    }

    DepthMap depths_;
    const Image& fill_;
    const Image& deep_;
    const Image& frame_;
    const Image& inner_;
};

}  // namespace

void TerrainMask::fill(const PixelRect& rect) {
    const int left = std::max(rect.x, 0);
    const int width = std::min(rect.right(), size_) - left;
    for (int y = std::max(rect.y, 0); y < std::min(rect.bottom(), size_) && width > 0; ++y) {
        std::fill_n(&cells_[index(left, y)], width, Cell::solid);
        empty_ = false;
    }
}

void TerrainMask::add_block(const PixelRect& box, PixelPoint corner) {
    fill(box);
    shapes_.push_back({box, corner});
}

void TerrainMask::add_slope(const PixelRect& box, int rises, bool is_cliff) {
    for (int x = std::max(box.x, 0); x < std::min(box.right(), size_); ++x) {
        const double from_foot = rises > 0 ? x + 0.5 - box.x : box.right() - x - 0.5;
        const auto height = static_cast<int>(std::lround(from_foot * box.height / box.width));
        fill({x, box.bottom() - height, 1, height});
        const int above = box.bottom() - height - 1;
        if (above >= 0 && above < size_ && !solid(x, above))
            cells_[index(x, above)] = is_cliff ? Cell::over_cliff : Cell::over_ramp;
    }
    shapes_.push_back({box, {box.x, box.y}, rises});
}

void TerrainMask::flood(const PixelRect& rect) {
    const PixelRect wet = common_part(rect, {0, 0, size_, size_});
    for (int y = wet.y; y < wet.bottom(); ++y) {
        for (int x = wet.x; x < wet.right(); ++x) {
            if (!solid(x, y)) cells_[index(x, y)] = Cell::liquid;
        }
    }
}

Image tile_terrain(const TerrainMask& mask, PixelPoint origin, const SpriteSheet& sheet) {
    const Tiler tiler(mask, sheet);
    Image image(TerrainMask::inner_size, TerrainMask::inner_size);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            image.at(x, y) = tiler.pixel(x + mask.margin(), y + mask.margin(), {origin.x + x, origin.y + y});
        }
    }
    return image;
}

}  // namespace foothold
