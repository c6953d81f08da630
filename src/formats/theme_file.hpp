#pragma once

#include <map>

#include "level/level.hpp"
#include "text/file_source.hpp"
#include "text/json_document.hpp"

// A theme is a folder of pictures and sounds, which count by their names, and a theme.json. Whatever it lacks, or has
// wrong, comes from its base; so every fault in it is only a warning. docs/themes.md is the manual.

namespace foothold {

inline constexpr int theme_format = 1;

/// A picture, or the frames of an animation side by side.
struct ThemePicture {
    std::filesystem::path file;
    /// Of one frame.
    int width = 0;
    int height = 0;
    int frames = 1;
};

struct BackdropLayer {
    std::string picture;
    /// How much of the camera's motion it follows.
    double parallax = 0;
    /// In px/s, to the right.
    double drift = 0;
};

/// Copies of a picture that drift over the view. Speeds are in px/s.
struct Weather {
    std::string picture;
    int count = 0;
    double x = 0;
    double y = 0;
    double sway = 0;
};

/// Each is 0xAARRGGBB. The first two multiply, and the haze is laid over the backdrop.
struct Light {
    std::uint32_t ground = 0xFFFFFFFF;
    std::uint32_t backdrop = 0xFFFFFFFF;
    std::uint32_t haze = 0;
};

/// A theme, with all that it takes from its base.
struct ThemeFile {
    std::map<std::string, ThemePicture, std::less<>> pictures;
    /// From the sky to the nearest.
    std::vector<BackdropLayer> backdrop;
    std::vector<Weather> weather;
    Light light;
    std::map<std::string, std::filesystem::path, std::less<>> sounds;
    std::filesystem::path music;
    std::filesystem::path title_music;
    std::filesystem::path ending_music;
    /// For the letters that the game's font lacks; empty if there is none.
    std::filesystem::path font;
};

/// What reading a theme needs beyond files.
struct ThemeSource {
    FileSource files;
    /// With the game's own `music` and `sounds` in it.
    std::filesystem::path assets;
    /// The theme that another is based on; null if that leads round in a circle.
    std::function<const ThemeFile*(const Theme&)> base;
    /// Each says why the file cannot be used, or nothing.
    std::function<std::string(const std::filesystem::path&, bool is_effect)> fault_in_sound;
    std::string (*fault_in_font)(const std::filesystem::path&);
};

struct LoadedTheme {
    ThemeFile theme;
    Diagnostics diagnostics;
    /// The files and folders of its own that it depends on, for watching.
    std::vector<std::filesystem::path> files;
};

LoadedTheme read_theme(const std::filesystem::path& folder, const ThemeSource& source);

/// Of pictures or sounds, for a `suggestion`.
template <typename Named>
std::vector<std::string_view> names_in(const Named& named) {
    std::vector<std::string_view> names(named.size());
    std::ranges::transform(named, names.begin(), [](const auto& entry) -> std::string_view { return entry.first; });
    return names;
}

inline Theme theme_named(JsonValue text) { return {std::string(text.text()), {}, text.offset()}; }

/// Finds the folder of a theme that `naming_file` names. If there is no such theme, it warns and clears the name.
void settle_theme(Theme& theme, const std::filesystem::path& naming_file, const FileSource& files, Reporter& reporter);

/// Adds the pictures in `loaded.files` to those of the base, which `loaded.theme` holds.
void take_pictures(const FileSource& files, LoadedTheme& loaded, const std::vector<std::string>& wanted);

/// Adds the effects in `loaded.files` to those of the base, and names each sound that is neither one nor music.
void take_sounds(const std::filesystem::path& folder, const ThemeSource& source, LoadedTheme& loaded,
                 const std::function<bool(const std::filesystem::path&)>& may_be_music);

}  // namespace foothold
