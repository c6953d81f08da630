#pragma once

#include <map>

#include "solver/state/budget.hpp"
#include "solver/state/hashing.hpp"

namespace foothold::solver {

/// A sorted list of parts that are lost for good. See `Wear` in sim/conditions.hpp.
using Losses = std::vector<PartRef>;

/// Which place leads to which. A place is named by its `place_key`.
///
/// An edge is a walk or a flight that was really played. So a place may lead to more than is known here.
class PlaceGraph {
public:
    /// These two stand for the ends of play, as if they were places.
    static constexpr std::uint64_t finish = 0;
    static constexpr std::uint64_t death = 1;

    /// `needs` has the losable parts that the edge relies on. Returns whether the edge is new.
    bool connect(std::uint64_t from, std::uint64_t to, const Losses& needs = {});
    /// Returns whether edges that need none of `lost` lead from `place` to `end`, which is `finish` or `death`.
    bool leads(std::uint64_t place, std::uint64_t end, const Losses& lost = {});
    /// Returns the parts whose loss cuts some place off from an end: by itself, or together with all the others.
    Losses essential_parts(Budget& budget) const;

    [[nodiscard]] bool has_finish() const { return !ways_in_[finish].empty(); }
    [[nodiscard]] std::size_t bytes() const { return edges_.size() * sizeof(Edge) * 4; }

private:
    using Index = std::uint32_t;
    struct Edge {
        Index from;
        Index to;
        Losses needs;
    };
    /// The places that lead to one end. It is brought up to date when it is asked for.
    struct Sources {
        std::vector<bool> has;
        std::size_t edges_seen = 0;
    };

    Index index_of(std::uint64_t place);
    void update(Sources& sources, std::uint64_t end, const Losses& lost) const;

    HashMap<Index> indexes_{{finish, 0}, {death, 1}};
    std::vector<std::vector<Index>> ways_in_{{}, {}};
    std::vector<Edge> edges_;
    HashSet known_edges_;
    std::map<std::pair<std::uint64_t, Losses>, Sources> sources_;
};

}  // namespace foothold::solver
