#pragma once

#include "formats/import/documents.hpp"

namespace foothold::importing {

/// Puts a TMX map, a TSX tileset or a TX template into the shape of Tiled's JSON, so that one reader serves both.
/// Numbers stay text, and every value points to its element. Throws `ImportError`.
JsonDocument translate_tiled_xml(Document& document);

}  // namespace foothold::importing
