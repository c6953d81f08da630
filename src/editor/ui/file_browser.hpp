#pragma once

#include "editor/ui/screens.hpp"

namespace foothold::editor {

struct Browsing {
    /// `game` is as `level_or_pack`, but a folder that has a pack.json is taken and not entered.
    enum class Wanted : std::uint8_t { level, level_or_pack, game, zip, picture, new_name, any_name };

    std::string title;
    std::string verb;
    Wanted wanted = Wanted::level;
    std::filesystem::path folder;
    std::string name{};
    /// Called once the browser has gone. For `any_name`, the author has agreed to replace a file that is there.
    std::function<void(const std::filesystem::path&)> take{};
    /// Says why a name cannot be taken, or nothing.
    std::function<std::string(const std::filesystem::path&)> fault_in{};
};

/// Lets the author go through the folders, and pick a file or name one.
void browse(Game& game, const Browsing& browsing);

/// Asks for a level or a pack, and opens it once `leave` allows.
void ask_to_open(Game& game, const std::filesystem::path& folder, const EditorOptions& options, const Leave& leave);

/// Asks for a name that no file has.
void ask_for_new_file(Game& game, const std::filesystem::path& folder, bool is_room,
                      const std::function<void(const std::filesystem::path&)>& take);

/// Writes a level or a room to start from, never over another file. If it cannot, a notice says why.
bool write_starter(Game& game, const std::filesystem::path& file, bool is_room);

}  // namespace foothold::editor
