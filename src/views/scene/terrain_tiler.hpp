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
    /// No look depends on air further away than this.
    static constexpr int margin = 24;
    static constexpr int size = inner_size + margin * 2;

    /// The air just over a slope says what the steps of its pixels are part of: a floor, or a wall.
    enum class Cell : std::uint8_t { air, solid, over_ramp, over_cliff, liquid };

    [[nodiscard]] Cell at(int x, int y) const { return cells_[index(x, y)]; }
    [[nodiscard]] bool solid(int x, int y) const { return at(x, y) == Cell::solid; }
    /// Clipped to the mask.
    void fill(const PixelRect& rect);
    /// One column of a slope, with `air` over it.
    void fill_column(const PixelRect& column, Cell air);
    /// Makes `liquid` of all in `rect` that is not solid. The ground is bare against it.
    void flood(const PixelRect& rect);
    [[nodiscard]] bool empty() const { return empty_; }

    static constexpr std::size_t index(int x, int y) {
        return static_cast<std::size_t>(y) * size + static_cast<std::size_t>(x);
    }

private:
    std::vector<Cell> cells_ = std::vector<Cell>(index(0, size));
    bool empty_ = true;
};

/// Paints the inner part of a mask. Each pixel's look follows from how far the air is in each direction, so edges and
/// corners come out right for any arrangement of blocks, on a grid or not. `origin` is where the inner part lies
/// in the level, in art pixels, and keeps the textures continuous.
Image tile_terrain(const TerrainMask& mask, PixelPoint origin, const SpriteSheet& sheet);

/// A tuft, a tree or a hanging root.
struct Decoration {
    std::string_view sprite;
    std::int64_t variant = 0;
    Spot feet;
};

/// Picks places on the floors and ceilings of one chunk, clear of all that matters to play. The choice depends only
/// on the place, so a level looks the same every time. The chunk is at `origin` in art pixels and `corner` in the
/// level.
std::vector<Decoration> scatter_decorations(const TerrainMask& mask, PixelPoint origin, Spot corner, double scale,
                                            const World& world);

}  // namespace foothold
