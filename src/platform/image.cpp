#include "platform/image.hpp"

#include <SDL_image.h>

#include <algorithm>

#include "platform/files.hpp"
#include "platform/png.hpp"
#include "platform/sdl.hpp"

namespace foothold {
namespace {

using Surface = SdlHandle<SDL_Surface, SDL_FreeSurface>;

constexpr std::uint64_t most_picture_pixels = 64'000'000;

/// A TGA file has no signature, so only the ending of `file` tells what it is.
Surface decode_surface(std::string_view bytes, const std::filesystem::path& file = {}) {
    if (bytes.empty()) throw std::runtime_error("the file is empty");
    // A small PNG file can unpack to gigabytes, and SDL_image has no way to ask beforehand.
    if (pixels_claimed_by_png(bytes) > most_picture_pixels)
        throw std::runtime_error("this picture is past the limit of 64,000,000 pixels");
    const std::u8string extension = file.extension().u8string();
    const std::string type(extension.begin() + (extension.empty() ? 0 : 1), extension.end());
    return Surface(
        or_throw(IMG_LoadTyped_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1, type.c_str()),
                 "read this picture"));
}

Image decode_colour_keyed(const ColourKeyedPng& png) {
    Image image(*decode_surface(png.opaque));
    const Image low_bytes = png.low_key ? Image(*decode_surface(with_low_bytes_first(png.opaque))) : Image();
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (image.at(x, y) == png.key && (!png.low_key || low_bytes.at(x, y) == *png.low_key))
                image.at(x, y) &= 0x00FFFFFFU;
        }
    }
    return image;
}

}  // namespace

std::pair<int, int> size_of_picture(const std::filesystem::path& file) {
    const Surface surface = decode_surface(read_file(file), file);
    return {surface->w, surface->h};
}

Image::Image(int width, int height) : width_(width), height_(height), pixels_(index(0, height)) {}

Image::Image(SDL_Surface& surface) : Image(surface.w, surface.h) {
    const Surface plain(or_throw(SDL_ConvertSurfaceFormat(&surface, SDL_PIXELFORMAT_ARGB8888, 0), "read this picture"));
    SDL_ConvertPixels(width_, height_, SDL_PIXELFORMAT_ARGB8888, plain->pixels, plain->pitch, SDL_PIXELFORMAT_ARGB8888,
                      pixels_.data(), width_ * 4);
}

Image Image::decode(std::string_view bytes, const std::filesystem::path& file) {
    const std::optional<ColourKeyedPng> keyed = split_colour_key(bytes);
    return keyed ? decode_colour_keyed(*keyed) : Image(*decode_surface(bytes, file));
}

Image Image::read(const std::filesystem::path& file) { return decode(read_file(file), file); }

Image Image::load(const std::filesystem::path& file) {
    try {
        return read(file);
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(file.string() + ": " + error.what());
    }
}

bool Image::is_opaque() const {
    return std::ranges::all_of(pixels_, [](std::uint32_t pixel) { return pixel >> 24U == 0xFF; });
}

PixelRect Image::drawn_area() const {
    PixelPoint least{width_, height_};
    PixelPoint beyond;
    for (int y = 0; y < height_; ++y) {
        for (int x = 0; x < width_; ++x) {
            if (is_transparent(at(x, y))) continue;
            least = {std::min(least.x, x), std::min(least.y, y)};
            beyond = {std::max(beyond.x, x + 1), y + 1};
        }
    }
    return beyond.y == 0 ? PixelRect{} : PixelRect{least.x, least.y, beyond.x - least.x, beyond.y - least.y};
}

Image Image::enlarged(const PixelRect& part, int times) const {
    Image large(part.width * times, part.height * times);
    for (int y = 0; y < part.height && part.width > 0; ++y) {
        std::uint32_t* const row = &large.at(0, y * times);
        for (int x = 0; x < part.width; ++x)
            std::fill_n(&large.at(x * times, y * times), times, at(part.x + x, part.y + y));
        for (int copy = 1; copy < times; ++copy) std::copy_n(row, large.width_, &large.at(0, y * times + copy));
    }
    return large;
}

SDL_Surface* Image::new_surface() const {
    // SDL has no constant surfaces.
    auto* const data = const_cast<std::uint32_t*>(pixels_.data());
    return or_throw(SDL_CreateRGBSurfaceWithFormatFrom(data, width_, height_, 32, width_ * 4, SDL_PIXELFORMAT_ARGB8888),
                    "make a picture");
}

std::string Image::to_png() const {
    std::string bytes;
    const SdlHandle<SDL_RWops, SDL_FreeRW> sink(or_throw(SDL_AllocRW(), "make a PNG"));
    sink->hidden.unknown.data1 = &bytes;
    sink->write = [](SDL_RWops* self, const void* data, std::size_t size, std::size_t count) {
        static_cast<std::string*>(self->hidden.unknown.data1)->append(static_cast<const char*>(data), size * count);
        return count;
    };
    sink->seek = [](SDL_RWops* /*self*/, Sint64 /*offset*/, int /*whence*/) -> Sint64 { return 0; };
    if (IMG_SavePNG_RW(Surface(new_surface()).get(), sink.get(), 0) != 0) throw_sdl_error("make a PNG");
    return bytes;
}

}  // namespace foothold
