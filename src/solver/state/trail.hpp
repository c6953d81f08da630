#pragma once

#include "solver/state/graph.hpp"

namespace foothold::solver {

/// A stretch of a route, with the state after every tick. It is indexed by `State::tick`.
class Trail {
public:
    struct Moment {
        Node node;
        /// These keys led here. A press of Jump that was buffered is moved to the tick on which it acts.
        Keys keys;
        /// These went down on that tick.
        Keys pressed{};
        /// A jump, a wall jump or a bounce began a flight on that tick.
        std::optional<EventType> launch{};
    };

    /// It plays with the working state of `graph`.
    Trail(Graph& graph, const Node& from, const Moves& moves);

    [[nodiscard]] Ticks first() const { return moments_.front().node.tick; }
    [[nodiscard]] Ticks last() const { return moments_.back().node.tick; }
    [[nodiscard]] bool finishes() const { return moments_.back().node.finishes(); }
    [[nodiscard]] const Moment& at(Ticks tick) const { return moments_[static_cast<std::size_t>(tick - first())]; }
    [[nodiscard]] const Node& node(Ticks tick) const { return at(tick).node; }
    [[nodiscard]] Point position(Ticks tick) const { return node(tick).player.position; }
    /// Returns the keys that are held from this tick to the next.
    [[nodiscard]] Keys keys_from(Ticks tick) const { return at(tick + 1).keys; }
    [[nodiscard]] bool changes_keys_at(Ticks tick) const {
        return keys_from(tick) != at(tick).keys || at(tick + 1).pressed != Keys{};
    }
    /// Returns the keys as they were played, from the first tick up to this one.
    [[nodiscard]] Moves moves_until(Ticks end) const;

private:
    void move_buffered_press_to_end();

    std::vector<Moment> moments_;
};

}  // namespace foothold::solver
