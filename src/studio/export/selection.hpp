#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "text/diagnostic.hpp"

namespace foothold {

/// The maker's files that go into an exported game.
struct GameFiles {
    struct File {
        std::string bytes;
        /// Where it came from, with every link followed.
        std::filesystem::path real_path;
    };

    /// Each is found by the way that the references take from the pack's folder.
    std::map<std::filesystem::path, File> files;
    /// The game cannot be exported while it has any of these, or of `outside`.
    Diagnostics faults;
    /// Each is about a file that is refused only because it lies outside the folder, and is not included.
    Diagnostics outside;
};

/// Takes what playing the pack reads, and the licences and credits beside it. A file must lie in the pack's folder,
/// or be or lie in one of `included`. The pack must have no errors.
GameFiles select_files(const std::filesystem::path& pack_folder, const std::vector<std::filesystem::path>& included);

}  // namespace foothold
