#pragma once

#include "formats/theme_aseprite.hpp"
#include "formats/theme_file.hpp"
#include "text/fields.hpp"

// The keys of theme.json that name sheets: `sprites`, `terrain` and `materials`.

namespace foothold {

struct Sheet {
    std::filesystem::path file;
    SheetSize size;
    /// This is null unless the sheet was named by way of Aseprite's JSON.
    const AsepriteSheet* aseprite = nullptr;
};

/// Opens the sheets that one theme.json names, and notes them in `loaded`. It reports what cannot be used.
class SheetOpener {
public:
    SheetOpener(std::filesystem::path theme_file, const FileSource& files, Reporter& reporter, LoadedTheme& loaded)
        : theme_file_(std::move(theme_file)), files_(files), reporter_(reporter), loaded_(loaded) {}

    /// `name` is that of a picture, or of Aseprite's JSON.
    std::optional<Sheet> open(JsonValue name);
    /// Counts pixels that will be in memory. Returns whether the theme's limit allows them.
    bool allow(std::int64_t pixels, JsonValue where);
    /// Every file that was looked for, whether it can be used or not.
    [[nodiscard]] const std::vector<std::filesystem::path>& named() const { return named_; }

private:
    std::filesystem::path look_for(const std::filesystem::path& naming_file, std::string_view written);
    std::optional<Sheet> open_picture(const std::filesystem::path& file, JsonValue name);
    std::optional<Sheet> open_aseprite(const std::filesystem::path& file, JsonValue name);
    std::nullopt_t refuse(JsonValue name, const std::string& why);

    std::filesystem::path theme_file_;
    const FileSource& files_;
    Reporter& reporter_;
    LoadedTheme& loaded_;
    std::vector<std::filesystem::path> named_;
    /// A file is opened once, and so its faults are told once.
    std::map<std::filesystem::path, std::optional<Sheet>> opened_;
    std::map<std::filesystem::path, AsepriteSheet> aseprite_sheets_;
    std::int64_t pixels_ = 0;
};

/// Reads `[x, y]` or `{"x": x, "y": y}`.
std::optional<std::pair<double, double>> read_pair(Fields& fields, std::string_view key, NumberRange range);

/// What `sprites` says, by the names of the game's pictures.
struct SpriteChanges {
    ThemePictures pictures;
    /// `false` hides a picture, and `true` shows one that would be hidden.
    std::map<std::string, bool> shown;
};

/// `wanted` has the names of the pictures that the backdrop and the weather use.
SpriteChanges read_sprites(JsonValue sprites, const ThemePictures& base, const std::vector<std::string>& wanted,
                           SheetOpener& opener, Reporter& reporter);

/// Reads `terrain` and `materials` into `theme`. Returns whether it has a sound `terrain` of its own.
bool read_tile_sheets(Fields& fields, SheetOpener& opener, ThemeFile& theme);

}  // namespace foothold
