#pragma once

#include <SDL_render.h>

#include <optional>

#include "platform/image.hpp"
#include "platform/sdl.hpp"

namespace foothold {

/// An image that one canvas can draw. It must not outlive that canvas.
struct Texture {
    /// Kept, because a graphics card may lose its copy.
    Image image;
    bool opaque = false;
    mutable SdlHandle<SDL_Texture, SDL_DestroyTexture> handle;
    /// How many times the canvas had been reset when `handle` was made.
    mutable int resets = 0;
    /// How many times as wide and as high as `image` the pixels of `handle` are.
    mutable int enlargement = 1;

    [[nodiscard]] PixelRect whole() const { return image.whole(); }
};

struct DrawStyle {
    /// Multiplies the texture, its alpha too.
    Colour tint{};
    bool mirror_x = false;
    bool mirror_y = false;
    /// Clockwise about the centre, after the mirrors.
    double degrees = 0;
    /// For `SDL_BLENDMODE_MUL` the texture's colours, and those of `tint`, must be multiplied by their alpha already.
    SDL_BlendMode blend = SDL_BLENDMODE_BLEND;
};

/// Something to draw on, in its real pixels: a window or a picture.
class Canvas {
public:
    /// Takes over `renderer`.
    explicit Canvas(SDL_Renderer* renderer);

    [[nodiscard]] PixelRect area() const;

    [[nodiscard]] Texture upload(Image image) const;
    /// After `SDL_RENDER_DEVICE_RESET`: each texture is made again when it is next drawn.
    void note_reset() { ++resets_; }

    void fill(const PixelRect& rect, Colour colour);
    /// Drawn inside `rect`.
    void outline(const PixelRect& rect, Colour colour, int thickness = 1);
    void draw(const Texture& texture, const PixelRect& from, const PixelRect& to, const DrawStyle& style = {});
    /// Limits drawing to `rect`, or lifts the limit.
    void clip(std::optional<PixelRect> rect);

    /// What has been drawn so far.
    [[nodiscard]] Image read_back() const;
    void present();

private:
    void make_handle(const Texture& texture) const;

    SdlHandle<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    bool software_ = false;
    int resets_ = 0;
};

/// A canvas in memory, which needs no display.
class OffscreenCanvas {
public:
    OffscreenCanvas(int width, int height);

    [[nodiscard]] Canvas& canvas() { return canvas_; }

private:
    SdlHandle<SDL_Surface, SDL_FreeSurface> surface_;
    Canvas canvas_;
};

}  // namespace foothold
