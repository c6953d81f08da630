#pragma once

#include <map>
#include <string>
#include <string_view>

#include "level/level.hpp"
#include "platform/canvas.hpp"

namespace foothold {

/// A picture or an animation in a sheet. Its frames lie side by side.
struct Sprite {
    PixelRect first;
    int frames = 1;

    /// Wraps round.
    [[nodiscard]] PixelRect frame(std::int64_t number) const {
        const int index = static_cast<int>((number % frames + frames) % frames);
        return {first.x + index * first.width, first.y, first.width, first.height};
    }
};

/// One theme's sprites, by the names in assets/sprites.json.
class SpriteSheet {
public:
    SpriteSheet(const Canvas& canvas, Theme theme);

    /// Throws `std::runtime_error` for an unknown name.
    [[nodiscard]] const Sprite& operator[](std::string_view name) const;
    [[nodiscard]] const Image& image() const { return texture_.image; }
    [[nodiscard]] const Texture& texture() const { return texture_; }

private:
    Texture texture_;
    std::map<std::string, Sprite, std::less<>> sprites_;
};

/// Fills `to` with a sprite whose `border` pixels at each side stay as they are while its middle repeats.
/// `scale` is canvas pixels for each of the sprite's. Only what is on the canvas costs anything.
void draw_sliced(Canvas& canvas, const Texture& texture, const PixelRect& from, PixelPoint border, const PixelRect& to,
                 double scale, const DrawStyle& style = {});

}  // namespace foothold
