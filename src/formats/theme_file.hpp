#pragma once

#include <map>

#include "formats/theme_frames.hpp"
#include "level/level.hpp"
#include "text/file_source.hpp"
#include "text/json_document.hpp"

// A theme is a folder of pictures and sounds, which count by their names, and a theme.json. Whatever it lacks, or has
// wrong, comes from its base; so every fault in it is only a warning. docs/themes.md is the manual.

namespace foothold {

inline constexpr int theme_format = 1;

/// How a picture of `sprites` is cut from its sheet and placed. Its size owes nothing to a box or to the player.
struct SpriteCut {
    /// They are in the order of playing.
    std::vector<SheetFrame> frames;
    /// A row of a sheet is often not full, so blank frames at the end do not count.
    bool may_end_blank = false;
    bool flip = false;
    /// One of its pixels covers so many of a level's.
    double scale = 1;
    /// These are in a level's pixels, for a picture that faces right.
    double offset_x = 0;
    double offset_y = 0;
    /// So many pixels at each side do not repeat when it fills a box.
    int border = 0;

    void mirror() {
        flip = !flip;
        offset_x = -offset_x;
    }
};

/// A picture, or the frames of an animation. They lie side by side unless there is a `cut`.
struct ThemePicture {
    std::filesystem::path file;
    /// Of one frame.
    int width = 0;
    int height = 0;
    int frames = 1;
    std::optional<SpriteCut> cut{};
    /// A hidden picture is blank, and may have no file.
    bool hidden = false;
};

using ThemePictures = std::map<std::string, ThemePicture, std::less<>>;

/// Tiles that lie together in a sheet. The `inner` corners surround a hole, a `ledge` is one tile high, and a `pillar`
/// is one wide.
enum class TileGroup : std::uint8_t { block, inner, ledge, pillar, single };
template <>
inline constexpr auto names_of<TileGroup> = name_list("block", "inner", "ledge", "pillar", "single");

/// Returns its columns and its rows.
constexpr std::pair<int, int> tiles_in(TileGroup group) {
    constexpr auto shapes = std::to_array<std::pair<int, int>>({{3, 3}, {2, 2}, {3, 1}, {1, 3}, {1, 1}});
    return shapes.at(static_cast<std::size_t>(group));
}

/// The picture of one step of a slope, with the ground that lies below it.
struct SlopeTiles {
    SheetArea area;
    /// The face climbs so many pixels over the width of `area`, up to its top.
    int rise = 0;
    Side high_side = Side::right;
};

/// Ground that is made of a sheet's tiles.
struct TileSheet {
    std::filesystem::path file;
    int tile = 16;
    int spacing = 0;
    /// One of its pixels covers so many of a level's.
    double scale = 1;
    /// The `block` is always among them.
    std::map<TileGroup, SheetArea> groups;
    std::vector<SlopeTiles> slopes;
};

struct BackdropLayer {
    std::string picture;
    /// How much of the camera's motion it follows.
    double parallax = 0;
    /// In px/s, to the right.
    double drift = 0;
    /// Whether it repeats upwards too. By default, only a small first layer does.
    std::optional<bool> repeats{};
};

/// Copies of a picture that drift over the view. Speeds are in px/s.
struct Weather {
    std::string picture;
    int count = 0;
    double x = 0;
    double y = 0;
    double sway = 0;
    /// It is drawn behind the level, so that ground and back walls give shelter from it.
    bool behind = false;
};

/// Each is 0xAARRGGBB. The first two multiply, and the haze is laid over the backdrop.
struct Light {
    std::uint32_t ground = 0xFFFFFFFF;
    std::uint32_t backdrop = 0xFFFFFFFF;
    std::uint32_t haze = 0;
};

/// A theme, with all that it takes from its base.
struct ThemeFile {
    ThemePictures pictures;
    /// Each of the `materials` is here by its look, and the `terrain` by the empty name.
    std::map<std::string, TileSheet, std::less<>> tile_sheets;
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
    /// These are the pictures and the JSON files that theme.json names, and that were read as such.
    std::vector<std::filesystem::path> sheets;
    std::vector<std::filesystem::path> aseprite_files;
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

/// Whether the game, or a layer among `wanted`, can show a picture of this name.
bool is_picture_name(const std::string& name, const ThemePictures& base, const std::vector<std::string>& wanted);

/// Why the picture `name` of `sprites` cannot have frames of this size, or nothing.
std::string fault_in_sprite_size(std::string_view name, SheetSize frame);

/// Adds the pictures in `loaded.files`, but for the sheets, to those of the base, which `loaded.theme` holds.
void take_pictures(const FileSource& files, LoadedTheme& loaded, const std::vector<std::string>& wanted,
                   const std::function<bool(const std::filesystem::path&)>& is_sheet);

/// Hides the picture `name`, or shows it again.
void set_shown(ThemePictures& pictures, const std::string& name, bool is_shown);

/// Adds the effects in `loaded.files` to those of the base, and names each sound that is neither one nor music.
void take_sounds(const std::filesystem::path& folder, const ThemeSource& source, LoadedTheme& loaded,
                 const std::function<bool(const std::filesystem::path&)>& may_be_music);

}  // namespace foothold
