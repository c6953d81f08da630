#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace foothold {

/// What makes the program one game's own. `export` writes it into the assets.
struct Standalone {
    static constexpr std::string_view asset = "game.json";

    std::string name;
    /// The pack's folder, from the program's.
    std::filesystem::path pack;
    /// The name of the folder for its saves.
    std::string saves;

    [[nodiscard]] std::string to_json() const;
};

/// Nothing for Foothold itself. Throws `std::runtime_error` if the file is damaged.
const std::optional<Standalone>& standalone();

/// Whether the bytes are those of a zip that `export` wrote.
bool is_exported_game(std::string_view zip);

/// `Foothold`, or the name of the exported game.
std::string product_name();

/// Where progress and settings go. Empty if the system offers no such place.
std::filesystem::path save_folder();

}  // namespace foothold
