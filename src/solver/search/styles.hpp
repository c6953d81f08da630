#pragma once

#include "solver/search/route_search.hpp"

// Ways to better a route that has been found. Each keeps its result up to date, so `Interrupted` loses nothing.

namespace foothold::solver {

/// Replaces `route` with shorter ones, whose keys change every `stride` ticks at most, until a wider search would find
/// nothing more or would not fit.
void hasten(Problem& problem, Search& search, Moves& route, Ticks stride);

/// Replaces `route` with one whose narrowest window is wider, and measures it.
void make_forgiving(Problem& problem, Search& search, Moves& route, std::optional<Difficulty>& difficulty);

Ticks ticks_of(const Moves& moves);

}  // namespace foothold::solver
