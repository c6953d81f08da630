#include "editor/ui/picture_guess.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "editor/ui/own_theme.hpp"
#include "formats/theme_poses.hpp"
#include "text/wording.hpp"
#include "views/theme/sheet_cutting.hpp"
#include "views/theme/sheet_guessing.hpp"

namespace foothold::editor {
namespace {

constexpr int backdrop_height = 270;
/// These say nothing of what a picture shows.
constexpr std::string_view empty_words =
    "x px png sheet sprite sprites spritesheet strip anim animation attack copy final new export assets art images "
    "textures downloads desktop documents pictures tmp temp";

bool has_word(std::string_view words, const std::string& word) {
    return fmt::format(" {} ", words).find(" " + word + " ") != std::string::npos;
}

bool has_any(std::string_view words, const std::vector<std::string>& own) {
    return std::ranges::any_of(own, [&](const std::string& word) { return has_word(words, word); });
}

std::vector<std::string> words_in(const std::filesystem::path& path) { return words_of(to_utf8(path.stem())); }

/// The pose that the file is named after, or nothing.
std::string pose_in_name(const PictureFile& picture, std::string_view stem) {
    const std::vector<std::string> words = words_in(picture.path());
    // `Wall Jump` is a slide, and no jump.
    for (const std::vector<std::string>& tried : {{fmt::to_string(fmt::join(words, ""))}, words}) {
        for (const PoseRow& row : PosedName(stem).poses) {
            if (has_any(row.tags, tried)) return std::string(row.pose);
        }
    }
    return {};
}

const Role* role_called(const std::filesystem::path& path) {
    // The last word is the noun, as in `tree_platform`.
    std::vector<std::string> words = words_in(path);
    std::ranges::reverse(words);
    for (const std::string& word : words) {
        for (const Role& role : all_roles()) {
            if (has_word(role.words, word)) return &role;
        }
    }
    return nullptr;
}

const Role& role_by_shape(const PictureFile& picture, const ThemeFile& theme) {
    const ThemePicture& hero = theme.pictures.at("hero_idle");
    if (picture.aseprite && !picture.aseprite->tags.empty()) {
        const bool is_hero =
            hero.cut ? file_holds(hero.file, picture.parts.back().bytes) : picture.aseprite->tags.size() > 1;
        return role_named(is_hero ? "Hero" : "Walker");
    }
    const SheetSize sheet = picture.size();
    const std::string name = to_utf8(picture.path().stem());
    const SheetSize frame = picture.aseprite ? picture.aseprite->frame_size : guess_frame_size(picture.pixels, name);
    if (const std::string pose = pose_in_name(picture, "hero"); !pose.empty()) {
        const bool is_heros = hero.cut ? hero.width == frame.width && hero.height == frame.height : pose != "run";
        return role_named(is_heros ? "Hero" : "Walker");
    }
    const bool is_whole = frame.width == sheet.width && frame.height == sheet.height;
    if (is_whole && sheet.width >= 160 && sheet.height >= 100 && picture.pixels.is_opaque())
        return role_named("Backdrop");
    if (!picture.aseprite && guess_tiles(picture.pixels, name).is_island) return role_named("Ground");
    if (is_whole) return role_named("Prop");
    if (sheet.height >= 3 * frame.height && !hero.cut) return role_named("Hero");
    return role_named(frame.height <= 16 ? "Coin" : "Walker");
}

/// The theme's own tiles from the same picture, if it has any.
const TileSheet* tiles_from(const PictureFile& picture, const ThemeFile& theme, std::string_view material) {
    const auto found = theme.tile_sheets.find(material);
    return found != theme.tile_sheets.end() && file_holds(found->second.file, picture.parts.back().bytes)
               ? &found->second
               : nullptr;
}

/// Whether the theme has that name for another picture.
bool is_name_taken(const PictureDraft& draft, const PictureFile& picture, const ThemeFile& theme) {
    if (draft.role->cutting == Cutting::tiles) return theme.tile_sheets.contains(draft.name);
    const auto found = theme.pictures.find(draft.sprite_name());
    return found != theme.pictures.end() && !file_holds(found->second.file, picture.parts.back().bytes);
}

/// `Rino/Run (52x34).png` gives `rino`, and `coin.png` nothing, as that is the coin itself.
std::string guess_name(const PictureFile& picture, const Role& role) {
    const auto telling_words = [&](const std::filesystem::path& path) {
        std::vector<std::string> words = words_in(path);
        std::erase_if(words, [&](const std::string& word) {
            const auto is_tag = [&](const PoseRow& row) { return has_word(row.tags, word); };
            return has_word(empty_words, word) || word == role.stem || word == "fly" || word == "flying" ||
                   std::ranges::any_of(PosedName("hero").poses, is_tag) ||
                   std::ranges::any_of(PosedName(role.stem).poses, is_tag);
        });
        words.resize(std::min<std::size_t>(words.size(), 3));
        return fmt::to_string(fmt::join(words, "_"));
    };
    std::string name = telling_words(picture.path());
    if (name.empty() && role.name == Role::Name::optional && has_any(role.stem, words_in(picture.path()))) return {};
    if (name.empty()) name = telling_words(picture.path().parent_path());
    return name.empty() ? "mine" : name;
}

/// How many rows of pixels are empty below the feet, in the draft's first pose.
int space_below(const PictureDraft& draft, const PictureFile& picture) {
    const TriedPicture tried = try_picture(draft, picture.path(), picture.source());
    if (tried.theme.pictures.empty()) return 0;
    const auto idle = tried.theme.pictures.find("hero_idle");
    const ThemePicture& shown = (idle == tried.theme.pictures.end() ? tried.theme.pictures.begin() : idle)->second;
    int lowest = 0;
    for (const auto& [area, left, top, seconds] : shown.cut->frames) {
        const PixelRect drawn = picture.pixels.enlarged({area.x, area.y, area.width, area.height}, 1).drawn_area();
        if (drawn.width > 0) lowest = std::max(lowest, top + drawn.bottom());
    }
    return lowest == 0 ? 0 : shown.height - lowest;
}

void guess_picks(PictureDraft& draft, const PictureFile& picture) {
    const bool has_tags = picture.aseprite && !picture.aseprite->tags.empty();
    const std::string pose = has_tags ? "" : pose_in_name(picture, draft.role->stem);
    draft.picks = {{pose, {}}};
    const std::vector<SheetArea> frames = frame_areas(draft, picture);
    if (picture.aseprite || frames.empty() || frames.front().y == frames.back().y || !pose.empty()) return;
    const FramePick top = row_around(0, frames, picture.pixels);
    const auto columns = static_cast<int>(std::ranges::count(frames, frames.front().y, &SheetArea::y));
    if (draft.role->stem == "hero") {
        draft.picks = {{"idle", top}, {"run", row_around(columns, frames, picture.pixels)}};
    } else if (top.count != columns || std::ssize(frames) > 2 * std::ptrdiff_t{columns} ||
               draft.role->type == "walker") {
        draft.picks = {{"", top}};
    }
}

void guess_ground(PictureDraft& draft, const PictureFile& picture, const ThemeFile& theme) {
    const TileSheet* const terrain = tiles_from(picture, theme, "");
    draft.tiles = terrain != nullptr ? *terrain : guess_tiles(picture.pixels, to_utf8(picture.path().stem())).tiles;
    draft.scale_percent = static_cast<int>(std::lround(draft.tiles.scale * 100));
    if (draft.name.empty()) return;
    std::erase_if(draft.tiles.groups, [](const auto& group) { return group.first != TileGroup::block; });
    draft.tiles.slopes.clear();
}

void guess_layer(PictureDraft& draft, const PictureFile& picture) {
    const int height = picture.pixels.height();
    draft.picks = {{"", {}}};
    // A size in its name must not cut it up.
    if (!picture.aseprite) draft.frame = picture.size();
    draft.is_only_layer = picture.pixels.is_opaque();
    draft.parallax_percent = draft.is_only_layer ? 10 : 30;
    if (height >= 2 * backdrop_height - 60) draft.scale_percent = (100 * backdrop_height + height - 1) / height;
}

}  // namespace

bool can_be_look_of(const Role& role, const SelectedLooks& parts) {
    if (role.name == Role::Name::none || role.cutting == Cutting::layer) return false;
    if (role.cutting == Cutting::tiles) return parts.takes_material;
    // A key's look gives its locks theirs, but a block's picture is no look for the key.
    return std::ranges::any_of(parts.stems, [&](const std::string& stem) {
        return stem == role.stem || (PosedName(stem).pose != nullptr && PosedName(stem).of_whole_thing() == role.stem);
    });
}

const Role& guess_role(const PictureFile& picture, const ThemeFile& theme,
                       const std::optional<SelectedLooks>& selected) {
    const std::filesystem::path folder = picture.path().parent_path();
    const Role* role = role_called(picture.path());
    const bool is_named = role != nullptr;
    if (role == nullptr) role = role_called(folder);
    if (role == nullptr && !pose_in_name(picture, "hero").empty()) role = role_called(folder.parent_path());
    if (role == nullptr) role = &role_by_shape(picture, theme);

    if (role->cutting == Cutting::tiles) {
        const bool has_other_ground = theme.tile_sheets.contains("") && tiles_from(picture, theme, "") == nullptr;
        const bool is_for_block = selected && selected->takes_material && theme.tile_sheets.contains("");
        return role_named(has_other_ground || is_for_block ? "Material" : "Ground");
    }
    // The name of an animal does not tell which kind of enemy it is.
    const bool is_certain =
        role->cutting == Cutting::layer || (is_named && role->type != "walker" && role->type != "flyer");
    if (!selected || is_certain || can_be_look_of(*role, *selected)) return *role;
    // A block is often still selected from drawing it, so only a thing that stands counts as a wish.
    const auto suits = [&](const Role& it) { return it.stands && can_be_look_of(it, *selected); };
    const auto wished = std::ranges::find_if(all_roles(), suits);
    return wished == all_roles().end() ? *role : *wished;
}

PictureDraft guess_draft(const PictureFile& picture, const Role& role, const ThemeFile& theme) {
    PictureDraft draft{.role = &role};
    const std::string name = role.name == Role::Name::none ? "" : guess_name(picture, role);
    draft.name = name;
    for (int number = 2; !name.empty() && is_name_taken(draft, picture, theme); ++number)
        draft.name = name + std::to_string(number);

    if (role.cutting == Cutting::tiles) guess_ground(draft, picture, theme);
    if (role.cutting == Cutting::layer) guess_layer(draft, picture);
    if (role.cutting != Cutting::frames) return draft;
    if (!picture.aseprite) {
        draft.frame = guess_frame_size(picture.pixels, to_utf8(picture.path().stem()));
        draft.fps = 10;
    }
    guess_frames(draft, picture, theme);
    return draft;
}

void guess_frames(PictureDraft& draft, const PictureFile& picture, const ThemeFile& theme) {
    guess_picks(draft, picture);
    draft.keeps_poses = draft.picks.size() == 1 && !draft.picks.contains("");
    const ThemePicture& hero = theme.pictures.at("hero_idle");
    const SheetSize frame = picture.aseprite ? picture.aseprite->frame_size : draft.frame.value_or(picture.size());
    const bool is_heros_size = hero.cut && hero.width == frame.width && hero.height == frame.height;
    if (draft.role->stem == "hero" && draft.keeps_poses && is_heros_size) {
        // A further pose must line up with the others, wherever its feet are.
        draft.lowered = static_cast<int>(std::lround(hero.cut->offset_y));
        draft.scale_percent = static_cast<int>(std::lround(hero.cut->scale * 100));
        draft.fps = picture.aseprite ? draft.fps : static_cast<int>(std::lround(1 / hero.cut->frames.front().seconds));
        draft.flip = hero.cut->flip;
    } else {
        draft.lowered = draft.role->stands ? space_below(draft, picture) * draft.scale_percent / 100 : 0;
    }
}

std::vector<SheetArea> frame_areas(const PictureDraft& draft, const PictureFile& picture) {
    constexpr std::size_t most_shown = 20'000;
    std::vector<SheetArea> areas;
    if (!draft.frame) {
        for (const SheetFrame& frame : picture.aseprite ? picture.aseprite->frames : std::vector<SheetFrame>{})
            areas.push_back(frame.area);
        return areas;
    }
    const auto [width, height] = *draft.frame;
    for (int y = 0; y + height <= picture.pixels.height() && areas.size() < most_shown; y += height + draft.spacing) {
        for (int x = 0; x + width <= picture.pixels.width(); x += width + draft.spacing)
            areas.push_back({x, y, width, height});
    }
    return areas;
}

FramePick row_around(int frame, std::span<const SheetArea> frames, const Image& sheet) {
    auto row = std::ranges::equal_range(frames, frames[static_cast<std::size_t>(frame)].y, {}, &SheetArea::y);
    while (row.size() > 1 && is_blank(sheet, row.back())) row = {row.begin(), row.end() - 1};
    return {.first = static_cast<int>(row.begin() - frames.begin()), .count = static_cast<int>(row.size())};
}

}  // namespace foothold::editor
