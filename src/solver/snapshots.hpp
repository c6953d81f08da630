#pragma once

#include <cstdint>
#include <deque>
#include <unordered_map>
#include <vector>

#include "sim/state.hpp"
#include "solver/atlas.hpp"

namespace foothold::solver {

/// A `State` without its lists, which few moves change: it names them instead.
/// It has no checkpoint either, since a route never dies.
struct Snapshot {
    Player player;
    /// Since the start of the search.
    Ticks ticks = 0;
    std::uint32_t parts = 0;
    std::uint32_t triggers = 0;
    std::uint32_t coins = 0;
    Keys keys;
    bool busy = false;
};

/// Keeps each distinct list once, and one working `State` to restore snapshots into.
class Snapshots {
public:
    /// Coins change nothing in play, so unless they are wanted they are not kept.
    Snapshots(const State& start, Atlas& atlas, bool keep_coins);

    [[nodiscard]] State& state() { return state_; }
    void restore(const Snapshot& snapshot);
    Snapshot take();

    [[nodiscard]] SettingsId settings(const Snapshot& snapshot) const { return parts_[snapshot.parts].settings; }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    struct Change {
        std::uint32_t part;
        PartState state;
    };
    /// The parts, as their differences from the start.
    struct Parts {
        std::vector<Change> changes;
        SettingsId settings;
    };
    using Ids = std::unordered_map<std::uint64_t, std::uint32_t>;

    std::uint32_t intern_parts();
    std::uint32_t intern(const BitSet& set);

    const State* start_;
    Atlas* atlas_;
    bool keep_coins_;
    State state_;
    /// What was last restored, and its parts in full, to tell quickly that a move left them alone.
    Snapshot restored_;
    std::vector<PartState> restored_parts_;

    std::deque<Parts> parts_;
    Ids part_ids_;
    std::deque<BitSet> sets_;
    Ids set_ids_;
    std::vector<Change> changes_;
    std::size_t bytes_ = 0;
};

}  // namespace foothold::solver
