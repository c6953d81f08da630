#pragma once

#include <map>
#include <string>
#include <string_view>

#include "level/level.hpp"
#include "platform/canvas.hpp"
#include "text/json_document.hpp"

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
    [[nodiscard]] bool has(std::string_view name) const { return sprites_.contains(name); }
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

/// Parses a file of the assets folder, whose root is then certain to exist. Throws `std::runtime_error`.
JsonDocument load_asset_json(std::string_view name);

/// Throws `std::runtime_error` if an asset lacks the key.
JsonValue asset_member(JsonValue object, std::string_view key);

inline int asset_number(JsonValue object, std::string_view key) {
    return static_cast<int>(asset_member(object, key).number());
}

}  // namespace foothold
