#pragma once

#include <string_view>

namespace foothold::importing {

enum class FileFormat { native, tiled, ldtk };

bool is_xml(std::string_view text);

/// Told by the outermost keys. It stops at the first that only a Foothold level has, so a huge one costs nothing.
FileFormat format_of(std::string_view text);

}  // namespace foothold::importing
