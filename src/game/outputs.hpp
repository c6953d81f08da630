#pragma once

#include <vector>

#include "game/file_kind.hpp"
#include "import/load_level.hpp"

// What the commands and the editor's Save As may replace.

namespace foothold {

/// What an output is made from.
struct OutputSources {
    /// The files and folders that are read for it.
    std::vector<std::filesystem::path> files;
    /// Its pictures, sounds and themes are spared, and so are its pack's. Its file is empty if there is no level.
    LevelRequest level{};
};

/// Whether `file` is `other`, or exists within it. That holds by any name or link, and before either exists.
bool is_or_lies_in(const std::filesystem::path& file, const std::filesystem::path& other);

/// What writing a file of that kind would destroy, as in "this is a level". Empty if `file` is new, empty, or of the
/// same kind and not in use.
std::string what_output_destroys(FileKind kind, const std::filesystem::path& file, const OutputSources& sources);

}  // namespace foothold
