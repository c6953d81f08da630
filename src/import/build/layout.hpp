#pragma once

#include "import/documents.hpp"
#include "import/load_level.hpp"
#include "import/meaning/assignment.hpp"
#include "level/level.hpp"

namespace foothold::importing {

/// A map's parts, bounds and tuning: all of its level but the spawn, the doors to its neighbours and the art.
struct Layout {
    Level level;
    /// It points into the map.
    RoleAssignment assignment;
    /// The size of a tile, as far as the player is concerned.
    Length tile;
    /// What the map marks as the spawn. The player is to stand on its bottom edge.
    std::optional<Area> spawn_mark;
    bool is_cave = false;
};

/// Its links are yet to be checked. Throws `ImportError`.
Layout lay_out(const SourceMap& map, const LevelRequest& request, const MapFile& own, Reporter& reporter);

/// Lets each ladder through the floors in its way, and gives it a top to stand on there.
void fit_ladders(Level& level, Length tile);

/// Stands the player on the map's mark, or at the nearest free place to it. With no usable mark it picks safe ground
/// in the part of the map where the most goes on, and says so. Throws `ImportError` if the player fits nowhere.
/// Returns whether it is as marked.
bool choose_spawn(Layout& layout, Reporter& reporter);

/// Where the finish is only tiles with a word such as `flag`, it keeps those that are furthest from the spawn.
void drop_stray_flags(Layout& layout);

/// Adds an automatic door `to` a neighbour along each stretch of their shared edge that is open on both sides.
/// `shift` is where the neighbour's origin lies in this level. The player arrives just clear of the door back.
void add_edge_doors(Layout& layout, const Layout& neighbour, Point shift, const std::string& to);

/// Adds automatic doors along the open stretches of the right edge, which lead to the spawn of `to`.
void add_onward_doors(Layout& layout, const std::string& to);

/// The map's own art, and which parts it shows. An image that cannot be drawn is left out, with a warning.
Scenery build_scenery(const SourceMap& map, const Layout& layout, Documents& documents, Reporter& reporter);

}  // namespace foothold::importing
