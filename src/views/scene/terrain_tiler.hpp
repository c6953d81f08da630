#pragma once

#include <cstdint>
#include <vector>

#include "sim/world.hpp"
#include "views/scene/stage.hpp"
#include "views/theme/sprite_sheet.hpp"

namespace foothold {

/// Which art pixels of a square are solid, with a margin around the part that is to be drawn.
class TerrainMask {
public:
    static constexpr int inner_size = 128;
    /// No look of our own ground depends on air further away than this.
    static constexpr int usual_margin = 24;

    /// A block or a slope, as far as it is known before it is cut to the mask.
    struct Shape {
        PixelRect box;
        /// Its tiles are counted from here. That is the corner of `box`, unless that was carried on beyond the level.
        PixelPoint corner;
        /// A slope has -1 or 1.
        int rises = 0;
    };

    explicit TerrainMask(int margin) : margin_(margin), size_(inner_size + margin * 2), cells_(index(0, size_)) {}

    [[nodiscard]] int margin() const { return margin_; }
    [[nodiscard]] int size() const { return size_; }

    /// The air just over a slope says what the steps of its pixels are part of: a floor, or a wall.
    enum class Cell : std::uint8_t { air, solid, over_ramp, over_cliff, liquid };

    [[nodiscard]] Cell at(int x, int y) const { return cells_[index(x, y)]; }
    [[nodiscard]] bool solid(int x, int y) const { return at(x, y) == Cell::solid; }
    /// Clipped to the mask.
    void add_block(const PixelRect& box, PixelPoint corner);
    void add_slope(const PixelRect& box, int rises, bool is_cliff);
    [[nodiscard]] const std::vector<Shape>& shapes() const { return shapes_; }
    /// Makes `liquid` of all in `rect` that is not solid. The ground is bare against it.
    void flood(const PixelRect& rect);
    [[nodiscard]] bool empty() const { return empty_; }

    [[nodiscard]] std::size_t index(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(size_) + static_cast<std::size_t>(x);
    }

private:
    void fill(const PixelRect& rect);

    int margin_;
    int size_;
    std::vector<Cell> cells_;
    std::vector<Shape> shapes_;
    bool empty_ = true;
};

/// Paints the inner part of a mask. Each pixel's look follows from how far the air is in each direction, so edges and
/// corners come out right for any arrangement of blocks, on a grid or not. `origin` is where the inner part lies
/// in the level, in art pixels, and keeps the textures continuous.
Image tile_terrain(const TerrainMask& mask, PixelPoint origin, const SpriteSheet& sheet);

/// Paints it with an author's tiles instead, each `side` pixels of the mask wide. A tile is chosen and placed by how
/// far the air is, so on a grid every tile is whole, and off it those at the edges are.
Image lay_tiles(const TerrainMask& mask, PixelPoint origin, const Tiles& tiles, int side);

/// Returns a remainder that is never negative.
constexpr int wrapped(int value, int period) { return (value % period + period) % period; }

/// A tuft, a tree or a hanging root.
struct Decoration {
    std::string_view sprite;
    std::int64_t variant = 0;
    Spot feet;
    /// One that hangs has its top at this height.
    std::optional<double> ceiling{};
};

/// Picks places on the floors and ceilings of one chunk, clear of all that matters to play. The choice depends only
/// on the place, so a level looks the same every time. The chunk is at `origin` in art pixels and `corner` in the
/// level.
std::vector<Decoration> scatter_decorations(const TerrainMask& mask, PixelPoint origin, Spot corner, double scale,
                                            const World& world);

}  // namespace foothold
