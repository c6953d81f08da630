#pragma once

#include <deque>
#include <span>

#include "sim/step.hpp"
#include "solver/state/lists.hpp"
#include "solver/state/problem.hpp"

namespace foothold::solver {

using NodeIndex = std::uint32_t;
inline constexpr NodeIndex no_node = UINT32_MAX;
/// Keys to play. Each run ends where a search may change them, so two in a row may be the same.
using Moves = std::vector<KeyRun>;

/// So many subgoals of a plan are behind.
using Progress = std::uint32_t;

KeyScript script_of(const Moves& moves);
inline Ticks ticks_of(const Moves& moves) { return script_of(moves).ticks(); }

enum class MoveResult : std::uint8_t { alive, died, finished, dead_end };

/// A `Machinery` with numbers in place of its lists.
struct PackedMachinery {
    Ticks clock = 0;
    ListId parts = 0;
    ListId walks = 0;
    ListId ended_shots = 0;
    ListId bodies = 0;
    ListId awake = 0;
    ListId strays = 0;
    bool busy = false;
};

/// A whole `State`, with numbers in place of its lists, which few moves change.
struct Node {
    Player player;
    PackedMachinery machinery;
    Ticks tick = 0;
    ListId triggers = 0;
    ListId coins = 0;
    std::uint32_t checkpoint = 0;
    /// Holding `keys` leads here from the parent, exactly. A root has no parent.
    NodeIndex parent = no_node;
    Keys keys;
    MoveResult result = MoveResult::alive;

    /// A jump or a bounce has begun a new flight in the last move.
    bool launched = false;
    /// The player is in the air, but has just met a spring, an enemy, a crystal, a door, a control or a floor, or
    /// floats on a wind.
    bool bounced = false;
    /// This is the last tick on which a jump can begin.
    bool at_brink = false;
    /// Only the timing of the moving parts nearby was new here.
    bool has_new_timing = false;
    const Neighbourhood* near = nullptr;
    /// This is the hash of the place where the player last had footing. See `place_key`.
    std::uint64_t place = 0;

    [[nodiscard]] bool finishes() const { return result == MoveResult::finished; }
    [[nodiscard]] bool stands() const { return player.grounded || player.climbing; }
    /// A new flight can begin here. Every flight leads from one footing to the next.
    [[nodiscard]] bool has_footing() const {
        return result == MoveResult::alive && (stands() || bounced || player.swimming || player.wall_sliding);
    }
};

constexpr bool is_bounce(EventType type) {
    return type == EventType::spring || type == EventType::stomp || type == EventType::crystal ||
           type == EventType::travel;
}
constexpr bool is_launch(EventType type) { return type == EventType::jump || is_bounce(type); }

/// The tree of states that a search has reached. Each node has the exact keys that lead to it from a root.
///
/// The graph has one working `State`. A search restores that to a node, plays on with the game's own `step`, and takes
/// the result as a new node.
class Graph {
public:
    explicit Graph(Problem& problem) : problem_(&problem) { pack(state_.machinery); }
    /// Node 0 is `root`.
    Graph(Problem& problem, const State& root) : Graph(problem) { add_root(root); }

    [[nodiscard]] Problem& problem() const { return *problem_; }
    [[nodiscard]] const World& world() const { return problem_->world; }
    [[nodiscard]] const Tuning& tuning() const { return world().tuning(); }
    [[nodiscard]] Budget& budget() const { return problem_->budget; }
    [[nodiscard]] const Node& operator[](NodeIndex index) const { return nodes_[index]; }
    [[nodiscard]] NodeIndex size() const { return static_cast<NodeIndex>(nodes_.size()); }
    /// Returns the moves from `from`, or else from the node's root.
    [[nodiscard]] Moves moves_to(NodeIndex index, NodeIndex from = no_node) const;
    [[nodiscard]] std::size_t bytes() const;

    [[nodiscard]] FactsId facts(const Node& node) const { return logic_[node.machinery.parts].facts; }
    [[nodiscard]] Abilities abilities(const Node& node) const { return logic_[node.machinery.parts].abilities; }
    /// Returns the ticks until the first, and until the last, of the running timers acts. Both are zero if none runs.
    [[nodiscard]] std::pair<Ticks, Ticks> time_left(const Node& node) const {
        return logic_[node.machinery.parts].time_left;
    }
    /// Returns a hash of the facts, of which timers are running, and of the coins if they are wanted.
    [[nodiscard]] std::uint64_t logic_key(const Node& node) const {
        return logic_[node.machinery.parts].key + node.coins;
    }
    /// Returns a hash of the checkpoint, and of the ways that are open when a death returns there.
    [[nodiscard]] std::uint64_t save_key(const Node& node) const;

    [[nodiscard]] const State& state() const { return state_; }
    [[nodiscard]] std::optional<std::int64_t> phase(const MovingPart& part) const {
        return phase_of(world(), part.ref, part.period, state_.machinery);
    }
    /// These are the events since the working state was last restored or taken.
    [[nodiscard]] std::span<const Event> events() const { return events_; }
    [[nodiscard]] bool has_met(PartRef part) const { return std::ranges::count(events_, part, PartRef::of) > 0; }
    /// These are the events of the last tick alone.
    [[nodiscard]] std::span<const Event> last_events() const { return workspace_.events; }
    /// The flight or the step to the node that was last taken began at this place.
    [[nodiscard]] std::uint64_t came_from() const { return came_from_; }
    /// It counts only coins that are wanted.
    [[nodiscard]] int coins_left() const {
        return coins_wanted_ > 0 ? coins_wanted_ - state_.collected_coins.count() : 0;
    }
    /// Nothing that follows a change made through this can be replayed.
    [[nodiscard]] State& tamper() { return state_; }

    const State& restore(const Node& node);
    /// Stops early unless the player is alive and playing. Throws `Interrupted`.
    MoveResult play(Keys keys, Ticks ticks = 1);
    [[nodiscard]] Node take(NodeIndex parent = no_node);
    NodeIndex add(const Node& node);
    NodeIndex add_root(const State& state);
    /// Adds the state that a death at `node` returns to. A player who is alive there gives up first.
    NodeIndex add_return(NodeIndex index);
    /// Plays `moves` from a node, and adds a node at each landing and every few ticks. It calls `visit` for each.
    void follow(NodeIndex from, const Moves& moves, const std::function<void(NodeIndex)>& visit = {});

private:
    /// A checkpoint as it was saved.
    struct Save {
        std::int32_t trigger;
        Point position;
        PackedMachinery machinery;
        /// See `crates_key`.
        std::uint64_t crates;
    };
    /// What follows from one list of parts.
    struct Logic {
        FactsId facts;
        Abilities abilities;
        std::uint64_t key;
        std::pair<Ticks, Ticks> time_left;
        /// So many coins with `targets` are taken. A death does not put them back.
        int kept_coins = 0;
    };

    PackedMachinery pack(const Machinery& machinery);
    void unpack(const PackedMachinery& packed, Machinery& machinery);
    std::uint32_t intern(const Checkpoint& checkpoint);
    [[nodiscard]] MoveResult result() const;
    [[nodiscard]] bool floats(const Neighbourhood& near) const;

    Problem* problem_;
    /// Coins change nothing in play, so unless they are wanted they are not kept.
    int coins_wanted_ = problem_->options.all_coins ? static_cast<int>(coin_count(problem_->world.level())) : 0;
    State state_ = problem_->start;
    Workspace workspace_{problem_->world};
    /// This was last restored or taken. The working state has been played on since, if `played_` says so.
    Node last_;
    bool played_ = true;
    std::vector<Event> events_;
    std::uint64_t came_from_ = 0;

    std::deque<Node> nodes_;
    Lists<PartState> parts_{state_.machinery.parts};
    Lists<Walk> walks_{state_.machinery.walks};
    Lists<std::uint64_t> ended_shots_{state_.machinery.ended_shots.words()};
    Lists<BodyState> bodies_{state_.machinery.bodies};
    Lists<std::uint64_t> body_sets_{state_.machinery.awake.words()};
    Lists<std::uint64_t> triggers_{state_.occupied_triggers.words()};
    Lists<std::uint64_t> coins_{state_.collected_coins.words()};
    std::vector<Logic> logic_;
    std::deque<Save> saves_;
    HashMap<std::uint32_t> save_ids_;
};

}  // namespace foothold::solver
