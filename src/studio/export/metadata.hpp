#pragma once

#include <string>
#include <vector>

// Drawing and sound programs often note in a file where its sources were.

namespace foothold {

/// The segments of a JPEG file before its pixels, each from its marker on.
std::vector<std::string_view> jpeg_segments(std::string_view jpeg);

/// Takes the full paths out of the comments and tags of a PNG, JPEG, GIF, WAV or Ogg Vorbis file, which looks and
/// sounds the same afterwards. Any other file stays as it is.
std::string without_paths_in_metadata(std::string bytes);

}  // namespace foothold
