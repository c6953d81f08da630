#pragma once

#include "solver/search/breadth_first.hpp"

namespace foothold::solver {

using PlaceIndex = std::uint32_t;

/// What is known of how a player at a place can fare. Each holds also for whatever leads there.
enum class Prospect : std::uint8_t {
    unknown,
    /// It leads into a trap that has been dealt with.
    explained,
    /// It leads to a death, from which the player returns able to finish.
    rescued,
    /// It leads to a finish, whatever the checkpoint.
    open
};

/// All the places where a player can stand, and which leads to which.
///
/// An edge is a flight or a walk that was really played from end to end. Flights that were merged on the way leave
/// none, so a place may lead to more than the survey knows, and never to less.
class Survey {
public:
    /// About the player's width of floor, with the ways that are open.
    struct Place {
        /// The first state there.
        NodeIndex node;
        Prospect prospect = Prospect::unknown;
        std::vector<PlaceIndex> sources{};
    };

    /// For a route it follows no death, and stops at a finish.
    enum class Purpose { route, findings };

    Survey(Problem& problem, const Mesh& mesh, Purpose purpose);
    Survey(const Survey&) = delete;
    Survey(Survey&&) = delete;
    Survey& operator=(const Survey&) = delete;
    Survey& operator=(Survey&&) = delete;
    ~Survey() = default;

    /// Takes in a route, with the hard parts that the survey's own mesh may miss.
    void follow(const Moves& moves) { flood_.follow(moves); }
    /// Takes in a footing that a finer flood added to the graph, unless its place is known. Returns whether it did.
    bool adopt(const Arrival& arrival);
    /// Plays on until there is nowhere new, or returns the finish that it stopped at. Throws `Interrupted`.
    std::optional<NodeIndex> spread(std::size_t most_work = SIZE_MAX) { return flood_.run(most_work); }
    [[nodiscard]] bool is_done() const { return flood_.is_done(); }

    [[nodiscard]] Graph& graph() { return graph_; }
    [[nodiscard]] const std::vector<Place>& places() const { return places_; }
    /// Of a node that is the graph's working state.
    [[nodiscard]] std::optional<PlaceIndex> find(const Node& node) const;
    /// How many stretches of floor the places lie on, whatever is open or used up there.
    [[nodiscard]] std::size_t floor_count() const { return floors_.size(); }
    [[nodiscard]] bool has_finish() const { return has_finish_; }
    /// The places whose first state dies and returns to a checkpoint of this `Graph::Return::kind`.
    [[nodiscard]] std::vector<PlaceIndex> deaths_before(std::uint64_t kind) const;

    /// Betters the prospect of a place, and of all that leads to it.
    void raise(PlaceIndex place, Prospect prospect);

private:
    [[nodiscard]] std::uint64_t key_of(const Node& node) const;
    PlaceIndex settle(const Node& node, NodeIndex index);
    void record(const Arrival& arrival);

    Graph graph_;
    BreadthFirst flood_;
    Size cell_;
    std::vector<Place> places_;
    HashMap<PlaceIndex> place_indexes_;
    /// For the nodes with footing.
    std::deque<PlaceIndex> node_places_;
    HashMap<std::vector<PlaceIndex>> deaths_;
    HashSet edges_;
    HashSet floors_;
    bool has_finish_ = false;
};

}  // namespace foothold::solver
