#pragma once

#include "import/meaning/casting.hpp"
#include "level/level.hpp"
#include "text/diagnostic.hpp"
#include "text/file_source.hpp"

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

/// Stands the player on the map's mark, or at the nearest free place to it. With no usable mark it picks safe ground
/// in the part of the map where the most goes on, and says so. Throws `ImportError` if the player fits nowhere.
void choose_spawn(Layout& layout, Reporter& reporter);

/// Adds an automatic door `to` a neighbour along each stretch of their shared edge that is open on both sides.
/// `shift` is where the neighbour's origin lies in this level. The player arrives just clear of the door back.
void add_edge_doors(Layout& layout, const Layout& neighbour, Point shift, const std::string& to);

/// Adds automatic doors along the open stretches of the right edge, which lead to the spawn of `to`.
void add_onward_doors(Layout& layout, const std::string& to);

/// The map's own art, less that of the things which the game draws itself. It is empty, with a warning or a note,
/// if the ground would not be seen in it; the theme is then drawn instead.
Scenery build_scenery(const SourceMap& map, const Layout& layout, const FileSource& files, Reporter& reporter);

}  // namespace foothold::importing
