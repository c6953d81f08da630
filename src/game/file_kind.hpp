#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "text/names.hpp"

namespace foothold {

/// A `map` may also be a Tiled world or template, or a level file of LDtk. A `picture` is a PNG file.
enum class FileKind : std::uint8_t { empty, level, map, tileset, map_file, pack, theme, replay, picture, zip, other };
/// Each completes "this is".
template <>
inline constexpr auto names_of<FileKind> =
    name_list("an empty file", "a level", "a map or a part of one", "a tileset", "a map's own file", "a list of levels",
              "a theme", "a replay", "a PNG picture", "a zip", "another kind of file");

/// Tells what a file is from its `bytes`, and from its name where the game goes by that. A file with errors still
/// counts as what it is meant to be, because it is still someone's work.
FileKind kind_of_file(const std::filesystem::path& file, const std::string& bytes);

}  // namespace foothold
