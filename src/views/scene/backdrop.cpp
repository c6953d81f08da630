#include "views/scene/backdrop.hpp"

#include <cmath>
#include <utility>

#include "platform/files.hpp"

namespace foothold {
namespace {

/// In art pixels: how far the nearest layer sinks as the camera climbs.
constexpr double most_sinking = 70;

int first_opaque_row(const Image& image) {
    int row = image.height();
    while (row > 0 && image.enlarged({0, row - 1, image.width(), 1}, 1).is_opaque()) --row;
    return row;
}

}  // namespace

Backdrop::Backdrop(Canvas& canvas, Theme theme) : canvas_(canvas) {
    using NamedLayer = std::pair<const char*, double>;
    for (const auto& [file, parallax] :
         {NamedLayer{"sky.png", 0}, {"far.png", 0.08}, {"mid.png", 0.18}, {"near.png", 0.34}}) {
        Image image = Image::load(assets_folder() / "themes" / name_of(theme) / file);
        const int first_row = image.drawn_area().y;
        const int opaque_row = first_opaque_row(image);
        layers_.push_back({std::move(image), first_row, opaque_row, parallax});
    }
}

void Backdrop::prepare(int scale) {
    const int enlargement = canvas_.is_software() ? scale : 1;
    if (std::exchange(enlargement_, enlargement) == enlargement) return;
    for (Layer& layer : layers_) {
        const auto rows = [&](int from, int to) {
            return from < to
                       ? canvas_.upload(layer.image.enlarged({0, from, layer.image.width(), to - from}, 1), enlargement)
                       : Texture{};
        };
        layer.ragged_part = rows(layer.first_row, layer.first_opaque_row);
        layer.opaque_part = rows(layer.first_opaque_row, layer.image.height());
    }
}

void Backdrop::draw_layers(std::size_t first, int scale, double scroll, double altitude) {
    prepare(scale);
    const PixelRect area = canvas_.area();
    const double sinking = most_sinking * (1 - std::exp(-std::max(altitude, 0.0) / 400)) / layers_.back().parallax;
    for (std::size_t at = first; at < layers_.size(); ++at) {
        const Layer& layer = layers_[at];
        const int width = layer.image.width() * scale;
        const int top = area.height - layer.image.height() * scale + static_cast<int>(sinking * layer.parallax * scale);
        const auto shift = static_cast<int>(std::fmod(std::floor(scroll * layer.parallax * scale), width));
        const auto draw_part = [&](const Texture& part, int x, int row) {
            canvas_.draw(part, part.whole(), {x, top + row * scale, width, part.image.height() * scale});
        };
        for (int x = -(shift + width) % width; x < area.width; x += width) {
            draw_part(layer.ragged_part, x, layer.first_row);
            draw_part(layer.opaque_part, x, layer.first_opaque_row);
        }
    }
}

void Backdrop::draw(double scroll, double altitude) {
    // Large enough for one sky to cover the window.
    const PixelRect area = canvas_.area();
    const Image& sky = layers_.front().image;
    const int scale =
        std::max((area.width + sky.width() - 1) / sky.width(), (area.height + sky.height() - 1) / sky.height());
    draw_layers(0, scale, scroll, altitude);
}

void Backdrop::draw_flat(int scale) {
    // The sky's clouds would repeat or stretch, so only its shading from top to bottom is used.
    const PixelRect area = canvas_.area();
    const Image& sky = layers_.front().image;
    std::vector<std::uint32_t> row(static_cast<std::size_t>(sky.width()));
    for (int y = 0; y < sky.height(); ++y) {
        std::copy_n(sky.pixels().begin() + std::ptrdiff_t{y} * sky.width(), row.size(), row.begin());
        const auto median = row.begin() + sky.width() / 2;
        std::ranges::nth_element(row, median);
        canvas_.fill({0, y * area.height / sky.height(), area.width, area.height / sky.height() + 1},
                     Colour::rgb(*median));
    }
    draw_layers(1, scale, 0, 0);
}

}  // namespace foothold
