#pragma once

#include "formats/import/documents.hpp"
#include "formats/import/source_map.hpp"

namespace foothold::importing {

/// The level that `listed` stands for: itself, or the file that it names.
Node open_ldtk_level(const Node& listed, Documents& documents);

/// Reads one opened level of an LDtk project. Throws `ImportError`.
SourceMap read_ldtk_level(const Node& project, const Node& level, Documents& documents);

}  // namespace foothold::importing
