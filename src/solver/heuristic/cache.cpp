#include "solver/heuristic/cache.hpp"

namespace foothold::solver {

std::vector<PartRef> HeuristicCache::parts_of(const Site& site, FactsId facts) const {
    if (site != any_finish) return site.part ? std::vector{*site.part} : std::vector<PartRef>();
    problem_->budget.spend(problem_->finishes.size());
    std::vector<PartRef> on;
    std::vector<PartRef> off;
    for (const std::size_t finish : problem_->finishes) {
        const bool is_on = problem_->wiring.may_be_there(problem_->world.trigger_part(finish), facts);
        (is_on ? on : off).push_back(PartRef::trigger(finish));
    }
    return on.empty() ? off : on;
}

std::vector<Rect> HeuristicCache::positions_of(const Site& site, FactsId facts) const {
    if (site.positions) return {*site.positions};
    std::vector<Rect> positions;
    for (const PartRef part : parts_of(site, facts))
        positions.push_back(positions_touching(problem_->world.area_of(part), problem_->world.tuning().size()));
    return positions;
}

bool HeuristicCache::is_present(const Site& site, FactsId facts) const {
    const std::vector<PartRef> parts = parts_of(site, facts);
    return parts.empty() || problem_->wiring.may_be_there(problem_->world.view_of(parts.front()).state, facts);
}

float HeuristicCache::cost_at(const DistanceField& field, const Site& site, FactsId facts) const {
    float least = no_way;
    for (const Rect& area : positions_of(site, facts)) {
        problem_->budget.spend(1 + grid_.touching(area).size() / 16);
        least = std::min(least, field.least_in(area));
    }
    return least;
}

const Terrain& HeuristicCache::terrain(FactsId facts) {
    if (bytes_ > problem_->options.memory_bytes / 8) {
        terrains_.clear();
        fields_.clear();
        bytes_ = 0;
    }
    if (const auto known = terrains_.find(facts); known != terrains_.end()) return known->second;
    bytes_ += grid_.size() * sizeof(Cell);
    return terrains_.emplace(facts, terrain_of(grid_, *problem_, facts)).first->second;
}

DistanceField HeuristicCache::make_field(const Site& site, FactsId facts, DistanceField::Sense sense,
                                         const Rect& window) {
    const World& world = problem_->world;
    const auto touching = [&](std::size_t trigger) { return positions_of({PartRef::trigger(trigger)}, facts).front(); };
    std::vector<Shortcut> shortcuts;
    for (std::size_t at = 0; at < world.level().triggers.size(); ++at) {
        const Trigger& door = world.level().triggers[at];
        if (!door.exit.empty() && problem_->wiring.may_be_there(world.trigger_part(at), facts))
            shortcuts.push_back({touching(at), touching(world.exit_of(door))});
    }
    return {grid_, terrain(facts),         rates(),         positions_of(site, facts), shortcuts,
            sense, grid_.touching(window), problem_->budget};
}

std::shared_ptr<const DistanceField> HeuristicCache::field_to(const Site& site, FactsId facts,
                                                              std::optional<Rect> window) {
    const std::tuple key{site, facts, window};
    if (const auto known = fields_.find(key); known != fields_.end()) return known->second;
    auto field = std::make_shared<const DistanceField>(
        make_field(site, facts, DistanceField::Sense::to_places, window.value_or(grid_.extent())));
    bytes_ += field->bytes();
    return fields_.emplace(key, std::move(field)).first->second;
}

DistanceField HeuristicCache::field_from(const Site& site, FactsId facts) {
    return make_field(site, facts, DistanceField::Sense::from_places, grid_.extent());
}

std::vector<PartIndex> HeuristicCache::gates_between(const Site& from, const Site& to, FactsId facts) {
    const World& world = problem_->world;
    const DistanceField out = field_from(from, facts);
    const auto onward = field_to(to, facts);
    const float most =
        cost_at(out, to, facts) * 1.0001F + rates().straight({world.tuning().width, world.tuning().height});
    std::vector<PartIndex> gates;
    for (std::size_t at = 0; at < world.level().live_blocks.size(); ++at) {
        const LiveBlock& block = world.level().live_blocks[at];
        if (block.type != BlockType::solid || block.moves() || (block.lock.empty() && !world.is_named(block.link.id)))
            continue;
        const auto cells = grid_.cells(grid_.within(positions_touching(block.box, world.tuning().size())));
        problem_->budget.spend(1 + cells.size());
        if (std::ranges::any_of(cells, [&](std::size_t it) { return out.in_cell(it) + onward->in_cell(it) <= most; }))
            gates.push_back(static_cast<PartIndex>(at));
    }
    return gates;
}

}  // namespace foothold::solver
