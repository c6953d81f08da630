#pragma once

#include <map>
#include <string>
#include <string_view>

#include "platform/canvas.hpp"
#include "views/theme/library.hpp"

namespace foothold {

/// A picture or an animation. Its frames lie side by side, in one row or more.
struct Sprite {
    Texture texture;
    PixelRect first;
    int frames = 1;
    /// This is null unless the picture is one of the theme's `sprites`, which keep their size and their pace.
    const SpriteCut* cut = nullptr;
    /// Within a frame, this is around all that any frame shows.
    PixelRect drawn{};

    /// Wraps round.
    [[nodiscard]] PixelRect frame(std::int64_t number) const {
        const int index = static_cast<int>((number % frames + frames) % frames);
        const int columns = texture.image.width() / first.width;
        return {index % columns * first.width, index / columns * first.height, first.width, first.height};
    }
    /// The number of the frame that shows after `seconds`, by the durations in `cut`. One that does not loop stays on
    /// its last frame.
    [[nodiscard]] int frame_after(double seconds, bool loops = true) const;
    /// The border that stays as it is when the picture fills a box. `usual` is that of a picture with no `cut`.
    [[nodiscard]] PixelPoint border_or(PixelPoint usual) const;
};

/// `picture` must outlive it.
Sprite make_sprite(const Canvas& canvas, FramedImage framed, const ThemePicture& picture);

/// The pictures of a `TileSheet`.
struct Tiles {
    const TileSheet* sheet = nullptr;
    /// They are in the order of `TileGroup`. One that the sheet lacks is empty.
    std::array<Texture, names_of<TileGroup>.size()> groups;
    /// They are in the order of the sheet's `slopes`.
    std::vector<Image> slopes;

    [[nodiscard]] const Texture& operator[](TileGroup group) const {
        return groups.at(static_cast<std::size_t>(group));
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
    /// The tiles of a material, or with an empty name those of the `terrain`. Null if the theme has none such.
    [[nodiscard]] const Tiles* tiles(std::string_view material) const;
    /// No picture of `sprites` reaches further from its part than this, in a level's pixels.
    [[nodiscard]] double reach() const;
    [[nodiscard]] const ThemeFile& theme() const { return theme_; }
    /// Frees the sprites that have been made. None of them may be in use.
    void release() {
        sprites_.clear();
        tiles_.clear();
    }

private:
    const Canvas& canvas_;
    const ThemeLibrary& library_;
    const ThemeFile& theme_;
    mutable std::map<std::string, Sprite, std::less<>> sprites_;
    mutable std::map<std::string, Tiles, std::less<>> tiles_;
    mutable std::optional<double> reach_;
};

/// This colour in `terrain_frame` cuts a pixel out of the ground.
inline constexpr std::uint32_t cut_away = 0xFFFF00FF;

/// Multiplies each colour by `light`, and lays `haze` over it. Done once, it costs a frame nothing.
Image lit(Image image, std::uint32_t light, std::uint32_t haze = 0);

/// Fills `to` with a sprite whose `border` pixels at each side stay as they are while its middle repeats.
/// `scale` is canvas pixels for each of the sprite's. Only what is on the canvas costs anything.
void draw_sliced(Canvas& canvas, const Texture& texture, const PixelRect& from, PixelPoint border, const PixelRect& to,
                 double scale, const DrawStyle& style = {});

/// Fills `to` as a block that stands alone, with its top row of tiles whole. `scale` is as above.
void draw_tiled(Canvas& canvas, const Tiles& tiles, const PixelRect& to, double scale, const DrawStyle& style = {});

/// Draws what a frame shows in the middle of `to`, as large as fits, but at no more than `most_scale` canvas pixels for
/// each of its own.
void draw_fitted(Canvas& canvas, const Sprite& sprite, std::int64_t frame, const PixelRect& to, double most_scale,
                 const DrawStyle& style = {});

}  // namespace foothold
