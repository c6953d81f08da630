#pragma once

#include "formats/file_source.hpp"
#include "formats/import/layout.hpp"

namespace foothold::importing {

/// The map's own art, less that of the things which the game draws itself. It is empty, with a warning or a note,
/// if the ground would not be seen in it; the theme is then drawn instead.
Scenery build_scenery(const SourceMap& map, const Layout& layout, const FileSource& files, Reporter& reporter);

}  // namespace foothold::importing
