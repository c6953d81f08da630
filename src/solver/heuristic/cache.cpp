#include "solver/heuristic/cache.hpp"

#include "solver/state/positions.hpp"

namespace foothold::solver {

HeuristicCache::HeuristicCache(Problem& problem)
    : world_(&problem.world),
      budget_(&problem.budget),
      start_(problem.start.player.position),
      most_bytes_(problem.options.memory_bytes / 8),
      wiring_(&problem.wiring),
      grid_(problem.world, start_, problem.options, problem.budget),
      surveyor_(problem.world, grid_, problem.wiring, problem.start.no_damage, problem.budget),
      rates_(problem.world.tuning(), false),
      goals_(problem.finishes) {}

bool HeuristicCache::present(Site site, FactsId id) const {
    const auto on = [&](PartIndex part) { return wiring_->fact(part, facts(id)).may_be_on; };
    switch (site.kind) {
        case Site::Kind::start: break;
        case Site::Kind::control: return on(site.index);
        case Site::Kind::coin: return on(world_->entity_part(static_cast<std::size_t>(site.index)));
        case Site::Kind::goal:
            return std::ranges::any_of(goals_, [&](std::size_t goal) {
                budget_->spend();
                return on(world_->trigger_part(goal));
            });
    }
    return true;
}

std::vector<Rect> HeuristicCache::boxes(Site site, FactsId id) const {
    if (site.kind == Site::Kind::start) return {world_->player_box(start_)};
    if (site.kind == Site::Kind::control) return {control_box(*world_, site.index)};
    if (site.kind == Site::Kind::coin) {
        const auto coin = static_cast<std::size_t>(site.index);
        return {world_->patrol(coin).area};
    }
    const bool any_on = present(site, id);
    std::vector<Rect> found;
    for (const std::size_t goal : goals_) {
        if (!any_on || wiring_->fact(world_->trigger_part(goal), facts(id)).may_be_on) {
            found.push_back(trigger_area(*world_, goal));
        }
    }
    return found;
}

std::vector<Rect> HeuristicCache::positions(Site site, FactsId id) const {
    if (site.kind == Site::Kind::start) return {only_position(start_)};
    std::vector<Rect> found = boxes(site, id);
    for (Rect& box : found) box = positions_touching(box, world_->tuning().size());
    return found;
}

std::vector<Shortcut> HeuristicCache::shortcuts(FactsId id) const {
    const std::vector<Trigger>& triggers = world_->level().triggers;
    const auto touching = [&](std::size_t at) {
        return positions_touching(trigger_area(*world_, at), world_->tuning().size());
    };
    std::vector<Shortcut> found;
    for (std::size_t at = 0; at < triggers.size(); ++at) {
        if (triggers[at].exit.empty() || !wiring_->fact(world_->trigger_part(at), facts(id)).may_be_on) continue;
        found.push_back({touching(at), touching(world_->exit_of(triggers[at]))});
    }
    return found;
}

float HeuristicCache::cost_at(const DistanceField& field, Site site, FactsId id) const {
    float least = std::numeric_limits<float>::max();
    for (const Rect& area : positions(site, id)) {
        budget_->spend(1 + grid_.touching(area).size() / 16);
        least = std::min(least, field.least_in(area));
    }
    return least;
}

void HeuristicCache::make_room() {
    if (bytes_ > most_bytes_) forget();
}

void HeuristicCache::set_doubts(std::vector<Rect> doubts, bool wary) {
    if (doubts != doubts_ || wary != wary_) forget();
    wary_ = wary;
    rates_ = CostRates(world_->tuning(), wary);
    doubts_ = std::move(doubts);
}

void HeuristicCache::forget() {
    terrains_.clear();
    fields_.clear();
    bytes_ = 0;
}

const Terrain& HeuristicCache::terrain(FactsId id) {
    if (const auto known = terrains_.find(id); known != terrains_.end()) return known->second;
    bytes_ += grid_.size() * sizeof(Cell);
    Terrain& terrain = terrains_.emplace(id, surveyor_.terrain(facts(id))).first->second;
    for (const Rect& doubt : doubts_) {
        grid_.for_each_cell(grid_.touching(doubt), [&](std::size_t at) {
            Cell& cell = terrain[at];
            if (!cell.floor) cell.rise_into = cell.leftwards_into = cell.rightwards_into = false;
        });
    }
    return terrain;
}

std::shared_ptr<const DistanceField> HeuristicCache::field_to(Site site, FactsId id, std::optional<Site> near) {
    const std::tuple key{site, id, near};
    if (const auto known = fields_.find(key); known != fields_.end()) return known->second;

    make_room();
    const std::vector<Rect> places = positions(site, id);
    Patch window = grid_.everything();
    if (near) {
        const Rect way = hull(places.front(), positions(*near, id).front());
        window = grid_.touching(padded(way, world_->tuning().height * 16));
    }
    auto field = std::make_shared<const DistanceField>(grid_, terrain(id), rates_, places, shortcuts(id),
                                                       DistanceField::Sense::to_places, window, *budget_);
    bytes_ += field->bytes();
    return fields_.emplace(key, std::move(field)).first->second;
}

DistanceField HeuristicCache::field_from(Site site, FactsId id) {
    make_room();
    return {grid_,
            terrain(id),
            rates_,
            positions(site, id),
            shortcuts(id),
            DistanceField::Sense::from_places,
            grid_.everything(),
            *budget_};
}

std::vector<PartIndex> HeuristicCache::gates_on_the_way(FactsId id) {
    const DistanceField out = field_from({Site::Kind::start}, id);
    const auto onward = field_to({Site::Kind::goal}, id);
    const float whole = cost_at(out, {Site::Kind::goal}, id);
    const float slack = rates_.straight({world_->tuning().width, world_->tuning().height});
    std::vector<PartIndex> gates;
    for (std::size_t at = 0; at < world_->level().live_blocks.size(); ++at) {
        const LiveBlock& block = world_->level().live_blocks[at];
        if (block.type != BlockType::solid || block.moves() || !world_->is_named(block.link.id)) continue;
        const Patch patch = grid_.within(positions_touching(block.box, world_->tuning().size()));
        budget_->spend(1 + patch.size());
        bool crossed = false;
        grid_.for_each_cell(patch, [&](std::size_t cell) {
            crossed = crossed || out.in_cell(cell) + onward->in_cell(cell) <= whole * 1.0001F + slack;
        });
        if (crossed) gates.push_back(static_cast<PartIndex>(at));
    }
    return gates;
}

}  // namespace foothold::solver
