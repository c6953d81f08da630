#pragma once

#include "solver/state/graph.hpp"

namespace foothold::solver {

/// Finds out how early and how late the presses of a route may come.
///
/// A press is moved, and the keys after it are adapted in a few ways that a person might. It works if one of them
/// gets the player to where the route's flight ends: onto the same floor, or to its next wall, spring or enemy.
/// A floor that the route stands on soon after will do too.
class Timing {
public:
    /// One way in which a press may be off.
    struct Leeway {
        Ticks ticks = 0;
        /// One more tick would be the death of the player.
        bool deadly = false;
    };
    struct Press {
        /// So many ticks of the route come before it, and before the end of its flight.
        Ticks tick = 0;
        Ticks landing_tick = 0;
        Leeway early{};
        Leeway late{};

        [[nodiscard]] Ticks window() const { return early.ticks + 1 + late.ticks; }
    };

    /// It plays with the working state of `graph`.
    explicit Timing(Graph& graph) : graph_(&graph) {}

    /// Returns whether the presses whose flights end with the move to `node` also work `margin` ticks early and late.
    /// If so, `node` must be the next that is added to the graph.
    bool forgives(const Node& node, Ticks margin);
    /// Returns the presses that need timing, in a route from the start.
    std::vector<Press> measure(const Moves& moves);
    /// Returns the state after so many ticks of the route that was measured.
    [[nodiscard]] const Node& after(Ticks ticks) const { return trail_[static_cast<std::size_t>(ticks)].node; }
    [[nodiscard]] Ticks length() const { return static_cast<Ticks>(trail_.size()) - 1; }

private:
    struct Moment {
        Node node;
        std::optional<EventType> launch{};
    };
    struct Adaptation;
    /// Where a flight may end.
    struct Target {
        Moment end;
        /// A wall may be met this much lower.
        Length drop{};
        /// It is on this moving block, which was at that position.
        std::optional<std::size_t> carrier{};
        Point carrier_position{};
        /// These are the facts before the route changes them on the way, by a key or a switch.
        std::optional<FactsId> outgrown{};
    };
    enum class Trial { works, fails, kills };

    bool proves(const Node& node, NodeIndex& unproven, Ticks margin);
    void replay(const Node& from, const Moves& moves);
    [[nodiscard]] const Moment& moment(Ticks ticks) const { return trail_[static_cast<std::size_t>(ticks)]; }
    /// Returns the press that follows so many ticks, if there is one and its flight ends within the trail.
    [[nodiscard]] std::optional<Press> press_at(Ticks tick) const;
    Leeway leeway(const Press& press, int direction);
    Trial try_shift(const Press& press, Ticks shift, std::size_t adaptations);
    Trial try_adapting(const Press& press, Ticks shift, const Adaptation& adaptation);
    Trial try_walking(const Press& press);
    [[nodiscard]] Keys adapted_keys(const Press& press, Ticks tick, Ticks shift, const Adaptation& adaptation) const;
    void find_targets(const Press& press);
    [[nodiscard]] bool is_at(const Target& target);
    [[nodiscard]] Point offset_to(const Target& target) const;
    /// Plays one tick, and says how the trial ends if it does.
    std::optional<Trial> play(Keys keys);

    Graph* graph_;
    /// For each node, this says where to replay from, to test the presses whose jumps have not yet landed.
    std::vector<NodeIndex> unproven_;
    std::vector<Moment> trail_;
    /// These belong to the press that is being tried. The first is the end of its own flight.
    std::vector<Target> targets_;
};

}  // namespace foothold::solver
