#include "platform/canvas.hpp"

#include <algorithm>
#include <utility>

namespace foothold {
namespace {

SDL_Rect to_sdl(const PixelRect& rect) { return {rect.x, rect.y, rect.width, rect.height}; }

/// Without a graphics card, scaling while drawing is slow, so a large picture is kept at the size that it is drawn.
/// A sheet of tiles or letters is not, as little of it is drawn at once.
int enlargement_for(const Texture& texture, const PixelRect& from, const PixelRect& to) {
    constexpr int most_times = 8;
    constexpr int least_pixels = 48 * 48;
    constexpr std::int64_t most_pixels = 1 << 24;
    const int times = to.width / from.width;
    const bool is_whole = times <= most_times && to.width == from.width * times && to.height == from.height * times;
    const bool pays = is_whole && from.height * 2 >= texture.image.height() && to.width * to.height >= least_pixels &&
                      std::ssize(texture.image.pixels()) * times * times <= most_pixels;
    return pays ? times : texture.enlargement;
}

}  // namespace

Canvas::Canvas(SDL_Renderer* renderer) : renderer_(or_throw(renderer, "start drawing")) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer, &info);
    software_ = (info.flags & SDL_RENDERER_SOFTWARE) != 0;
}

PixelRect Canvas::area() const {
    PixelRect area;
    SDL_GetRendererOutputSize(renderer_.get(), &area.width, &area.height);
    return area;
}

Texture Canvas::upload(Image image) const {
    const bool opaque = image.is_opaque();
    Texture texture{std::move(image), opaque, nullptr};
    make_handle(texture);
    return texture;
}

void Canvas::make_handle(const Texture& texture) const {
    const Image image = texture.image.enlarged(texture.image.whole(), texture.enlargement);
    // With no alpha channel, drawing is a plain copy.
    const Uint32 format = texture.opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888;
    texture.handle.reset(
        or_throw(SDL_CreateTexture(renderer_.get(), format, SDL_TEXTUREACCESS_STATIC, image.width(), image.height()),
                 "make a texture"));
    texture.resets = resets_;
    SDL_UpdateTexture(texture.handle.get(), nullptr, image.pixels().data(), image.width() * 4);
    SDL_SetTextureScaleMode(texture.handle.get(), SDL_ScaleModeNearest);
}

void Canvas::fill(const PixelRect& rect, Colour colour) {
    const SDL_Rect wanted = to_sdl(rect);
    const SDL_Rect all = to_sdl(area());
    SDL_Rect visible;
    if (colour.alpha == 0 || SDL_IntersectRect(&wanted, &all, &visible) == SDL_FALSE) return;
    SDL_SetRenderDrawBlendMode(renderer_.get(), colour.alpha == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer_.get(), colour.red, colour.green, colour.blue, colour.alpha);
    SDL_RenderFillRect(renderer_.get(), &visible);
}

void Canvas::outline(const PixelRect& rect, Colour colour, int thickness) {
    if (std::min(rect.width, rect.height) <= thickness * 2) return fill(rect, colour);
    const int inner_height = rect.height - thickness * 2;
    fill({rect.x, rect.y, rect.width, thickness}, colour);
    fill({rect.x, rect.bottom() - thickness, rect.width, thickness}, colour);
    fill({rect.x, rect.y + thickness, thickness, inner_height}, colour);
    fill({rect.right() - thickness, rect.y + thickness, thickness, inner_height}, colour);
}

void Canvas::draw(const Texture& texture, const PixelRect& from, const PixelRect& to, const DrawStyle& style) {
    // The software renderer makes a copy of the full size first, however little of it shows.
    constexpr std::int64_t most_pixels = std::int64_t{1} << 26;
    if (to.width <= 0 || to.height <= 0 || (software_ && std::int64_t{to.width} * to.height > most_pixels)) return;

    // A picture that is out of view is not worth the memory of its enlargement.
    const SDL_Rect target = to_sdl(to);
    const SDL_Rect all = to_sdl(area());
    const bool may_enlarge = software_ && from.width > 0 && SDL_HasIntersection(&target, &all) == SDL_TRUE;
    const int times = may_enlarge ? enlargement_for(texture, from, to) : texture.enlargement;
    if (std::exchange(texture.enlargement, times) != times || texture.resets != resets_) make_handle(texture);
    SDL_Texture* const handle = texture.handle.get();
    const bool blends = !texture.opaque || style.tint.alpha < 255 || style.degrees != 0;
    SDL_SetTextureBlendMode(handle, blends || style.blend != SDL_BLENDMODE_BLEND ? style.blend : SDL_BLENDMODE_NONE);
    SDL_SetTextureColorMod(handle, style.tint.red, style.tint.green, style.tint.blue);
    SDL_SetTextureAlphaMod(handle, style.tint.alpha);
    const SDL_Rect source{from.x * times, from.y * times, from.width * times, from.height * times};
    const int flip = (style.mirror_x ? SDL_FLIP_HORIZONTAL : 0) | (style.mirror_y ? SDL_FLIP_VERTICAL : 0);
    SDL_RenderCopyEx(renderer_.get(), handle, &source, &target, style.degrees, nullptr,
                     static_cast<SDL_RendererFlip>(flip));
}

void Canvas::clip(std::optional<PixelRect> rect) {
    const SDL_Rect limit = to_sdl(rect.value_or(PixelRect{}));
    SDL_RenderSetClipRect(renderer_.get(), rect ? &limit : nullptr);
}

Image Canvas::read_back() const {
    Image image(area().width, area().height);
    if (SDL_RenderReadPixels(renderer_.get(), nullptr, SDL_PIXELFORMAT_ARGB8888, &image.at(0, 0), image.width() * 4) !=
        0) {
        throw_sdl_error("read the picture back");
    }
    return image;
}

void Canvas::present() { SDL_RenderPresent(renderer_.get()); }

OffscreenCanvas::OffscreenCanvas(int width, int height)
    : surface_(
          or_throw(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888), "make a picture")),
      canvas_(SDL_CreateSoftwareRenderer(surface_.get())) {}

}  // namespace foothold
