#pragma once

#include "formats/import/documents.hpp"
#include "formats/import/source_map.hpp"

namespace foothold::importing {

/// Reads an orthogonal Tiled map, with the tilesets and templates that it uses. Throws `ImportError`.
SourceMap read_tiled_map(const Node& root, Documents& documents);

}  // namespace foothold::importing
