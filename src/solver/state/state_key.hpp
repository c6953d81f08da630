#pragma once

#include "solver/state/graph.hpp"
#include "solver/state/resolution.hpp"

// What counts as "the same state". Each function here is about the graph's working state, which `node` was taken from.

namespace foothold::solver {

/// Returns a hash of where the crates are, rounded to `step`, or else to their own width. Of those that are far from
/// `player`, it has only how high they are and whether they are stuck, or each would multiply the rest of the level.
std::uint64_t crates_key(const World& world, const Machinery& machinery, Point player, std::optional<Length> step = {});

/// A place is about the player's width of floor, with the ways that are open, the crates, and the wear of the blocks
/// nearby. It is the part of the state key that is the same at every resolution.
std::uint64_t place_key(const Graph& graph, const Node& node);

/// A spot is about a tile of the level. Searches that are led by a heuristic spread their effort over spots.
std::uint64_t spot_key(const Graph& graph, const Node& node);

/// Rounds states to a resolution. Two states with the same key are too alike to search from both.
class StateKey {
public:
    /// A `Resolution::Steps` in the level's units.
    struct Steps {
        Steps(const Tuning& tuning, const Resolution::Steps& steps);

        Length position;
        Speed run;
        Speed fall;
    };

    StateKey(const Graph& graph, const Resolution& chosen);

    /// The key has the player, the ways that are open and what is used up nearby, but not the time.
    [[nodiscard]] std::uint64_t of(const Node& node) const;
    /// Returns a hash of the time, rounded to `step`. Only timers and the moving parts nearby count.
    [[nodiscard]] std::uint64_t timing(const Node& node, Ticks step) const;
    /// Returns a hash of what is used up nearby.
    [[nodiscard]] std::uint64_t used_up(const Node& node) const;

    const Resolution resolution;
    const Steps ground;
    const Steps air;

private:
    const Graph* graph_;
};

}  // namespace foothold::solver
