#include "views/ui/ui.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <span>

namespace foothold {
namespace {

/// A plain shadow lies only on the first of these sides.
constexpr auto shadow_sides = std::to_array<PixelPoint>({{0, 1}, {0, -1}, {-1, 0}, {1, 0}});

int aligned(int x, int width, Align align) {
    if (align == Align::left) return x;
    return align == Align::centre ? x - width / 2 : x - width;
}

}  // namespace

Ui::Ui(Art& art, const Theme& theme)
    : Ui(art, theme, std::min(art.canvas().area().width / 440, art.canvas().area().height / 250)) {}

Ui::Ui(Art& art, const Theme& theme, int scale)
    : art_(art),
      sheet_(art.sheet(theme)),
      font_(art.font(theme)),
      area_(art.canvas().area()),
      scale_(std::max(1, scale)) {}

PixelRect Ui::to_canvas(const PixelRect& rect) const {
    return {rect.x * scale_, rect.y * scale_, rect.width * scale_, rect.height * scale_};
}

void Ui::text(std::string_view line, PixelPoint at, const TextStyle& style) const {
    const int size = style.size * scale_;
    const PixelPoint origin{aligned(at.x, font().width(line) * style.size, style.align) * scale_, at.y * scale_};
    const Colour shadow = ink::dark.faded(style.colour.alpha / 255.0);
    for (const PixelPoint side : std::span(shadow_sides).first(style.outlined ? shadow_sides.size() : 1))
        font().draw(art_.canvas(), line, {origin.x + side.x * size, origin.y + side.y * size}, size, shadow);
    font().draw(art_.canvas(), line, origin, size, style.colour);
}

int Ui::lines(const std::vector<std::string>& lines, PixelPoint at, const TextStyle& style) const {
    for (const std::string& line : lines) {
        text(line, at, style);
        at.y += Font::line_height * style.size;
    }
    return at.y;
}

void Ui::panel(const PixelRect& rect) const {
    // The middle is one colour, and a fill is far cheaper than repeating it.
    constexpr int border = 4;
    const Sprite& sprite = sheet_["panel"];
    const PixelRect from = sprite.first;
    const auto starts = [](int start, int length) {
        return std::array{start, start + border, start + length - border, start + length};
    };
    const auto from_x = starts(from.x, from.width);
    const auto from_y = starts(from.y, from.height);
    const auto to_x = starts(rect.x, rect.width);
    const auto to_y = starts(rect.y, rect.height);
    const auto slice = [](const auto& xs, const auto& ys, std::size_t column, std::size_t row) {
        return PixelRect{xs.at(column), ys.at(row), xs.at(column + 1) - xs.at(column), ys.at(row + 1) - ys.at(row)};
    };
    for (std::size_t at = 0; at < 9; ++at) {
        const PixelRect source = slice(from_x, from_y, at % 3, at / 3);
        const PixelRect target = slice(to_x, to_y, at % 3, at / 3);
        if (at == 4) {
            fill(target, Colour::rgb(sprite.texture.image.at(source.x, source.y)));
        } else {
            art_.canvas().draw(sprite.texture, source, to_canvas(target));
        }
    }
}

PixelRect Ui::tag(std::string_view line, PixelPoint at, const TextStyle& style) const {
    const int wide = font().width(line) * style.size + 7;
    const PixelRect strip{aligned(at.x, wide, style.align), at.y, wide, Font::line_height * style.size + 2};
    fill(strip, ink::dark.faded(0.75 * style.colour.alpha / 255));
    text(line, {strip.x + 4, strip.y}, {style.colour, Align::left, style.size});
    return strip;
}

void Ui::fill(const PixelRect& rect, Colour colour) const { art_.canvas().fill(to_canvas(rect), colour); }

void Ui::outline(const PixelRect& rect, Colour colour) const { art_.canvas().outline(to_canvas(rect), colour, scale_); }

void Ui::icon(std::string_view sprite, PixelPoint at, std::int64_t frame, const DrawStyle& style) const {
    // Our key is the largest picture that is drawn as an icon.
    constexpr PixelPoint largest{16, 12};
    const Sprite& shown = sheet_[sprite];
    if (shown.cut == nullptr && shown.first.width <= largest.x && shown.first.height <= largest.y)
        return picture(sprite, at, frame, style);
    draw_fitted(art_.canvas(), shown, frame, to_canvas({at.x - 1, at.y - 1, 12, 12}), scale_, style);
}

void Ui::picture(std::string_view sprite, PixelPoint at, std::int64_t frame, const DrawStyle& style) const {
    const PixelPoint size = size_of(sprite);
    art_.canvas().draw(sheet_[sprite].texture, sheet_[sprite].frame(frame), to_canvas({at.x, at.y, size.x, size.y}),
                       style);
}

PixelPoint Ui::size_of(std::string_view sprite) const {
    const Sprite& shown = sheet_[sprite];
    const double scale = shown.cut != nullptr ? shown.cut->scale : 1;
    return {static_cast<int>(std::lround(shown.first.width * scale)),
            static_cast<int>(std::lround(shown.first.height * scale))};
}

void Ui::dim(double opacity) const { art_.canvas().fill(area_, ink::dark.faded(opacity)); }

void Ui::curtain(double shut, PixelPoint centre) const {
    constexpr int step = 4;
    centre = {std::clamp(centre.x, 0, width()), std::clamp(centre.y, 0, height())};
    const int furthest_corner = std::max(centre.x, width() - centre.x) + std::max(centre.y, height() - centre.y);
    const auto reach = static_cast<int>((1 - shut) * furthest_corner) / step * step;
    for (int y = 0; shut > 0 && y <= height(); y += step) {
        const int open = std::max(0, reach - std::abs(y - centre.y));
        fill({0, y, centre.x - open, step}, ink::dark);
        fill({centre.x + open, y, width() + 1, step}, ink::dark);
    }
}

std::string seconds_text(Ticks ticks) {
    const Ticks seconds = ticks / ticks_per_second;
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string time_text(Ticks ticks) {
    return fmt::format("{}.{:02}", seconds_text(ticks), ticks % ticks_per_second * 100 / ticks_per_second);
}

}  // namespace foothold
