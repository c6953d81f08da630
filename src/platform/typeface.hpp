#pragma once

#include <SDL_ttf.h>

#include <string>

#include "platform/image.hpp"
#include "platform/sdl.hpp"

namespace foothold {

/// A TrueType or OpenType font. Sizes are heights in pixels, and text is UTF-8.
class Typeface {
public:
    explicit Typeface(const std::filesystem::path& file);

    /// One of the system's that has the letter, always the same; or null. It stays open until the program ends.
    static Typeface* of_system_for(char32_t letter);

    [[nodiscard]] bool is_open() const { return font_ != nullptr; }
    [[nodiscard]] bool has(char32_t letter) const;
    /// `first` is the first letter of `text`, which tells its script.
    [[nodiscard]] int width(const std::string& text, char32_t first, int size);

    struct Lettering {
        /// White.
        Image image;
        /// From its top.
        int baseline = 0;
    };
    [[nodiscard]] Lettering draw(const std::string& text, char32_t first, int size);

private:
    static void close(TTF_Font* font);
    void prepare(char32_t first, int size);

    SdlHandle<TTF_Font, close> font_;
    int size_ = 12;
};

/// Whether they may be drawn in one go.
bool are_laid_out_alike(char32_t letter, char32_t other);

/// Why the file cannot be used as a font, or nothing.
std::string fault_in_font(const std::filesystem::path& file);

}  // namespace foothold
