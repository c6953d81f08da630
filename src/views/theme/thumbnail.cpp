#include "views/theme/thumbnail.hpp"

#include <algorithm>

namespace foothold {

void draw_thumbnail(Canvas& canvas, const SpriteSheet& sheet, const LookChoice& look, const PixelRect& to,
                    double most_scale) {
    if (!look.picture.empty()) return draw_fitted(canvas, sheet[look.picture], 0, to, most_scale);
    const Tiles* const tiles = sheet.tiles(look.name);
    if (tiles == nullptr) return draw_fitted(canvas, sheet["terrain_fill"], 0, to, most_scale);
    // The tile in the middle of the top row tells most about a ground.
    const int tile = tiles->sheet->tile;
    const int side = std::min({to.width, to.height, static_cast<int>(tile * most_scale)});
    canvas.draw((*tiles)[TileGroup::block], {tile, 0, tile, tile},
                {to.x + (to.width - side) / 2, to.y + (to.height - side) / 2, side, side});
}

}  // namespace foothold
