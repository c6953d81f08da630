#pragma once

#include <filesystem>
#include <set>
#include <string>

// What things are called in an exported game.

namespace foothold {

/// Whether a file or a folder can be called so on Windows.
bool windows_allows(std::string_view name);

/// The same for names that Windows takes for one.
std::string without_case(std::string_view name);

/// As much of `text` as makes a file's name on every system; `game` if nothing does.
std::string as_file_name(std::string_view text);

/// Where the pack's folder must lie, in a folder `game`, for `ways` that climb out of it to stay in that. The folders
/// between keep their real names only where a way leads back down through them.
std::filesystem::path place_of_pack(const std::filesystem::path& real_folder,
                                    const std::set<std::filesystem::path>& ways);

}  // namespace foothold
