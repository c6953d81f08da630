#pragma once

#include <memory>

#include "solver/heuristic/distance_field.hpp"

namespace foothold::solver {

/// Something to make for: a part, some positions, or else any finish.
struct Site {
    std::optional<PartRef> part{};
    std::optional<Rect> positions{};

    auto operator<=>(const Site&) const = default;
};

inline constexpr Site any_finish{};

/// The terrain of one level for each combination of keys, powers and switches, and distance fields over it. Each is
/// made when it is first asked for, and kept while there is room.
class HeuristicCache {
public:
    explicit HeuristicCache(Problem& problem) : problem_(&problem), grid_(problem) {}

    [[nodiscard]] Problem& problem() const { return *problem_; }
    [[nodiscard]] const Grid& grid() const { return grid_; }
    [[nodiscard]] CostRates rates() const { return CostRates(problem_->world.tuning()); }

    /// The finishes that are switched off are left out, if any is on.
    [[nodiscard]] std::vector<PartRef> parts_of(const Site& site, FactsId facts) const;
    [[nodiscard]] std::vector<Rect> positions_of(const Site& site, FactsId facts) const;
    [[nodiscard]] bool is_present(const Site& site, FactsId facts) const;
    /// Returns what `field` says of the best position that touches the site.
    [[nodiscard]] float cost_at(const DistanceField& field, const Site& site, FactsId facts) const;

    /// The result is valid until the next call that makes a terrain or a field.
    const Terrain& terrain(FactsId facts);
    /// With a `window`, the field covers only those positions, and is much cheaper.
    std::shared_ptr<const DistanceField> field_to(const Site& site, FactsId facts, std::optional<Rect> window = {});
    DistanceField field_from(const Site& site, FactsId facts);
    /// Returns the locks, and the solid blocks that switches name, on the best way between two sites. They may be
    /// absent.
    std::vector<PartIndex> gates_between(const Site& from, const Site& to, FactsId facts);

private:
    DistanceField make_field(const Site& site, FactsId facts, DistanceField::Sense sense, const Rect& window);

    Problem* problem_;
    Grid grid_;
    std::map<FactsId, Terrain> terrains_;
    std::map<std::tuple<Site, FactsId, std::optional<Rect>>, std::shared_ptr<const DistanceField>> fields_;
    std::size_t bytes_ = 0;
};

}  // namespace foothold::solver
