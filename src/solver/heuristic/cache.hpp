#pragma once

#include <map>
#include <memory>
#include <tuple>
#include <vector>

#include "solver/heuristic/distance_field.hpp"
#include "solver/state/problem.hpp"

namespace foothold::solver {

/// Something to make for.
struct Site {
    enum class Kind : std::uint8_t { start, goal, control, coin };

    Kind kind = Kind::goal;
    /// The part of a key or a switch; the entity of a coin.
    std::int32_t index = 0;

    auto operator<=>(const Site&) const = default;
};

/// All the estimates of one level: the terrain under each of the facts, and distance fields over it.
/// They are made when first asked for, and kept while there is room.
class HeuristicCache {
public:
    explicit HeuristicCache(Problem& problem);
    HeuristicCache(const HeuristicCache&) = delete;
    HeuristicCache(HeuristicCache&&) = delete;
    HeuristicCache& operator=(const HeuristicCache&) = delete;
    HeuristicCache& operator=(HeuristicCache&&) = delete;
    ~HeuristicCache() = default;

    [[nodiscard]] const World& world() const { return *world_; }
    [[nodiscard]] Wiring& wiring() const { return *wiring_; }
    [[nodiscard]] std::size_t cell_count() const { return grid_.size(); }

    /// From now on, no flight is expected to get through these rectangles of positions.
    /// If `wary`, any way round is taken to be better than a jump that seems not to reach.
    void set_doubts(std::vector<Rect> doubts, bool wary = false);

    /// The boxes of a site. The goal may have several, and those that are switched off are left out if others are on.
    [[nodiscard]] std::vector<Rect> boxes(Site site, FactsId id) const;
    [[nodiscard]] bool present(Site site, FactsId id) const;
    /// What `field` says of the best position that touches the site.
    [[nodiscard]] float cost_at(const DistanceField& field, Site site, FactsId id) const;

    /// With `near`, the field covers only the surroundings of the way between the two sites, and is much cheaper.
    std::shared_ptr<const DistanceField> field_to(Site site, FactsId id, std::optional<Site> near = {});
    DistanceField field_from(Site site, FactsId id);
    /// The solid blocks that switches name and that lie on the best way from the start to the goal, there or not.
    std::vector<PartIndex> gates_on_the_way(FactsId id);

private:
    [[nodiscard]] const Facts& facts(FactsId id) const { return wiring_->facts(id); }
    [[nodiscard]] std::vector<Rect> positions(Site site, FactsId id) const;
    [[nodiscard]] std::vector<Shortcut> shortcuts(FactsId id) const;
    const Terrain& terrain(FactsId id);
    void make_room();
    void forget();

    const World* world_;
    Budget* budget_;
    Point start_;
    std::size_t most_bytes_;
    Wiring* wiring_;
    Grid grid_;
    TerrainBuilder surveyor_;
    CostRates rates_;
    std::vector<std::size_t> goals_;
    std::vector<Rect> doubts_;
    bool wary_ = false;

    std::map<FactsId, Terrain> terrains_;
    std::map<std::tuple<Site, FactsId, std::optional<Site>>, std::shared_ptr<const DistanceField>> fields_;
    std::size_t bytes_ = 0;
};

}  // namespace foothold::solver
