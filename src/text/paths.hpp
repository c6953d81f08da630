#pragma once

#include <filesystem>
#include <vector>

// MinGW's std::filesystem takes the network path `\\server\share\a` for `\server\share\a`, a folder on the current
// drive. Use these, `to_generic_utf8` and `real_path` in place of its functions that would lose the first `\`.

namespace foothold {

/// The `\\server\share` that a path starts with on Windows. Empty for any other path, and on other systems.
std::filesystem::path network_share(const std::filesystem::path& path);

/// Like `lexically_normal`: without `.`, `..` and doubled separators. No `..` leads out of a share.
std::filesystem::path normal_path(const std::filesystem::path& path);

/// Like `folder / path`: a full `path` replaces the folder, and one that starts with `\` keeps its drive or share.
std::filesystem::path joined_path(const std::filesystem::path& folder, const std::filesystem::path& path);

/// Like `lexically_relative`: empty if no relative path leads there, as between two drives or two shares.
std::filesystem::path path_between(const std::filesystem::path& folder, const std::filesystem::path& target);

/// The parts of a path, which `/` joins to that path again. Its root, such as a drive or a share, is one part.
std::vector<std::filesystem::path> steps_of(const std::filesystem::path& path);

/// False for `/`, a drive, a share and the empty path.
bool has_folder_above(const std::filesystem::path& path);

}  // namespace foothold
