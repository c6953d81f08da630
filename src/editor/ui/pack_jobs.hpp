#pragma once

#include "editor/ui/job_screen.hpp"
#include "studio/export/game_zip.hpp"

// The long work on a whole game, which is given by its folder. Each is for `run_job`, and reports in the author's
// words.

namespace foothold::editor {

/// Checks and playtests every level, and says whether the game can be finished.
void playtest_game(Job& job, const std::filesystem::path& folder);

/// Writes each level's record, searching for `seconds` each, and lists the times for its medals.
void set_medals(Job& job, const std::filesystem::path& folder, const NamedPaths& named, double seconds = 10);

/// Writes the zip beside the folder. `game` is only for what it offers to do next.
void export_game(Job& job, ExportRequest request, Game& game);

/// Asks which package to export with, and then does.
void ask_to_export(Game& game, const std::filesystem::path& folder);

/// Shows it in the system's file manager, and tells its path.
void show_in_file_manager(Game& game, const std::filesystem::path& folder);

}  // namespace foothold::editor
