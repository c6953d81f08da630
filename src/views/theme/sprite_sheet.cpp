#include "views/theme/sprite_sheet.hpp"

#include <cmath>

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

}  // namespace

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

const Sprite& SpriteSheet::operator[](std::string_view name) const {
    if (const auto made = sprites_.find(name); made != sprites_.end()) return made->second;
    const auto found = theme_.pictures.find(name);
    if (found == theme_.pictures.end()) throw std::runtime_error("the game's own theme lacks " + in_backticks(name));
    const ThemePicture& picture = found->second;
    const bool is_lit =
        std::ranges::any_of(lit_sprites, [&](std::string_view start) { return name.starts_with(start); });
    Image image = lit(library_.image_of(picture), is_lit ? theme_.light.ground : Light{}.ground);
    Sprite sprite{canvas_.upload(std::move(image)), {0, 0, picture.width, picture.height}, picture.frames};
    return sprites_.emplace(name, std::move(sprite)).first->second;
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

}  // namespace foothold
