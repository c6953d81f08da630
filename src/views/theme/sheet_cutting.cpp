#include "views/theme/sheet_cutting.hpp"

#include <algorithm>

namespace foothold {
namespace {

/// Every graphics card takes a texture of this width.
constexpr int widest_texture = 4096;

template <typename Pixel>
Image painted(SheetSize size, const Pixel& pixel_at) {
    Image image(size.width, size.height);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) image.at(x, y) = pixel_at(x, y);
    }
    return image;
}

}  // namespace

bool is_blank(const Image& sheet, const SheetArea& area) {
    return sheet.enlarged({area.x, area.y, area.width, area.height}, 1).drawn_area().width <= 0;
}

FramedImage cut_frames(const Image& sheet, const SpriteCut& cut, SheetSize size) {
    auto count = static_cast<int>(cut.frames.size());
    const auto frame_at = [&](int index) -> const SheetFrame& { return cut.frames[static_cast<std::size_t>(index)]; };
    while (cut.may_end_blank && count > 1 && is_blank(sheet, frame_at(count - 1).area)) --count;
    const int columns = std::min(count, widest_texture / size.width);
    const int rows = (count + columns - 1) / columns;
    const auto pixel_at = [&](int x, int y) -> std::uint32_t {
        const int index = y / size.height * columns + x / size.width;
        if (index >= count) return 0;
        const SheetFrame& frame = frame_at(index);
        const PixelPoint within{(cut.flip ? size.width - 1 - x % size.width : x % size.width) - frame.left,
                                y % size.height - frame.top};
        return PixelRect{0, 0, frame.area.width, frame.area.height}.holds(within)
                   ? sheet.at(frame.area.x + within.x, frame.area.y + within.y)
                   : 0;
    };
    return {painted({columns * size.width, rows * size.height}, pixel_at), count};
}

Image cut_tiles(const Image& sheet, const TileSheet& tiles, TileGroup group) {
    const auto found = tiles.groups.find(group);
    if (found == tiles.groups.end()) return {};
    const SheetArea& area = found->second;
    const auto [columns, rows] = tiles_in(group);
    const auto spaced = [&](int at) { return at + at / tiles.tile * tiles.spacing; };
    return painted({columns * tiles.tile, rows * tiles.tile},
                   [&](int x, int y) { return sheet.at(area.x + spaced(x), area.y + spaced(y)); });
}

Image repeated(const Image& tile, SheetSize size) {
    return painted(size, [&](int x, int y) { return tile.at(x % tile.width(), y % tile.height()); });
}

Image resized(const Image& image, SheetSize size) {
    return painted(size, [&](int x, int y) {
        return image.at((2 * x + 1) * image.width() / (2 * size.width),
                        (2 * y + 1) * image.height() / (2 * size.height));
    });
}

}  // namespace foothold
