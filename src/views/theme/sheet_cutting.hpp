#pragma once

#include "formats/theme_file.hpp"
#include "platform/image.hpp"

// Takes frames and tiles out of a sheet's pixels. `formats/theme_frames.hpp` says where they are.

namespace foothold {

/// Frames that lie in rows, of which all but the last are full.
struct FramedImage {
    Image image;
    int frames = 1;
};

/// `area` must lie within the sheet.
bool is_blank(const Image& sheet, const SheetArea& area);

/// The frames of `cut`, untrimmed and flipped, each of `size`. They must lie within the sheet.
FramedImage cut_frames(const Image& sheet, const SpriteCut& cut, SheetSize size);

/// The tiles of one group, without the spacing between them. It is empty if `tiles` lacks that group.
Image cut_tiles(const Image& sheet, const TileSheet& tiles, TileGroup group);

/// A picture of `size` in which `tile` repeats from the top-left.
Image repeated(const Image& tile, SheetSize size);

/// Each pixel is the nearest one of `image`.
Image resized(const Image& image, SheetSize size);

}  // namespace foothold
