#pragma once

#include "views/art.hpp"

namespace foothold {

namespace ink {
inline constexpr Colour text = Colour::rgb(0xFFF8EC);
inline constexpr Colour dim = Colour::rgb(0xA9A3C4);
inline constexpr Colour accent = Colour::rgb(0xFFD04A);
inline constexpr Colour good = Colour::rgb(0x7BE89A);
inline constexpr Colour bad = Colour::rgb(0xFF7B7B);
inline constexpr Colour dark = Colour::rgb(0x1B1528);
}  // namespace ink

enum class Align { left, centre, right };

struct TextStyle {
    Colour colour = ink::text;
    Align align = Align::left;
    /// Times the font's size.
    int size = 1;
    /// The shadow goes all round each letter, which keeps it legible with no panel behind it.
    bool outlined = false;
};

/// Draws text, panels and icons in pixels of its own: there are always at least 440 by 250 of them, each a whole
/// number of the canvas's.
class Ui {
public:
    explicit Ui(Art& art, const Theme& theme = {});
    /// With pixels of a chosen size, for panels that should be finer than the game's.
    Ui(Art& art, const Theme& theme, int scale);

    [[nodiscard]] int width() const { return area_.width / scale_; }
    [[nodiscard]] int height() const { return area_.height / scale_; }
    [[nodiscard]] int scale() const { return scale_; }
    [[nodiscard]] Art& art() const { return art_; }
    [[nodiscard]] const Font& font() const { return font_; }
    [[nodiscard]] const SpriteSheet& sheet() const { return sheet_; }
    [[nodiscard]] PixelRect to_canvas(const PixelRect& rect) const;
    [[nodiscard]] PixelPoint from_canvas(PixelPoint pixel) const { return {pixel.x / scale_, pixel.y / scale_}; }
    /// A rectangle of this size in the middle of the canvas.
    [[nodiscard]] PixelRect centred(int wide, int high) const {
        return {(width() - wide) / 2, (height() - high) / 2, wide, high};
    }

    /// One line, with a shadow. `at` is its top.
    void text(std::string_view line, PixelPoint at, const TextStyle& style = {}) const;
    /// Returns the y below the last line.
    // NOLINTNEXTLINE(modernize-use-nodiscard): it is called to draw, and few callers need the result
    int lines(const std::vector<std::string>& lines, PixelPoint at, const TextStyle& style = {}) const;
    void panel(const PixelRect& rect) const;
    /// Text on a small dark strip, legible over anything. Returns the strip.
    // NOLINTNEXTLINE(modernize-use-nodiscard): as above
    PixelRect tag(std::string_view line, PixelPoint at, const TextStyle& style = {}) const;
    void fill(const PixelRect& rect, Colour colour) const;
    void outline(const PixelRect& rect, Colour colour) const;
    /// An icon has 10 by 10 pixels from `at`. An author's picture of any size is fitted to about that.
    void icon(std::string_view sprite, PixelPoint at, std::int64_t frame = 0, const DrawStyle& style = {}) const;
    /// Draws a picture at its own size, which is `size_of` it.
    void picture(std::string_view sprite, PixelPoint at, std::int64_t frame = 0, const DrawStyle& style = {}) const;
    [[nodiscard]] PixelPoint size_of(std::string_view sprite) const;
    /// Darkens the whole canvas.
    void dim(double opacity) const;
    /// Hides all but a diamond about `centre`: nothing at 0, and all at 1.
    /// It is opaque, as blending is slow in software.
    void curtain(double shut, PixelPoint centre) const;

private:
    Art& art_;
    const SpriteSheet& sheet_;
    const Font& font_;
    PixelRect area_;
    int scale_;
};

/// As `1:02.35`.
std::string time_text(Ticks ticks);
/// As `1:02`.
std::string seconds_text(Ticks ticks);

}  // namespace foothold
