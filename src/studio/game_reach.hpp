#pragma once

#include <map>

#include "solver/playtest.hpp"
#include "studio/level_graph.hpp"

namespace foothold {

/// How far the playtests of its levels lead through a game.
struct GameReach {
    bool finishes = false;
    /// If it does not: whether that is certain, and the last of the pack's levels that was reached.
    bool is_certain = true;
    const CheckedLevel* furthest = nullptr;
};

/// Goes from the first level as a player would: a goal leads to the next of the pack, and a door to its own. A level
/// that has no playtest leads nowhere.
GameReach reach_of_game(const LevelGraph& game, const std::map<const CheckedLevel*, Playtest>& playtests);

}  // namespace foothold
