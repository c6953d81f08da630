#pragma once

#include "solver/solver.hpp"
#include "views/scene/stage.hpp"

namespace foothold {

/// A dotted line along the centre of a box of `size` whose top-left passes through `way`.
void draw_way(const Stage& stage, std::span<const Point> way, Size size, Colour colour);

/// Tints the area that a search reached.
void draw_reached_area(const Stage& stage, const Solution& solution);

/// The route; or, if there is none, the area reached and the way to the closest point.
void draw_solution(const Stage& stage, const Solution& solution, Size player);

}  // namespace foothold
