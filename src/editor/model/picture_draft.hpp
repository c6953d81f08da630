#pragma once

#include <span>

#include "formats/theme_file.hpp"
#include "text/json_text.hpp"

// What the author says of a picture that is to join a theme, and the entries of theme.json that say the same.

namespace foothold::editor {

enum class Cutting : std::uint8_t { frames, tiles, layer };

/// Something that a picture can be.
struct Role {
    /// A picture that needs no name takes the place of the usual one, if it has none.
    enum class Name : std::uint8_t { none, optional, needed };

    std::string_view label;
    /// How its name in `sprites` starts.
    std::string_view stem;
    /// The type of a new part that shows it, if the palette can have one.
    std::string_view type;
    /// What `draw_part_icon` calls its picture.
    std::string_view icon;
    /// What artists call such files and their folders, parted by spaces.
    std::string_view words;
    /// Whether it stands in its part's box, and does not repeat to fill it.
    bool stands = true;
    Name name = Name::optional;
    Cutting cutting = Cutting::frames;
};

std::span<const Role> all_roles();
/// Throws `std::out_of_range` if there is none with that label.
const Role& role_named(std::string_view label);

/// Which frames of a grid, or which of Aseprite's tags. By default, it is all of them.
struct FramePick {
    int first = 0;
    std::optional<int> count{};
    std::string tag{};

    bool operator==(const FramePick&) const = default;
};

struct PictureDraft {
    const Role* role = &all_roles().front();
    /// The look, the material or the layer.
    std::string name{};
    int scale_percent = 100;

    /// Without it, Aseprite's JSON says where the frames are.
    std::optional<SheetSize> frame{};
    int spacing = 0;
    /// Without it, frames last as long as they do in Aseprite.
    std::optional<int> fps{};
    bool flip = false;
    /// In a level's pixels.
    int lowered = 0;
    /// By pose. The empty one stands for all poses, and is the only one of a thing that has none.
    std::map<std::string, FramePick> picks{};
    /// Whether the entries for the thing's other poses stay.
    bool keeps_poses = true;

    /// Its file and its scale are not used.
    TileSheet tiles{};

    /// Whether the layer takes the place of all others, or goes before them.
    bool is_only_layer = true;
    int parallax_percent = 0;

    [[nodiscard]] double scale() const { return scale_percent / 100.0; }
    /// Its key in `sprites`.
    [[nodiscard]] std::string sprite_name(std::string_view pose = "") const;
};

/// The keys of the entries that `write_picture` would change or take out.
std::vector<std::string> entries_replaced(const JsonText& theme, const PictureDraft& draft);

/// `file` is the picture or Aseprite's JSON, as the theme names it. `layers` is the backdrop so far, which may be the
/// base's. Throws `Refusal`.
void write_picture(JsonText& theme, const PictureDraft& draft, std::string_view file,
                   const std::vector<BackdropLayer>& layers);

/// A picture that a theme.json has entries for. All the poses of a thing count as one.
struct ListedPicture {
    /// Such as `hero`, `walker_beetle`, `terrain` or `material brick`.
    std::string name;
    /// The file of its first entry, as the theme names it.
    std::string file;
};

/// Both throw `Refusal`.
std::vector<ListedPicture> pictures_listed_in(const JsonText& theme);
void take_picture_out(JsonText& theme, std::string_view name);

/// What the game would make of a draft.
struct TriedPicture {
    /// It has only what the draft gives.
    ThemeFile theme;
    /// Why it would not be used, in words for the author; or nothing.
    std::string fault;
};

TriedPicture try_picture(const PictureDraft& draft, const std::filesystem::path& file, const FileSource& files);

}  // namespace foothold::editor
