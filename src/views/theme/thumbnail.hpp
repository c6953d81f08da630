#pragma once

#include "views/theme/looks.hpp"
#include "views/theme/sprite_sheet.hpp"

namespace foothold {

/// Draws a look in the middle of `to`, at no more than `most_scale` canvas pixels for each of its own. The choice
/// `{"", "coin"}` is a usual picture, and `{}` is the usual ground.
void draw_thumbnail(Canvas& canvas, const SpriteSheet& sheet, const LookChoice& look, const PixelRect& to,
                    double most_scale);

}  // namespace foothold
