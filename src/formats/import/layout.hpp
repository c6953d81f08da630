#pragma once

#include "formats/diagnostic.hpp"
#include "formats/import/casting.hpp"
#include "level/level.hpp"

namespace foothold::importing {

/// A map's parts, bounds and tuning: all of its level but the spawn, the doors to its neighbours and the art.
struct Layout {
    Level level;
    /// It points into the map.
    Casting casting;
    /// The size of a tile, as far as the player is concerned.
    Length tile;
    /// What the map marks as the spawn. The player is to stand on its bottom edge.
    std::optional<Area> spawn_mark;
};

/// `solid` is what `--solid` gave. Throws `ImportError`.
Layout lay_out(const SourceMap& map, const std::vector<std::string>& solid, Reporter& reporter);

}  // namespace foothold::importing
