#pragma once

#include "solver/analysis/place_graph.hpp"
#include "solver/search/breadth_first.hpp"
#include "solver/search/route_search.hpp"

// A survey looks for every place where the player can have footing, from one start, and which place leads to which.
//
// It runs the rows of `survey_stages`, and goes back to the first whenever it finds a new place. The first row walks,
// and makes plain jumps. That is cheap, and finds most places. An A* row then aims at each floor and part nearby that
// has not been visited. A later breadth-first row tries everything, for as long as its patience lasts.

namespace foothold::solver {

class Survey {
public:
    /// Its searches refer to it, so it must stay where it is made. `hooks.is_goal` is also called by its A*
    /// searches, each with a graph of its own.
    Survey(HeuristicCache& cache, const State& start, SearchHooks hooks);

    /// Returns the next goal. It returns nothing once it is done, or once the budget's work has passed `until_work`,
    /// and can be run on after that. Throws `Interrupted`.
    std::optional<NodeIndex> run(Thoroughness thoroughness, std::size_t until_work = unlimited);
    [[nodiscard]] bool is_done(Thoroughness thoroughness) const {
        return next_row() >= static_cast<std::size_t>(thoroughness);
    }
    /// From now on, it searches only from the places in this area.
    void keep_to(const Rect& area) { area_ = area; }
    /// Takes in a way that another search has found. Goals that were found before are forgotten.
    void follow(NodeIndex from, const Moves& moves);
    /// Takes in the state that a death at this node returns to, and returns it.
    NodeIndex follow_death(NodeIndex index);
    /// Returns the way to the place that seems closest to the heuristic's goal.
    Lead closest_by(Heuristic& heuristic);

    [[nodiscard]] HeuristicCache& cache() const { return *cache_; }
    [[nodiscard]] Graph& graph() { return graph_; }
    [[nodiscard]] PlaceGraph& place_graph() { return place_graph_; }
    /// Each place is given by the first state that got there.
    [[nodiscard]] const std::vector<NodeIndex>& places() const { return places_; }
    /// At each of these a checkpoint has just been saved, in a way that it had not been before.
    [[nodiscard]] const std::vector<NodeIndex>& saves() const { return saves_; }
    /// For each losable part, these are the states that were reached by using it.
    [[nodiscard]] const std::map<PartRef, std::vector<NodeIndex>>& uses() const { return uses_; }

private:
    /// A floor or a part that has not been visited, and the new places near it. They all have the same ways open.
    struct Target {
        Site site;
        Rect window;
        std::vector<NodeIndex> sources;
    };
    /// What one row of `survey_stages` has yet to do.
    struct Row {
        SearchStage stage;
        std::size_t places_seen = 0;
        std::size_t work_done = 0;
        std::unique_ptr<BreadthFirst> breadth_first{};
        std::deque<Target> targets{};
    };

    [[nodiscard]] bool is_in_area(NodeIndex index) const;
    [[nodiscard]] std::size_t next_row() const;
    bool record(const Arrival& arrival);
    void spread(Row& row, std::size_t until_work);
    void list_targets(Row& row);
    [[nodiscard]] bool is_visited(const Site& site, std::uint64_t logic_key) const;
    void aim_at(const Target& target, const SearchStage& stage);

    HeuristicCache* cache_;
    SearchHooks hooks_;
    std::optional<Rect> area_;
    Graph graph_;
    PlaceGraph place_graph_;
    std::deque<Row> rows_;
    std::vector<NodeIndex> places_;
    std::vector<NodeIndex> saves_{0};
    std::map<PartRef, std::vector<NodeIndex>> uses_;
    /// This has a hash of each place, save and visit.
    HashSet seen_;
    std::deque<NodeIndex> goals_;
};

}  // namespace foothold::solver
