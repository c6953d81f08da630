#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <queue>
#include <unordered_map>
#include <vector>

#include "solver/state/graph.hpp"

namespace foothold::solver {

/// The open list of the search, with a cure for dead ends.
///
/// Plain A* tries every state in a dead end before it looks elsewhere. Here states are grouped in districts, by place
/// and time, and each state taken from a district makes the rest of it dearer. So the search tires of a place that
/// gives nothing, and spreads out.
class OpenList {
public:
    /// What each state taken adds to the price of its district, and of its place at any time.
    struct Fatigue {
        double district;
        double place;
    };

    explicit OpenList(Fatigue fatigue) : fatigue_(fatigue) {}

    void push(NodeIndex node, double price, std::uint64_t place, std::uint64_t period);
    std::optional<NodeIndex> pop();
    [[nodiscard]] std::size_t bytes() const;

private:
    /// A price, and an index that breaks ties.
    using Offer = std::pair<double, std::uint32_t>;
    using Offers = std::priority_queue<Offer, std::vector<Offer>, std::greater<>>;

    struct District {
        Offers nodes;
        std::uint32_t taken = 0;
        std::uint32_t* taken_in_place = nullptr;
        /// The price at which it is in `queue_`. Any other entry for it there is stale.
        std::optional<double> listed;
    };

    [[nodiscard]] double price_of(const District& district) const;
    void list(std::uint32_t index);

    Fatigue fatigue_;
    std::deque<District> districts_;
    std::unordered_map<std::uint64_t, std::uint32_t> district_indexes_;
    std::unordered_map<std::uint64_t, std::uint32_t> taken_by_place_;
    Offers queue_;
    std::size_t pushed_ = 0;
};

}  // namespace foothold::solver
