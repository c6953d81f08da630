#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "platform/canvas.hpp"

namespace foothold {

/// The game's pixel font. Text is UTF-8, and lengths are in the font's own pixels.
class Font {
public:
    static constexpr int line_height = 12;

    explicit Font(const Canvas& canvas);

    [[nodiscard]] bool has(char32_t character) const { return glyphs_.contains(character); }
    [[nodiscard]] int width(std::string_view line) const;
    [[nodiscard]] int widest(const std::vector<std::string>& lines) const;
    /// Breaks at line breaks and spaces, and within a word only if it is too long by itself.
    [[nodiscard]] std::vector<std::string> wrap(std::string_view text, int most_width,
                                                std::size_t most_lines = 40) const;
    /// Cuts a line that is too long, and ends it with an ellipsis.
    [[nodiscard]] std::string shortened(std::string_view line, int most_width) const;

    /// `at` is the top-left on the canvas.
    void draw(Canvas& canvas, std::string_view line, PixelPoint at, int scale, Colour colour) const;

private:
    struct Glyph {
        PixelRect cell;
        int advance = 0;
    };
    [[nodiscard]] const Glyph& glyph(char32_t character) const;
    /// How many bytes of `line` fit.
    [[nodiscard]] std::size_t fitting(std::string_view line, int most_width) const;

    Texture texture_;
    std::unordered_map<char32_t, Glyph> glyphs_;
};

}  // namespace foothold
