#pragma once

#include <map>
#include <set>

#include "import/load_level.hpp"

// Finds the files of a game by running the game's own readers and noting what they open, so it knows no file format.

namespace foothold {

struct UsedFile {
    /// A `document` is JSON or XML. A `mention` is named, or lies in a theme's folder, but playing does not need it.
    enum class Role : std::uint8_t { mention, document, picture, sound, font };

    Role role = Role::mention;
    std::filesystem::path named_by{};
    /// Why a picture or a sound could not be decoded; empty if it could.
    std::string fault{};
};

struct UsedFiles {
    /// Each is found by the way that the references take. A mention may be missing.
    std::map<std::filesystem::path, UsedFile> files;
    /// The levels' names, signs and talk.
    std::set<std::string> shown_texts;
};

/// Follows a pack to its levels, their doors, rooms, records, editions and themes. A file with errors is only a
/// mention. Throws `std::runtime_error` past 50,000 files.
UsedFiles files_used_by_pack(const std::filesystem::path& folder);

/// The same for a level, and for each pack in its folder or a folder above.
UsedFiles files_used_around(const LevelRequest& level);

}  // namespace foothold
