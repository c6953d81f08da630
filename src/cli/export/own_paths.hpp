#pragma once

#include <filesystem>
#include <string>

#include "text/diagnostic.hpp"

namespace foothold {

/// A file's bytes for other people: without its `$schema`, which says where Foothold is on this computer. If any
/// other text in it starts as a full path here does, it adds an error. `file` is in full or from the working folder.
std::string without_own_paths(const std::filesystem::path& file, std::string bytes, Diagnostics& faults);

}  // namespace foothold
