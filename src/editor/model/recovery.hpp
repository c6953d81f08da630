#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "formats/checksum.hpp"

namespace foothold::editor {

/// Unsaved work, kept in the user's data folder in case the editor does not end well.
struct Recovery {
    /// The level's text with the work in it.
    std::string text;
    /// `checksum_of` the file that the work started from, to tell whether that has changed since.
    std::string based_on;

    bool operator==(const Recovery&) const = default;
};

/// How the names of a level's recovery files start: the same for the same absolute path, and still telling the level.
std::string recovery_name_start(const std::filesystem::path& level);

/// A comment line with the format's version, and then the level's text as it is. So the file is itself a level.
std::string write_recovery(const Recovery& recovery, const std::filesystem::path& level);

/// Nothing if it is no recovery file, or one of a newer format.
std::optional<Recovery> read_recovery(std::string_view bytes);

}  // namespace foothold::editor
