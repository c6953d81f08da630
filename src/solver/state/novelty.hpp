#pragma once

#include "solver/state/state_key.hpp"

// Duplicate detection by novelty, as in Lipovetzky and Geffner's width-based search.
//
// If the key of a state held every moving part nearby, there would be too many states to search. So a state is looked
// at in several ways: the player alone, and the player with each one moving part. It is new if any of those is.

namespace foothold::solver {

/// Remembers what one search has seen. Each call is about the graph's working state, which `node` was taken from.
class Novelty {
public:
    enum class News { none, timing, player };

    Novelty(const Graph& graph, const Resolution& resolution) : graph_(&graph), keys_(graph, resolution) {}

    [[nodiscard]] const StateKey& keys() const { return keys_; }
    /// Remembers the state, and says what is new in it. `context` is a hash of whatever else must be the same.
    News note(const Node& node, std::uint64_t key, std::uint64_t context);
    void forget(std::uint64_t key) { seen_.erase(key); }

    /// A long jump and a dash are dear, so each is tried only once from states that are much alike. Returns whether
    /// this is the first of them to ask.
    bool claim(Key key, const Node& node, std::uint64_t context);
    /// Returns how long it is worth standing still. That too is done only once in a place.
    Ticks claim_wait(const Node& node, std::uint64_t context);

private:
    bool is_new(Hash view) { return seen_.try_emplace(view.value()).second; }
    /// Looks at the player beside each moving part in reach, and returns whether any such view is new.
    bool note_meetings(const Node& node, Hash view, bool can_jump);

    const Graph* graph_;
    StateKey keys_;
    Length scale_ = scale_of(graph_->tuning());
    /// For a state key, this has the most time that was left on a timer.
    HashMap<Ticks> seen_;
};

}  // namespace foothold::solver
