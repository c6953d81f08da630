#pragma once

#include "import/load_level.hpp"
#include "text/json_text.hpp"

// A file names others by paths that are relative to itself.

namespace foothold::editor {

/// By their names alone.
bool is_same_file(const std::filesystem::path& one, const std::filesystem::path& other);

/// How a file in `folder` names `target`.
std::string reference_to(const std::filesystem::path& target, const std::filesystem::path& folder);

/// The same for a theme's folder, which must not look like the name of a shipped theme.
std::string theme_reference_to(const std::filesystem::path& target, const std::filesystem::path& folder);

/// Makes the paths of a part or a level, which lay in `from`, lead to the same files from the folder `to`.
Splices rebased(const JsonText& json, JsonValue object, const std::filesystem::path& from,
                const std::filesystem::path& to);

/// The same for a level with all of its parts.
void rebase_level(JsonText& json, const std::filesystem::path& from, const std::filesystem::path& to);

/// The file in which something was written.
std::filesystem::path file_with(const LevelSource& source, Origin origin);

}  // namespace foothold::editor
