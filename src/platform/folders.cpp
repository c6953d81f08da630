#include "platform/folders.hpp"

#include <SDL_filesystem.h>

#include <stdexcept>
#include <string>

namespace foothold {
namespace {

namespace fs = std::filesystem;

/// Takes over a UTF-8 string that SDL allocated.
fs::path adopt(char* text) {
    if (text == nullptr) return {};
    const std::string_view view(text);
    fs::path path = std::u8string(view.begin(), view.end());
    SDL_free(text);
    return path;
}

fs::path find_game_files() {
    // SDL resolves symbolic links to the executable. Both places are relative, so either tree can be moved.
    const fs::path executable_folder = adopt(SDL_GetBasePath());
    std::error_code error;
    for (const char* const relative : {FOOTHOLD_INSTALLED_DATA, FOOTHOLD_CHECKOUT}) {
        fs::path candidate = (executable_folder / relative).lexically_normal();
        if (fs::exists(candidate / "assets" / "sprites.json", error)) return candidate;
    }
    throw std::runtime_error("cannot find the game's `assets` folder; it belongs in " +
                             (executable_folder / FOOTHOLD_INSTALLED_DATA).lexically_normal().string());
}

const fs::path& game_files() {
    static const fs::path folder = find_game_files();
    return folder;
}

}  // namespace

fs::path assets_folder() { return game_files() / "assets"; }
fs::path levels_folder() { return game_files() / "levels"; }
fs::path user_data_folder() { return adopt(SDL_GetPrefPath("", "foothold")); }

}  // namespace foothold
