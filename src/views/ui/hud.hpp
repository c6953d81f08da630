#pragma once

#include "solver/solver.hpp"
#include "views/ui/ui.hpp"

namespace foothold {

/// The timer, coins, deaths and keys held, along the top.
void draw_hud(const Ui& ui, const World& world, const State& state, std::size_t total_coins, bool assisted);

/// What a sign says. `high` puts it in the upper part of the view, and otherwise the lower.
void draw_sign(const Ui& ui, std::string_view text, bool high);

/// The solver's answer, ending at `top_right`. With no solution, it says that the search is running.
void draw_solver_badge(const Ui& ui, const Solution* solution, PixelPoint top_right);

}  // namespace foothold
