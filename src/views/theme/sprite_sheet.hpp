#pragma once

#include <map>
#include <string>
#include <string_view>

#include "platform/canvas.hpp"
#include "views/theme/library.hpp"

namespace foothold {

/// A picture or an animation. Its frames lie side by side.
struct Sprite {
    Texture texture;
    PixelRect first;
    int frames = 1;

    /// Wraps round.
    [[nodiscard]] PixelRect frame(std::int64_t number) const {
        const int index = static_cast<int>((number % frames + frames) % frames);
        return {index * first.width, 0, first.width, first.height};
    }
};

/// One theme's sprites on one canvas, in the theme's light. Each is made when it is first drawn.
class SpriteSheet {
public:
    SpriteSheet(const Canvas& canvas, const ThemeLibrary& library, const ThemeFile& theme)
        : canvas_(canvas), library_(library), theme_(theme) {}

    /// Throws `std::runtime_error` for an unknown name.
    [[nodiscard]] const Sprite& operator[](std::string_view name) const;
    [[nodiscard]] bool has(std::string_view name) const { return theme_.pictures.contains(name); }
    [[nodiscard]] const ThemeFile& theme() const { return theme_; }
    /// Frees the sprites that have been made. None of them may be in use.
    void release() { sprites_.clear(); }

private:
    const Canvas& canvas_;
    const ThemeLibrary& library_;
    const ThemeFile& theme_;
    mutable std::map<std::string, Sprite, std::less<>> sprites_;
};

/// This colour in `terrain_frame` cuts a pixel out of the ground.
inline constexpr std::uint32_t cut_away = 0xFFFF00FF;

/// Multiplies each colour by `light`, and lays `haze` over it. Done once, it costs a frame nothing.
Image lit(Image image, std::uint32_t light, std::uint32_t haze = 0);

/// Fills `to` with a sprite whose `border` pixels at each side stay as they are while its middle repeats.
/// `scale` is canvas pixels for each of the sprite's. Only what is on the canvas costs anything.
void draw_sliced(Canvas& canvas, const Texture& texture, const PixelRect& from, PixelPoint border, const PixelRect& to,
                 double scale, const DrawStyle& style = {});

}  // namespace foothold
