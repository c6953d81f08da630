#pragma once

#include "formats/file_source.hpp"
#include "formats/import/outline.hpp"

namespace foothold::importing {

/// Why an image cannot be drawn, judged by its first bytes; nothing if it can.
std::optional<std::string> fault_of_picture(const std::filesystem::path& file, const FileSource& files);

/// For the old tilesets that leave it out. Zero unless the file is a PNG.
Vec size_of_picture(const std::filesystem::path& file, const FileSource& files);

}  // namespace foothold::importing
