#include "editor/ui/markings.hpp"
#include "editor/ui/panels.hpp"
#include "platform/files.hpp"
#include "views/theme/thumbnail.hpp"

namespace foothold::editor {
namespace {

constexpr int icon_side = 16;

/// A piece of a sprite; all of it, if `piece` is empty.
struct SpriteIcon {
    std::string_view name;
    std::string_view sprite;
    PixelRect piece{};
    int frame = 0;
};

constexpr std::array sprite_icons{
    SpriteIcon{"spawn", "hero_idle", {4, 8, icon_side, icon_side}},
    SpriteIcon{"one_way", "plank"},
    SpriteIcon{"moving", "block_moving"},
    SpriteIcon{"crumbling", "block_crumble"},
    SpriteIcon{"locked", "block_lock"},
    SpriteIcon{"breakable", "block_breakable"},
    SpriteIcon{"plate", "plate_off"},
    SpriteIcon{"goal", "goal", {4, 0, icon_side, icon_side}},
    SpriteIcon{"hazard", "spikes"},
    SpriteIcon{"checkpoint", "checkpoint_on", {0, 0, icon_side, icon_side}},
    SpriteIcon{"door", "door"},
    SpriteIcon{"switch", "switch_off"},
    SpriteIcon{"zone", "sign"},
    SpriteIcon{"ice", "block_ice"},
    SpriteIcon{"belt", "block_belt_right"},
    SpriteIcon{"belt_left", "block_belt_left", {}, 7},
    SpriteIcon{"water", "liquid_water", {0, 0, icon_side, icon_side}},
    SpriteIcon{"power", "power_air_jump", {2, 2, icon_side, icon_side}},
    SpriteIcon{"cannon", "cannon_right"},
    SpriteIcon{"character", "character", {2, 4, icon_side, icon_side}},
    SpriteIcon{"wind", "gust_right", {12, 0, icon_side, 10}, 3},
    SpriteIcon{"secret", "terrain_fill", {0, 0, icon_side, icon_side}},
    SpriteIcon{"solid", "terrain_fill", {0, 0, icon_side, icon_side}},
};

void draw_pointer_icon(const Ui& ui, PixelPoint at) {
    for (int row = 0; row < 11; ++row) ui.fill({at.x + 4, at.y + 2 + row, row < 8 ? row + 1 : 11 - row, 1}, ink::text);
    for (int row = 0; row < 4; ++row) ui.fill({at.x + 8 + row / 2, at.y + 10 + row, 2, 1}, ink::text);
}

void draw_cells_icon(const Ui& ui, PixelPoint at) {
    for (int cell = 0; cell < 9; ++cell) {
        const bool painted = cell >= 5;
        ui.fill({at.x + 1 + cell % 3 * 5, at.y + 1 + cell / 3 * 5, 4, 4}, painted ? ink::good : ink::dim.faded(0.6));
    }
}

void draw_joined_icon(const Ui& ui, PixelPoint at, Colour colour, int dot_spacing) {
    for (int dot = 0; dot < 6; dot += dot_spacing) ui.fill({at.x + 5 + dot, at.y + 10 - dot, 1, 1}, colour);
    ui.fill({at.x, at.y + 11, 6, 4}, colour);
    ui.outline({at.x + 10, at.y + 1, 6, 4}, colour);
}

void draw_sprite_icon(const Ui& ui, const SpriteSheet& sheet, const SpriteIcon& icon, PixelPoint at) {
    if (!sheet.has(icon.sprite)) return;
    const bool is_sliced = icon.sprite.starts_with("block") || icon.sprite == "plank";
    const ThemePicture& picture = sheet.theme().pictures.find(icon.sprite)->second;
    // The pieces suit only our own pictures. An author's is shown whole.
    if (picture.cut || (!is_sliced && !icon.sprite.starts_with("terrain") && !lies_in(picture.file, assets_folder())))
        return draw_fitted(ui.art().canvas(), sheet[icon.sprite], 0, ui.to_canvas({at.x, at.y, icon_side, icon_side}),
                           ui.scale());
    const PixelRect whole = sheet[icon.sprite].frame(icon.frame);
    const PixelRect& piece = icon.piece;
    const PixelRect from =
        piece.width == 0 ? whole : PixelRect{whole.x + piece.x, whole.y + piece.y, piece.width, piece.height};
    const PixelPoint size{std::min(from.width, icon_side), std::min(from.height, icon_side)};
    const PixelRect to =
        ui.to_canvas({at.x + (icon_side - size.x) / 2, at.y + (icon_side - size.y) / 2, size.x, size.y});
    if (is_sliced) {
        draw_sliced(ui.art().canvas(), sheet[icon.sprite].texture, from, {4, icon.sprite == "plank" ? 0 : 4}, to,
                    ui.scale());
    } else {
        ui.art().canvas().draw(sheet[icon.sprite].texture, from, to);
    }
}

/// The theme's ground, with its cover along the diagonal.
void draw_slope_icon(const Ui& ui, const SpriteSheet& sheet, bool rises_right, PixelPoint at) {
    for (int column = 0; column < icon_side; ++column) {
        const int height = rises_right ? column + 1 : icon_side - column;
        if (const Tiles* const tiles = sheet.tiles("")) {
            const int tile = tiles->sheet->tile;
            ui.art().canvas().draw((*tiles)[TileGroup::block],
                                   {tile + column * tile / icon_side, 0, 1, std::max(height * tile / icon_side, 1)},
                                   ui.to_canvas({at.x + column, at.y + icon_side - height, 1, height}));
            continue;
        }
        for (const auto& [sprite, depth] :
             {std::pair("terrain_fill", height), {"terrain_frame", std::min(height, 6)}}) {
            const PixelRect whole = sheet[sprite].first;
            ui.art().canvas().draw(sheet[sprite].texture, {whole.x + icon_side + column, whole.y, 1, depth},
                                   ui.to_canvas({at.x + column, at.y + icon_side - height, 1, depth}));
        }
    }
}

}  // namespace

void draw_part_icon(const Ui& ui, const Theme& theme, std::string_view name, const PixelRect& button) {
    const PixelPoint at{button.x + (button.width - icon_side) / 2, button.y + (button.height - icon_side) / 2};
    if (name == "select") return draw_pointer_icon(ui, at);
    if (name == "paint") return draw_cells_icon(ui, at);
    if (name == "path") return draw_joined_icon(ui, at, ink::text, 2);
    if (name == "link") return draw_joined_icon(ui, at, ink::accent, 1);
    if (name == "room") {
        ui.outline({at.x, at.y + 3, 9, 10}, ink::dim);
        return ui.outline({at.x + 8, at.y + 3, 8, 10}, room_colour);
    }
    if (name == "empty") return ui.outline({at.x + 2, at.y + 2, icon_side - 4, icon_side - 4}, ink::dim);

    const SpriteSheet& sheet = ui.art().sheet(theme);
    if (name.starts_with("slope")) return draw_slope_icon(ui, sheet, name == "slope_right", at);
    SpriteIcon icon{name, name};
    for (const SpriteIcon& special : sprite_icons) {
        if (special.name == name) icon = special;
    }
    if (icon.sprite == "terrain_fill" && sheet.tiles("") != nullptr) {
        draw_thumbnail(ui.art().canvas(), sheet, {}, ui.to_canvas({at.x, at.y, icon_side, icon_side}),
                       ui.scale() * icon_side);
    } else {
        draw_sprite_icon(ui, sheet, icon, at);
        if (name == "solid")
            draw_sprite_icon(ui, sheet, {name, "terrain_frame", {16, 0, icon_side, 8}}, {at.x, at.y - 4});
    }
    if (name == "secret") ui.text("?", {at.x + icon_side / 2, at.y + 1}, {ink::accent, Align::centre});
    if (name == "locked") draw_sprite_icon(ui, sheet, {name, "keyhole"}, at);
}

}  // namespace foothold::editor
