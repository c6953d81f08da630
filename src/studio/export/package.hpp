#pragma once

#include <filesystem>

#include "platform/zip.hpp"

namespace foothold {

/// What an exported game takes from a portable package of Foothold, as scripts/package makes them.
struct Package {
    ZippedFile program;
    bool is_for_windows = false;
    /// The assets, the licences and, if asked for, the lessons, by their names from the program's folder.
    ZipContents files;
};

/// Throws `FileError` if it is damaged, or no package of this version.
Package package_in_zip(const std::filesystem::path& zip, bool with_lessons);

bool runs_from_package();
/// The one that this program runs from. Throws likewise.
Package running_package(bool with_lessons);

}  // namespace foothold
