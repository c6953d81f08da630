#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "studio/level_graph.hpp"

// For the commands that take many levels, or a whole game.

namespace foothold {

/// Whether it is a folder or a pack.json.
bool names_a_pack(const std::filesystem::path& path);

/// The folder of the pack that `path` names; empty if it names a level.
std::filesystem::path pack_folder_named(const std::filesystem::path& path);

/// The levels of a pack, or the one level that `arguments` names. Empty if the pack has an error, which is printed.
std::vector<LevelRequest> listed_levels(const LevelArguments& arguments);

/// Less those that are rooms of another among them, and so no levels by themselves: `*.json` may name both.
std::vector<std::string> without_rooms(std::vector<std::string> files);

/// `FILE`, or `FILE#LEVEL`, ready to print.
std::string shown_name(const LevelRequest& level);

/// The same for every way of naming one level.
std::string identity_of(const LevelRequest& level);

}  // namespace foothold
