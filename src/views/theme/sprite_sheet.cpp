#include "views/theme/sprite_sheet.hpp"

#include <cmath>
#include <span>

#include "text/characters.hpp"

namespace foothold {
namespace {

/// What the theme's light falls on. The hero, and what hurts or is picked up, must be seen in any light.
constexpr auto lit_sprites = name_list("terrain_", "decor_", "prop", "wall_", "block_", "plank", "hanger_", "ladder",
                                       "door", "sign", "crate", "shard", "liquid_water");

/// A stretch of the sprite along one axis, and where it goes.
struct Slice {
    int from;
    int from_length;
    int to;
    int to_length;
};

std::vector<Slice> slice_axis(const Slice& whole, int border, double scale, int canvas_length) {
    const auto scaled = [&](double length) { return static_cast<int>(std::lround(length * scale)); };
    const auto unscaled = [&](int length) { return std::max(1, static_cast<int>(std::lround(length / scale))); };
    const int middle = whole.from_length - border * 2;
    // Repeats too small to see would only cost time.
    if (scaled(middle) < 4) return {whole};

    std::vector<Slice> slices;
    const int edge = std::min(scaled(border), whole.to_length / 2);
    const int end = whole.to + whole.to_length - edge;
    if (edge > 0) {
        const int kept = std::min(border, unscaled(edge));
        slices.push_back({whole.from, kept, whole.to, edge});
        slices.push_back({whole.from + whole.from_length - kept, kept, end, edge});
    }
    const int period = scaled(middle);
    const int start = whole.to + edge;
    for (int at = start + std::max(0, -start) / period * period; at < std::min(end, canvas_length); at += period) {
        const int length = std::min(period, end - at);
        slices.push_back({whole.from + border, std::min(middle, unscaled(length)), at, length});
    }
    return slices;
}

PixelRect drawn_in_any_frame(const Sprite& sprite) {
    Image all(sprite.first.width, sprite.first.height);
    for (int frame = 0; frame < sprite.frames; ++frame) {
        const PixelRect from = sprite.frame(frame);
        for (int y = 0; y < from.height; ++y) {
            for (int x = 0; x < from.width; ++x) all.at(x, y) |= sprite.texture.image.at(from.x + x, from.y + y);
        }
    }
    return all.drawn_area();
}

}  // namespace

int Sprite::frame_after(double seconds, bool loops) const {
    const std::span<const SheetFrame> played(cut->frames.data(), static_cast<std::size_t>(frames));
    double round = 0;
    for (const SheetFrame& each : played) round += each.seconds;
    // A frame that ends on a tick must not outlast it by a rounding error.
    double left = loops ? std::fmod(seconds + 1e-6, round) : seconds + 1e-6;
    int number = 0;
    for (const SheetFrame& each : played.first(played.size() - 1)) {
        left -= each.seconds;
        if (left >= 0) ++number;
    }
    return number;
}

PixelPoint Sprite::border_or(PixelPoint usual) const {
    if (cut == nullptr) return usual;
    const auto within = [&](int length) { return cut->border * 2 < length ? cut->border : 0; };
    return {within(first.width), within(first.height)};
}

Image lit(Image image, std::uint32_t light, std::uint32_t haze) {
    if (light == Light{}.ground && is_transparent(haze)) return image;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            std::uint32_t& pixel = image.at(x, y);
            if (pixel == cut_away) continue;
            std::uint32_t result = pixel & 0xFF000000;
            for (const unsigned shift : {0U, 8U, 16U}) {
                const auto channel = [&](std::uint32_t colour) { return colour >> shift & 0xFFU; };
                const std::uint32_t share = haze >> 24U;
                result |= (channel(pixel) * channel(light) / 255 * (255 - share) + channel(haze) * share) / 255
                          << shift;
            }
            pixel = result;
        }
    }
    return image;
}

Sprite make_sprite(const Canvas& canvas, FramedImage framed, const ThemePicture& picture) {
    Sprite sprite{.texture = canvas.upload(std::move(framed.image)),
                  .first = {0, 0, picture.width, picture.height},
                  .frames = framed.frames,
                  .cut = picture.cut ? &*picture.cut : nullptr};
    sprite.drawn = drawn_in_any_frame(sprite);
    return sprite;
}

const Sprite& SpriteSheet::operator[](std::string_view name) const {
    if (const auto made = sprites_.find(name); made != sprites_.end()) return made->second;
    const auto found = theme_.pictures.find(name);
    if (found == theme_.pictures.end()) throw std::runtime_error("the game's own theme lacks " + in_backticks(name));
    const ThemePicture& picture = found->second;
    const bool is_lit =
        std::ranges::any_of(lit_sprites, [&](std::string_view start) { return name.starts_with(start); });
    FramedImage framed = library_.frames_of(picture);
    if (is_lit) framed.image = lit(std::move(framed.image), theme_.light.ground);
    return sprites_.emplace(name, make_sprite(canvas_, std::move(framed), picture)).first->second;
}

const Tiles* SpriteSheet::tiles(std::string_view material) const {
    if (const auto made = tiles_.find(material); made != tiles_.end()) return &made->second;
    const auto found = theme_.tile_sheets.find(material);
    if (found == theme_.tile_sheets.end()) return nullptr;
    Tiles tiles;
    tiles.sheet = &found->second;
    const Image& pixels = library_.sheet(tiles.sheet->file);
    for (const auto& [group, area] : tiles.sheet->groups) {
        tiles.groups.at(static_cast<std::size_t>(group)) =
            canvas_.upload(lit(cut_tiles(pixels, *tiles.sheet, group), theme_.light.ground));
    }
    for (const SlopeTiles& slope : tiles.sheet->slopes) {
        const SheetArea& area = slope.area;
        tiles.slopes.push_back(lit(pixels.enlarged({area.x, area.y, area.width, area.height}, 1), theme_.light.ground));
    }
    return &tiles_.emplace(material, std::move(tiles)).first->second;
}

double SpriteSheet::reach() const {
    if (reach_) return *reach_;
    double furthest = 0;
    for (const auto& [name, picture] : theme_.pictures) {
        if (const std::optional<SpriteCut>& cut = picture.cut) {
            furthest = std::max({furthest, picture.width * cut->scale / 2 + std::abs(cut->offset_x),
                                 picture.height * cut->scale + std::abs(cut->offset_y)});
        }
    }
    return reach_.emplace(furthest);
}

void draw_sliced(Canvas& canvas, const Texture& texture, const PixelRect& from, PixelPoint border, const PixelRect& to,
                 double scale, const DrawStyle& style) {
    const PixelRect area = canvas.area();
    const std::vector<Slice> columns = slice_axis({from.x, from.width, to.x, to.width}, border.x, scale, area.width);
    for (const Slice& row : slice_axis({from.y, from.height, to.y, to.height}, border.y, scale, area.height)) {
        for (const Slice& column : columns) {
            canvas.draw(texture, {column.from, row.from, column.from_length, row.from_length},
                        {column.to, row.to, column.to_length, row.to_length}, style);
        }
    }
}

void draw_tiled(Canvas& canvas, const Tiles& tiles, const PixelRect& to, double scale, const DrawStyle& style) {
    const int tile = tiles.sheet->tile;
    const auto band = static_cast<int>(std::ceil(tile * scale));
    const auto draw_row = [&](TileGroup group, int from_y, int y, int height) {
        const int rows = std::min(tile, 3 * tile - from_y);
        if (height > 0)
            draw_sliced(canvas, tiles[group], {0, from_y, 3 * tile, rows}, {tile, 0}, {to.x, y, to.width, height},
                        scale, style);
    };
    if (to.height <= band && tiles[TileGroup::ledge].handle) return draw_row(TileGroup::ledge, 0, to.y, to.height);
    const int top = std::min(band, to.height);
    const int bottom = std::min(band, to.height - top);
    draw_row(TileGroup::block, 0, to.y, top);
    draw_row(TileGroup::block, tile, to.y + top, to.height - top - bottom);
    draw_row(TileGroup::block, 3 * tile - std::clamp(static_cast<int>(std::lround(bottom / scale)), 1, tile),
             to.bottom() - bottom, bottom);
}

void draw_fitted(Canvas& canvas, const Sprite& sprite, std::int64_t frame, const PixelRect& to, double most_scale,
                 const DrawStyle& style) {
    const PixelRect& drawn = sprite.drawn;
    if (drawn.width <= 0) return;
    double scale = std::min({most_scale, 1.0 * to.width / drawn.width, 1.0 * to.height / drawn.height});
    // Whole pixels are worth a somewhat smaller picture.
    if (std::floor(scale) >= scale * 0.7) scale = std::floor(scale);
    const int width = std::max(1, static_cast<int>(std::lround(drawn.width * scale)));
    const int height = std::max(1, static_cast<int>(std::lround(drawn.height * scale)));
    const PixelRect whole = sprite.frame(frame);
    canvas.draw(sprite.texture, {whole.x + drawn.x, whole.y + drawn.y, drawn.width, drawn.height},
                {to.x + (to.width - width) / 2, to.y + (to.height - height) / 2, width, height}, style);
}

}  // namespace foothold
