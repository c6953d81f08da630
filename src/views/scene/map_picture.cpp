#include "views/scene/map_picture.hpp"

#include <numbers>

#include "views/viewport.hpp"

namespace foothold {
namespace {

/// Every graphics card takes textures of this size.
constexpr int sheet_side = 2048;

/// Along one axis: how a picture's pixels lie on the canvas.
struct Stretching {
    int from;
    int from_length;
    int to;
    int to_length;
    bool mirrored;

    /// Where a stretch of the picture starts on the canvas, and how long it is there.
    [[nodiscard]] std::pair<int, int> place(int start, int length) const {
        const auto at = [&](std::int64_t pixels) { return static_cast<int>(pixels * to_length / from_length); };
        const int before = mirrored ? from + from_length - start - length : start - from;
        return {to + at(before), at(before + length) - at(before)};
    }

    /// The stretch of the picture that falls on a canvas of this length.
    [[nodiscard]] std::pair<int, int> seen(int canvas) const {
        const auto at = [&](std::int64_t pixels) {
            return static_cast<int>(std::clamp<std::int64_t>(pixels * from_length / to_length, 0, from_length - 1));
        };
        const int first = at(-std::int64_t{to});
        const int length = at(std::int64_t{canvas} - to) + 1 - first;
        return {from + (mirrored ? from_length - first - length : first), length};
    }
};

/// Where a part of `whole` must be drawn so that, turned about its own centre, it is turned about that of `whole`.
PixelRect turned_with(const PixelRect& whole, PixelRect part, double degrees) {
    const double radians = degrees * std::numbers::pi / 180;
    const double x = part.x - whole.x + (part.width - whole.width) / 2.0;
    const double y = part.y - whole.y + (part.height - whole.height) / 2.0;
    part.x += static_cast<int>(std::lround(x * std::cos(radians) - y * std::sin(radians) - x));
    part.y += static_cast<int>(std::lround(x * std::sin(radians) + y * std::cos(radians) - y));
    return part;
}

}  // namespace

MapPicture::MapPicture(const Canvas& canvas, const Image& image) {
    for (int y = 0; y < image.height(); y += sheet_side) {
        for (int x = 0; x < image.width(); x += sheet_side) {
            const PixelRect part = common_part({x, y, sheet_side, sheet_side}, image.whole());
            sheets_.emplace_back(part, canvas.upload(image.enlarged(part, 1)));
        }
    }
}

void MapPicture::draw(Canvas& canvas, const PixelRect& from, const PixelRect& to, const DrawStyle& style) const {
    const Stretching across{from.x, from.width, to.x, to.width, style.mirror_x};
    const Stretching down{from.y, from.height, to.y, to.height, style.mirror_y};
    PixelRect wanted = from;
    // Only what is large is cropped, since that may move a stretched pixel's edge.
    if (constexpr int large = 1024; style.degrees == 0 && std::max(to.width, to.height) > large) {
        std::tie(wanted.x, wanted.width) = across.seen(canvas.area().width);
        std::tie(wanted.y, wanted.height) = down.seen(canvas.area().height);
    }
    for (const auto& [held, texture] : sheets_) {
        const PixelRect part = common_part(wanted, held);
        if (part.width <= 0 || part.height <= 0) continue;
        PixelRect target;
        std::tie(target.x, target.width) = across.place(part.x, part.width);
        std::tie(target.y, target.height) = down.place(part.y, part.height);
        if (style.degrees != 0) target = turned_with(to, target, style.degrees);
        canvas.draw(texture, {part.x - held.x, part.y - held.y, part.width, part.height}, target, style);
    }
}

}  // namespace foothold
