#pragma once

#include "editor/model/properties.hpp"
#include "editor/ui/chooser.hpp"

// What the editor finds on the disk around a level. All paths are absolute.

namespace foothold::editor {

inline constexpr std::string_view pack_file_name = "pack.json";

/// Nothing unless it is a small file of JSON that has `word`.
std::optional<JsonText> skimmed(const std::filesystem::path& file, std::string_view word);

bool is_folder(const std::filesystem::path& path);

/// With every link on the way to its folder followed, so that the ways between files can be told from their names.
std::filesystem::path in_full(const std::filesystem::path& file);

/// As much of its end as fits in `width`, after an ellipsis if that is not all.
std::string end_of_path(const Font& font, std::string_view path, int width);

/// Without what is hidden, in the order of their names.
std::vector<std::filesystem::path> contents_of_folder(const std::filesystem::path& folder);

/// By its name: a level or a map, and none of the game's other files.
bool may_be_level(const std::filesystem::path& file);

/// The pack.json that lists `level`, in its folder or a little above.
std::optional<std::filesystem::path> pack_listing(const std::filesystem::path& level);

/// The outermost level that has `file` for a room, in its folder or the one above. A level of a pack has none.
std::optional<std::filesystem::path> host_of(const std::filesystem::path& file);

/// The levels in a folder, less those that are rooms.
std::vector<std::filesystem::path> levels_in(const std::filesystem::path& folder);

/// The shipped themes, and the theme folders near `folder`, as a file there names them.
std::vector<Choice> themes_near(const std::filesystem::path& folder);

/// What a property can be picked from; nothing if it is only typed.
std::optional<std::vector<Choice>> choices_for(const Property& property, const Document& document);

}  // namespace foothold::editor
