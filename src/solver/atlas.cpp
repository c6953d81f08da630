#include "solver/atlas.hpp"

#include "solver/positions.hpp"

namespace foothold::solver {

Atlas::Atlas(const World& world, const State& start, const SolveOptions& options, Watch& watch)
    : world_(&world),
      watch_(&watch),
      start_(start.player.position),
      most_bytes_(options.memory_bytes / 8),
      wiring_(world),
      grid_(world, start_, options, watch),
      surveyor_(world, grid_, wiring_, start.no_damage, watch),
      fares_(world.tuning()),
      goals_(finishes_of(world, options.dead_ends)) {}

SettingsId Atlas::id_of(const Settings& settings) {
    watch_->spend(1 + settings.size() / 4);
    const auto [entry, added] = ids_.try_emplace(settings, static_cast<SettingsId>(settings_.size()));
    if (!added) return entry->second;
    settings_.push_back(&entry->first);
    has_goal_.push_back(std::ranges::any_of(
        goals_, [&](std::size_t goal) { return wiring_.setting(world_->trigger_part(goal), settings).may_be_on; }));
    return entry->second;
}

bool Atlas::present(Site site, SettingsId id) const {
    const auto on = [&](PartIndex part) { return wiring_.setting(part, settings(id)).may_be_on; };
    switch (site.kind) {
        case Site::Kind::start: break;
        case Site::Kind::control: return on(site.index);
        case Site::Kind::coin: return on(world_->entity_part(static_cast<std::size_t>(site.index)));
        case Site::Kind::goal: return has_goal_[id];
    }
    return true;
}

std::vector<Rect> Atlas::boxes(Site site, SettingsId id) const {
    if (site.kind == Site::Kind::start) return {world_->player_box(start_)};
    if (site.kind == Site::Kind::control) return {control_box(*world_, site.index)};
    if (site.kind == Site::Kind::coin) {
        const auto coin = static_cast<std::size_t>(site.index);
        return {world_->entity_shuttle(coin).area(world_->level().entities[coin].box.size())};
    }
    const bool any_on = present(site, id);
    std::vector<Rect> found;
    for (const std::size_t goal : goals_) {
        if (!any_on || wiring_.setting(world_->trigger_part(goal), settings(id)).may_be_on) {
            found.push_back(world_->level().triggers[goal].box);
        }
    }
    return found;
}

std::vector<Rect> Atlas::positions(Site site, SettingsId id) const {
    if (site.kind == Site::Kind::start) return {only_position(start_)};
    std::vector<Rect> found = boxes(site, id);
    for (Rect& box : found) box = positions_touching(box, world_->tuning().size());
    return found;
}

float Atlas::cost_at(const DistanceField& field, Site site, SettingsId id) const {
    float least = std::numeric_limits<float>::max();
    for (const Rect& area : positions(site, id)) {
        watch_->spend(1 + grid_.touching(area).size() / 16);
        least = std::min(least, field.least_in(area));
    }
    return least;
}

void Atlas::make_room() {
    if (bytes_ > most_bytes_) forget();
}

void Atlas::set_doubts(std::vector<Rect> doubts) {
    if (doubts != doubts_) forget();
    doubts_ = std::move(doubts);
}

void Atlas::forget() {
    terrains_.clear();
    fields_.clear();
    bytes_ = 0;
}

const Terrain& Atlas::terrain(SettingsId id) {
    if (const auto known = terrains_.find(id); known != terrains_.end()) return known->second;
    bytes_ += grid_.size() * sizeof(Cell);
    Terrain& terrain = terrains_.emplace(id, surveyor_.terrain(settings(id))).first->second;
    for (const Rect& doubt : doubts_) {
        grid_.for_each_cell(grid_.touching(doubt), [&](std::size_t at) {
            Cell& cell = terrain[at];
            if (!cell.floor) cell.rise_into = cell.leftwards_into = cell.rightwards_into = false;
        });
    }
    return terrain;
}

std::shared_ptr<const DistanceField> Atlas::field_to(Site site, SettingsId id, std::optional<Site> near) {
    const std::tuple key{site, id, near};
    if (const auto known = fields_.find(key); known != fields_.end()) return known->second;

    make_room();
    const std::vector<Rect> places = positions(site, id);
    Patch window = grid_.everything();
    if (near) {
        const Rect way = hull(places.front(), positions(*near, id).front());
        window = grid_.touching(padded(way, world_->tuning().height * 16));
    }
    auto field = std::make_shared<const DistanceField>(grid_, terrain(id), fares_, places,
                                                       DistanceField::Sense::to_places, window, *watch_);
    bytes_ += field->bytes();
    return fields_.emplace(key, std::move(field)).first->second;
}

DistanceField Atlas::field_from(Site site, SettingsId id) {
    make_room();
    return {grid_,  terrain(id), fares_, positions(site, id), DistanceField::Sense::from_places, grid_.everything(),
            *watch_};
}

}  // namespace foothold::solver
