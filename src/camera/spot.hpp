#pragma once

#include <cmath>

#include "level/level.hpp"

namespace foothold {

/// A place in a level, in its pixels. Only the camera and drawing use floating point.
struct Spot {
    double x = 0;
    double y = 0;
};

constexpr Spot to_spot(Point point) { return {point.x.to_double(), point.y.to_double()}; }
constexpr Spot feet_of(const Rect& box) { return {box.centre().x.to_double(), box.bottom().to_double()}; }

/// `from` at 0, `to` at 1.
inline Point blend_between(Point from, Point to, double share) {
    const auto part = [&](Length whole) {
        return Length::from_units(std::llround(static_cast<double>(whole.units()) * share));
    };
    return from + Point{part(to.x - from.x), part(to.y - from.y)};
}

/// How many of a level's pixels one pixel of our art covers: 1 for the default player, more for a larger one.
inline double art_scale(const Level& level) {
    const double exact = level.tuning.height.to_double() / Tuning{}.height.to_double();
    // A player scaled for a tile size keeps that scale, so the art lines up with the tiles.
    const bool suits_a_tile_size = level.tuning.height.units() % (Tuning{}.height.units() / 16) == 0 &&
                                   level.tuning.width * 14 == level.tuning.height * 12;
    return suits_a_tile_size || exact < 0.75 ? exact : std::round(exact);
}

}  // namespace foothold
