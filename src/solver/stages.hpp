#pragma once

#include <array>
#include <span>

#include "solver/state/resolution.hpp"

// Every A* and breadth-first search is a row of this file. A cheap one comes first, and a finer one only if that fails.

namespace foothold::solver {

// These go from coarse to fine. Each `Steps` is ticks between choices, position in thousandths of the player's size,
// and speeds. With the usual player, positions go from 24 px down to 0.5 on the ground, and from 36 to 1.5 in the air.
inline constexpr Resolution plain{
    .ground = {4, Ratio{2000}, 1}, .air = {6, Ratio{1000}, 1}, .phases = 6, .flying = Flying::unsteered};
inline constexpr Resolution rough{.ground = {8, Ratio{2000}, 1}, .air = {10, Ratio{3000}, 1}, .phases = 2};
inline constexpr Resolution calm{
    .ground = {4, Ratio{500}, 2}, .air = {4, Ratio{500}, 2}, .hold = 8, .phases = 12, .flying = Flying::steered};
inline constexpr Resolution coarse{.ground = {4, Ratio{500}, 2}, .air = {4, Ratio{750}, 1}, .hold = 8, .phases = 12};
inline constexpr Resolution medium{
    .ground = {2, Ratio{333}, 3}, .air = {2, Ratio{500}, 2}, .hold = 4, .phases = 24, .is_thorough = true};
inline constexpr Resolution fine{
    .ground = {1, Ratio{84}, 3}, .air = {1, Ratio{250}, 3}, .hold = 2, .phases = 48, .is_thorough = true};
inline constexpr Resolution finest{
    .ground = {1, Ratio{42}, 6}, .air = {1, Ratio{125}, 6}, .phases = 96, .is_thorough = true};

enum class Algorithm { astar, breadth_first };

inline constexpr std::size_t unlimited = SIZE_MAX;

struct SearchStage {
    Algorithm algorithm = Algorithm::astar;
    Resolution resolution;
    /// A* gives up after this much work without getting closer. Breadth-first search does after this much in all.
    std::size_t patience = unlimited;
    /// A* counts the estimate this many times as much as the cost so far.
    double weight = 8;
    /// A* adds this to the price of a spot each time that it tries one of its states.
    double fatigue = 16;
    /// Every change of keys must work on this many consecutive ticks.
    Ticks window = 0;
};

/// These look for a route, to the goal or to anything else. The last runs only before a near miss is called
/// `exhausted`, and tries all that is near the miss.
inline constexpr auto all_route_stages = std::to_array<SearchStage>({
    {.resolution = calm, .patience = 30'000, .weight = 2, .fatigue = 1},
    {.resolution = coarse, .patience = 100'000},
    {.resolution = medium, .patience = 150'000},
    {.resolution = fine, .patience = 200'000},
    {.resolution = finest, .patience = 200'000},
    {.resolution = finest, .patience = unlimited},
});
inline constexpr auto route_stages = std::span(all_route_stages).first(all_route_stages.size() - 1);

/// These look for every place where the player can stand. `Thoroughness` says how many rows are used.
inline constexpr auto survey_stages = std::to_array<SearchStage>({
    {.algorithm = Algorithm::breadth_first, .resolution = plain},
    {.resolution = coarse, .patience = 25'000},
    {.algorithm = Algorithm::breadth_first, .resolution = rough, .patience = 1'000'000},
    {.algorithm = Algorithm::breadth_first, .resolution = coarse, .patience = 300'000},
    {.resolution = medium, .patience = 150'000},
    {.algorithm = Algorithm::breadth_first, .resolution = medium, .patience = 800'000},
    {.resolution = fine, .patience = 300'000},
});
enum class Thoroughness : std::size_t { quick = 2, usual = 4, thorough = survey_stages.size() };

/// These look for a route that a person can copy. They ask for less bit by bit, and only where they must.
inline constexpr auto forgiving_stages = std::to_array<SearchStage>({
    {.resolution = plain, .patience = 40'000, .weight = 2, .fatigue = 4, .window = 24},
    {.resolution = calm, .patience = 80'000, .window = 24},
    {.resolution = plain, .patience = 60'000, .window = 14},
    {.resolution = calm, .patience = 80'000, .window = 14},
    {.resolution = calm, .patience = 100'000, .window = 9},
    {.resolution = coarse, .patience = 100'000, .window = 6},
    // If those see no way on at all, the search follows a route that is known.
    {.resolution = medium, .patience = 150'000, .window = 4},
    {.resolution = calm, .patience = 300'000, .window = 3},
    {.resolution = coarse, .patience = 100'000, .window = 1},
    {.resolution = medium, .patience = 150'000, .window = 1},
    {.resolution = fine, .patience = 200'000, .window = 1},
});
inline constexpr std::size_t usual_forgiving_stages = 6;

/// These look for a way round what would be the narrowest window so far, if that is narrower than their own `window`.
inline constexpr auto way_round_stages = std::to_array<SearchStage>({
    {.resolution = plain, .patience = 150'000, .window = 24},
    {.resolution = coarse, .patience = 100'000, .window = 24},
    {.resolution = calm, .patience = 300'000, .window = 14},
    {.resolution = medium, .patience = 400'000, .window = 12},
    {.resolution = calm, .patience = 1'000'000, .window = 9},
});

}  // namespace foothold::solver
