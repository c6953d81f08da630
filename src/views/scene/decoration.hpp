#pragma once

#include "sim/world.hpp"
#include "views/scene/stage.hpp"
#include "views/scene/terrain_tiler.hpp"

namespace foothold {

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
