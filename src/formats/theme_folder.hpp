#pragma once

#include "text/file_source.hpp"

// Finds the files of a theme. Letter case does not count, so a theme from Windows or macOS is the same on Linux.

namespace foothold {

inline constexpr std::size_t most_theme_files = 2000;

enum class ThemeFileKind : std::uint8_t { other, picture, sound, font };

/// Goes by the file's ending, and includes the formats that the game cannot read.
ThemeFileKind kind_of_theme_file(const std::filesystem::path& file);

/// The file that exists and differs from `file` at most in letter case; or else `file`.
std::filesystem::path find_in_any_case(const std::filesystem::path& file, const FileSource& files);

/// The theme.json of a folder, as it is spelled there.
std::filesystem::path theme_file_in(const std::filesystem::path& folder, const FileSource& files);

/// Both lists are sorted, and leave out other themes and the names that start with `_` or `.`.
struct ThemeListing {
    /// What is in the theme's folder and in the folders within it.
    std::vector<std::filesystem::path> within_reach;
    /// What lies deeper, up to about `most_theme_files` of it.
    std::vector<std::filesystem::path> too_deep;
};

ThemeListing list_theme(const std::filesystem::path& folder, const FileSource& files);

}  // namespace foothold
