#pragma once

#include "solver/solver.hpp"
#include "views/scene/stage.hpp"

namespace foothold {

/// Tints the area that a search reached.
void draw_reached_area(const Stage& stage, const Solution& solution);

/// The route; or, if there is none, the area reached and the way to the closest point.
void draw_solution(const Stage& stage, const Solution& solution, Size player);

}  // namespace foothold
