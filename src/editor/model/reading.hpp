#pragma once

#include "editor/model/grid.hpp"
#include "editor/model/tools.hpp"
#include "import/roles/role_list.hpp"

namespace foothold::editor {

/// The file that is edited.
struct Subject {
    /// A level in Foothold's own format, or a map's own file with the name of the level, if that is in a project.
    LevelRequest request;
    /// The level that it is a room of, if any.
    std::optional<std::filesystem::path> host{};
    /// A text that is no file, such as the clipboard's, has these in place of a pack's.
    std::optional<LevelDefaults> defaults{};
};

/// What the editor makes of a text. Errors leave out only the parts that have them.
struct Reading {
    JsonText json;
    /// What the file gives by itself.
    Level level{};
    /// For a room: the level that it is part of, and how far that moves it.
    std::optional<Level> whole{};
    Point place{};
    /// Those of the whole level, and so are their places. Errors come first.
    Diagnostics diagnostics{};
    LevelSource source{};
    std::vector<std::filesystem::path> other_files{};
    /// What it takes from its pack, or from the level around it.
    LevelDefaults defaults{};
    /// Those of `defaults`, with its own.
    NamedKinds kinds{};
    std::vector<Tool> tools{};
    Grid grid{};
    /// In the order of their refs.
    std::vector<PlacedPart> parts{};
    /// The errors of this file, less its broken links: those are a normal stage of building a level.
    std::vector<std::string> faults{};
    /// How a map was read. It is empty for any other level.
    RoleList roles{};
};

/// Throws `Refusal` if nothing of the level can be shown.
Reading read_for_editing(const Subject& subject, JsonText json, const FileSource& files);

}  // namespace foothold::editor
