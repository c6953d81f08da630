#pragma once

#include "formats/import/file_format.hpp"
#include "formats/load_level.hpp"

namespace foothold::importing {

/// Makes a level of a Tiled map or an LDtk project whose `text` has been read already.
LoadedLevel import_level(FileFormat format, std::string text, const LevelRequest& request, const FileSource& files);

}  // namespace foothold::importing
