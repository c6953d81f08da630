#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "game/save_folder.hpp"

// Where the games are that are made in the window.

namespace foothold {

/// `Foothold games`, among the user's documents. It need not exist yet.
std::filesystem::path games_folder();

/// A folder in there that is called after the game, and does not exist yet.
std::filesystem::path folder_for_new_game(const std::string& name);

/// The folders of the games that were edited last and are still there, from the latest.
std::vector<std::filesystem::path> recent_games(SaveFolder& saves);
void note_recent_game(SaveFolder& saves, const std::filesystem::path& folder);

/// Where the zip of the game in `folder` goes: beside that, and over nothing but an earlier export.
std::filesystem::path file_for_export(const std::filesystem::path& folder, std::string_view system);

}  // namespace foothold
