#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

struct SDL_Surface;

namespace foothold {

struct Colour {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;
    std::uint8_t alpha = 255;

    static constexpr Colour rgb(std::uint32_t hex) {
        return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
                static_cast<std::uint8_t>(hex)};
    }
    /// `opacity` is from 0 to 1.
    [[nodiscard]] constexpr Colour faded(double opacity) const {
        return {red, green, blue, static_cast<std::uint8_t>(alpha * opacity)};
    }
};

struct PixelPoint {
    int x = 0;
    int y = 0;
};

struct PixelRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    [[nodiscard]] constexpr int right() const { return x + width; }
    [[nodiscard]] constexpr int bottom() const { return y + height; }
    [[nodiscard]] constexpr PixelPoint centre() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] constexpr bool holds(PixelPoint point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
};

/// Pixels in memory, as 0xAARRGGBB.
class Image {
public:
    Image() = default;
    /// Transparent.
    Image(int width, int height);
    explicit Image(SDL_Surface& surface);

    /// Throws `std::runtime_error` with the reason.
    static Image read(const std::filesystem::path& file);
    /// The same, from the `bytes` that `file` held.
    static Image decode(std::string_view bytes, const std::filesystem::path& file);
    /// As `read`, but the message names the file.
    static Image load(const std::filesystem::path& file);

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] PixelRect whole() const { return {0, 0, width_, height_}; }
    [[nodiscard]] std::uint32_t at(int x, int y) const { return pixels_[index(x, y)]; }
    [[nodiscard]] std::uint32_t& at(int x, int y) { return pixels_[index(x, y)]; }
    [[nodiscard]] const std::vector<std::uint32_t>& pixels() const { return pixels_; }
    [[nodiscard]] bool is_opaque() const;

    /// The smallest rectangle around all that is not transparent.
    [[nodiscard]] PixelRect drawn_area() const;
    /// A part of it, with each pixel made `times` as wide and as high.
    [[nodiscard]] Image enlarged(const PixelRect& part, int times) const;
    [[nodiscard]] std::string to_png() const;

    /// A new SDL surface over these very pixels, for the caller to free.
    [[nodiscard]] SDL_Surface* new_surface() const;

    bool operator==(const Image&) const = default;

private:
    [[nodiscard]] std::size_t index(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(width_) + static_cast<std::size_t>(x);
    }

    int width_ = 0;
    int height_ = 0;
    std::vector<std::uint32_t> pixels_;
};

/// The width and the height. Throws `std::runtime_error` as `Image::read` does.
std::pair<int, int> size_of_picture(const std::filesystem::path& file);

constexpr bool is_transparent(std::uint32_t pixel) { return pixel >> 24U == 0; }

}  // namespace foothold
