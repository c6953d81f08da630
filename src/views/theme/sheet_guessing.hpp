#pragma once

#include "formats/theme_file.hpp"
#include "platform/image.hpp"

// Tells from a sheet's pixels how it is meant to be cut. These are first guesses, for the author to put right.

namespace foothold {

/// The size that `name` states, or else the smallest whose edges cut through no picture.
SheetSize guess_frame_size(const Image& sheet, std::string_view name);

/// What 3 by 3 tiles, or any other group, cover from `corner`.
SheetArea area_of_group(const TileSheet& tiles, TileGroup group, PixelPoint corner);

struct GuessedTiles {
    /// It has only the `block`.
    TileSheet tiles;
    /// Whether those are nine full tiles with nothing around them.
    bool is_island = false;
};

/// The 3 by 3 tiles that look most like a piece of ground.
GuessedTiles guess_tiles(const Image& sheet, int tile, int spacing);
/// The same, with a guess at the size of a tile too.
GuessedTiles guess_tiles(const Image& sheet, std::string_view name);

/// The slope that the whole tiles of `area` show. Nothing if both of its sides are as high.
std::optional<SlopeTiles> slope_in(const Image& sheet, const SheetArea& area, int tile);

}  // namespace foothold
