#include "views/theme/backdrop.hpp"

#include <cmath>
#include <utility>

namespace foothold {
namespace {

/// In art pixels: how far a layer sinks as the camera climbs, times its parallax.
constexpr double most_sinking = 206;
/// A layer of this size covers the window.
constexpr PixelPoint usual_layer{480, 270};
constexpr Colour no_sky = Colour::rgb(0x14101F);

int first_opaque_row(const Image& image) {
    int row = image.height();
    while (row > 0 && image.enlarged({0, row - 1, image.width(), 1}, 1).is_opaque()) --row;
    return row;
}

/// Of an animation in `sprites`, a layer shows the first frame.
Image image_of_layer(const ThemeLibrary& library, const ThemePicture& picture) {
    constexpr double longest_layer = 2048;
    Image image = library.frames_of(picture).image;
    if (!picture.cut) return image;
    const double scale = std::min(picture.cut->scale, longest_layer / std::max(picture.width, picture.height));
    const auto scaled = [&](int length) { return std::max(1, static_cast<int>(std::lround(length * scale))); };
    return resized(image.enlarged({0, 0, picture.width, picture.height}, 1),
                   {scaled(picture.width), scaled(picture.height)});
}

/// A narrow strip is no tile, but the shading of a sky.
bool is_sky_tile(const Image& image) {
    constexpr int largest_oblong = 128;
    const auto [shorter, longer] = std::minmax({image.width(), image.height()});
    return shorter == longer ? longer < usual_layer.y : longer <= largest_oblong && image.height() <= image.width() * 4;
}

/// A few large copies are far cheaper to draw than many small ones.
Image covering_window(const Image& tile) {
    const auto whole_tiles = [](int length, int period) { return (length + period - 1) / period * period; };
    return repeated(tile, {whole_tiles(usual_layer.x, tile.width()), whole_tiles(usual_layer.y, tile.height())});
}

}  // namespace

Colour sky_colour_of(const ThemeLibrary& library, const ThemeFile& theme) {
    if (theme.backdrop.empty()) return no_sky;
    const Image sky = image_of_layer(library, theme.pictures.at(theme.backdrop.front().picture));
    const Image middle = sky.enlarged({sky.width() / 2, sky.height() / 2, 1, 1}, 1);
    const std::uint32_t pixel = lit(middle, theme.light.backdrop, theme.light.haze).at(0, 0);
    return is_transparent(pixel) ? no_sky : Colour::rgb(pixel);
}

Backdrop::Backdrop(Canvas& canvas, const ThemeLibrary& library, const ThemeFile& theme) : canvas_(canvas) {
    for (const BackdropLayer& layer : theme.backdrop) {
        Image image =
            lit(image_of_layer(library, theme.pictures.at(layer.picture)), theme.light.backdrop, theme.light.haze);
        const bool repeats = layer.repeats.value_or(&layer == &theme.backdrop.front() && is_sky_tile(image));
        if (repeats) image = covering_window(image);
        const PixelRect drawn = image.drawn_area();
        if (drawn.width == 0) continue;
        const auto rows = [&](int from, int to) {
            return from < to ? canvas.upload(image.enlarged({0, from, image.width(), to - from}, 1)) : Texture{};
        };
        const int opaque_row = first_opaque_row(image);
        Texture ragged = rows(drawn.y, opaque_row);
        Texture opaque = rows(opaque_row, image.height());
        layers_.push_back(
            {std::move(image), drawn.y, opaque_row, layer, std::move(ragged), std::move(opaque), repeats});
    }
}

void Backdrop::draw_layers(std::size_t first, int scale, double scroll, double altitude, double seconds) {
    const PixelRect area = canvas_.area();
    const double sinking = most_sinking * (1 - std::exp(-std::max(altitude, 0.0) / 400));
    for (std::size_t at = first; at < layers_.size(); ++at) {
        const Layer& layer = layers_[at];
        const int width = layer.image.width() * scale;
        const int top =
            area.height - layer.image.height() * scale + static_cast<int>(sinking * layer.motion.parallax * scale);
        const double moved = scroll * layer.motion.parallax - seconds * layer.motion.drift;
        const auto shift = static_cast<int>(std::fmod(std::floor(moved * scale), width));
        const auto draw_part = [&](const Texture& part, int x, int row) {
            const int height = layer.image.height() * scale;
            const int highest = layer.repeats_upwards ? 1 - height : top;
            for (int y = top; y >= highest; y -= height)
                canvas_.draw(part, part.whole(), {x, y + row * scale, width, part.image.height() * scale});
        };
        for (int x = -(shift + width) % width; x < area.width; x += width) {
            draw_part(layer.ragged_part, x, layer.first_row);
            draw_part(layer.opaque_part, x, layer.first_opaque_row);
        }
    }
}

void Backdrop::draw(double scroll, double altitude, double seconds) {
    const PixelRect area = canvas_.area();
    const int scale =
        std::max((area.width + usual_layer.x - 1) / usual_layer.x, (area.height + usual_layer.y - 1) / usual_layer.y);
    // The sky's top colour goes on upwards.
    const Layer* const sky = layers_.empty() ? nullptr : &layers_.front();
    if (sky == nullptr || sky->first_opaque_row > 0 || sky->image.height() < usual_layer.y || sky->motion.parallax > 0)
        canvas_.fill(area,
                     sky == nullptr || is_transparent(sky->image.at(0, 0)) ? no_sky : Colour::rgb(sky->image.at(0, 0)));
    draw_layers(0, scale, scroll, altitude, seconds);
}

void Backdrop::draw_flat(int scale) {
    // The sky's clouds would repeat or stretch, so only its shading from top to bottom is used.
    const PixelRect area = canvas_.area();
    if (layers_.empty()) return canvas_.fill(area, no_sky);
    if (layers_.front().repeats_upwards) {
        canvas_.fill(area, no_sky);
        return draw_layers(0, scale, 0, 0, 0);
    }
    const Image& sky = layers_.front().image;
    std::vector<std::uint32_t> row(static_cast<std::size_t>(sky.width()));
    for (int y = 0; y < sky.height(); ++y) {
        std::copy_n(sky.pixels().begin() + std::ptrdiff_t{y} * sky.width(), row.size(), row.begin());
        const auto median = row.begin() + sky.width() / 2;
        std::ranges::nth_element(row, median);
        canvas_.fill({0, y * area.height / sky.height(), area.width, area.height / sky.height() + 1},
                     Colour::rgb(*median));
    }
    draw_layers(1, scale, 0, 0, 0);
}

}  // namespace foothold
