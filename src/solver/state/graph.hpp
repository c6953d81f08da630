#pragma once

#include <deque>
#include <span>

#include "sim/step.hpp"
#include "solver/state/lists.hpp"
#include "solver/state/problem.hpp"

namespace foothold::solver {

using NodeIndex = std::uint32_t;
inline constexpr NodeIndex no_node = UINT32_MAX;
/// Keys to play. Each run ends where they may change, so two in a row may be the same.
using Moves = std::vector<KeyRun>;

/// A `Machinery` that names its lists.
struct PackedMachinery {
    Ticks clock = 0;
    ListId parts = 0;
    ListId walks = 0;
    ListId ended_shots = 0;
    bool busy = false;
};

/// A whole `State` without its lists, which few moves change: it names them instead.
struct Node {
    Player player;
    PackedMachinery machinery;
    /// Since the start of the search.
    Ticks ticks = 0;
    ListId triggers = 0;
    ListId coins = 0;
    std::uint32_t checkpoint = 0;
    /// Holding `keys` leads here from the parent, exactly.
    NodeIndex parent = 0;
    Keys keys;
    /// Whether a jump, a spring or the like gave the player a new flight since the node before.
    bool launched = false;
    bool sprung = false;

    [[nodiscard]] bool stands() const { return player.grounded || player.climbing; }
    /// Whether the player could come back here again and again. Flights lead from one footing to the next.
    [[nodiscard]] bool has_footing() const { return stands() || sprung; }
};

/// Whether the event gives the player a new flight.
constexpr bool is_launch(EventType type) {
    return type == EventType::jump || type == EventType::spring || type == EventType::stomp ||
           type == EventType::crystal || type == EventType::travel;
}

enum class MoveResult { alive, died, finished, dead_end };

/// The states that searches reach, each with exact keys from the start, which is node 0.
/// One working `State` is put back to a node, played on with the game's own `step`, and taken as a new node.
class Graph {
public:
    /// What tells one place of return from another.
    struct Return {
        std::int32_t trigger;
        Point position;
        PackedMachinery machinery;
        /// Equal if the checkpoint and the ways that are open are the same.
        std::uint64_t kind = 0;
        /// And if the blocks that move nearby are in the same places too.
        std::uint64_t moment = 0;
    };

    explicit Graph(Problem& problem);

    [[nodiscard]] Problem& problem() const { return *problem_; }
    [[nodiscard]] const Node& operator[](NodeIndex index) const { return nodes_[index]; }
    [[nodiscard]] NodeIndex size() const { return static_cast<NodeIndex>(nodes_.size()); }
    [[nodiscard]] Moves moves_to(NodeIndex index, NodeIndex from = 0) const;
    [[nodiscard]] FactsId facts(const Node& node) const { return conditions_[node.machinery.parts].facts; }
    /// Equal if the facts are, and the same delayed switches are running.
    [[nodiscard]] std::uint64_t wired(const Node& node) const { return conditions_[node.machinery.parts].wired; }
    /// And if about as many blocks are gone for good too, and both or neither hold a gate open.
    [[nodiscard]] std::uint64_t ways_open(const PackedMachinery& packed) const {
        return conditions_[packed.parts].ways_open;
    }
    [[nodiscard]] const Return& return_of(const Node& node) const { return returns_[node.checkpoint]; }
    [[nodiscard]] std::size_t bytes() const;

    [[nodiscard]] const State& state() const { return state_; }
    /// Of those that are wanted.
    [[nodiscard]] int coins_left() const {
        return coins_wanted_ > 0 ? coins_wanted_ - state_.collected_coins.count() : 0;
    }
    /// To try what keys alone may not bring about. Nothing that follows can be replayed.
    [[nodiscard]] Player& tamper() { return state_.player; }
    /// Of the last tick.
    [[nodiscard]] std::span<const Event> events() const { return workspace_.events; }

    void restore(const Node& node);
    /// Stops early unless the player is alive and playing. Throws `Interrupted`.
    MoveResult play(Keys keys, Ticks ticks = 1);
    /// Holds no keys until a dead player is back.
    void await_return();
    [[nodiscard]] Node take(NodeIndex parent = 0);
    NodeIndex add(const Node& node);
    /// Forgets the newest nodes.
    void shrink_to(NodeIndex size) { nodes_.resize(size); }

private:
    struct Condition {
        FactsId facts;
        std::uint64_t wired;
        std::uint64_t ways_open;
    };

    PackedMachinery pack(const Machinery& machinery);
    void unpack(const PackedMachinery& packed, Machinery& machinery);
    std::uint32_t intern(const Checkpoint& checkpoint);
    ListId intern(const BitSet& set);
    [[nodiscard]] MoveResult outcome_of_finishing() const;

    Problem* problem_;
    /// Coins change nothing in play, so unless they are wanted they are not kept.
    int coins_wanted_;
    State state_;
    Workspace workspace_;
    /// What was last restored or taken, and whether the working state has been played on since.
    Node last_;
    bool played_ = false;

    std::deque<Node> nodes_;
    Lists<PartState> parts_;
    Lists<Walk> walks_;
    /// For each list of parts.
    std::vector<Condition> conditions_;
    std::deque<Return> returns_;
    HashMap<std::uint32_t> return_ids_;
    std::deque<BitSet> sets_;
    HashMap<ListId> set_ids_;
};

}  // namespace foothold::solver
