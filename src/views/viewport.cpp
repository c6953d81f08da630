#include "views/viewport.hpp"

namespace foothold {

double art_scale(const Level& level) {
    const double exact = level.tuning.height.to_double() / Tuning{}.height.to_double();
    // A player scaled for a tile size keeps that scale, so the art lines up with the tiles.
    const bool suits_a_tile_size = level.tuning.height.units() % (Tuning{}.height.units() / 16) == 0 &&
                                   level.tuning.width * 14 == level.tuning.height * 12;
    return suits_a_tile_size || exact < 0.75 ? exact : std::round(exact);
}

}  // namespace foothold
