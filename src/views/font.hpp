#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "platform/canvas.hpp"
#include "platform/typeface.hpp"

namespace foothold {

/// The game's pixel font, with the letters that it lacks from a theme's font or the system's. Text is UTF-8, and
/// lengths are in the pixel font's own pixels.
class Font {
public:
    static constexpr int line_height = 12;

    /// `own` is a theme's font, if there is one.
    explicit Font(const Canvas& canvas, const std::filesystem::path& own = {});

    [[nodiscard]] bool has(char32_t character) const {
        return glyphs_.contains(character) || typeface_for(character) != nullptr;
    }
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
    /// One letter of the pixel font; or letters of one typeface and script, with the spaces between them, which may
    /// join.
    struct Run {
        std::string_view text;
        char32_t first = 0;
        Typeface* typeface = nullptr;
    };
    struct Lettering {
        Texture texture;
        int baseline = 0;
    };

    [[nodiscard]] const Glyph& glyph(char32_t character) const;
    /// Null for a letter of the pixel font, and for one that no font has.
    [[nodiscard]] Typeface* typeface_for(char32_t character) const;
    Run take_run(std::string_view& line, int most_letters) const;
    [[nodiscard]] int width(const Run& run) const;
    void draw(Canvas& canvas, const Run& run, PixelPoint at, int scale, Colour colour) const;
    /// How many bytes of `line` fit.
    [[nodiscard]] std::size_t fitting(std::string_view line, int most_width) const;

    Texture texture_;
    std::unordered_map<char32_t, Glyph> glyphs_;
    mutable std::optional<Typeface> own_;
    /// Of the runs that were measured and drawn lately; the second by their scale too.
    mutable std::map<std::string, int, std::less<>> widths_;
    mutable std::map<std::pair<std::string, int>, Lettering> letterings_;
};

}  // namespace foothold
