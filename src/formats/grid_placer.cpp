#include "formats/grid_placer.hpp"

#include "level/spikes.hpp"

namespace foothold {
namespace {

/// A block or a trigger fills its cells, except along a side whose length the legend gave.
template <typename Part>
Part filling(Part part, const Rect& area, Origin origin) {
    part.box = {area.x, area.y, part.box.width == Length{} ? area.width : part.box.width,
                part.box.height == Length{} ? area.height : part.box.height};
    part.origin = origin;
    return part;
}

Entity centred(Entity entity, const Rect& area, Origin origin) {
    Point position = standing_in(area, entity.box.size());
    if (entity.type != EntityType::walker && entity.type != EntityType::spring) {
        position.y = area.centre().y - entity.box.height / 2;
    }
    entity.box = rect_at(position, entity.box.size());
    entity.origin = origin;
    return entity;
}

}  // namespace

bool GridPlacer::place(const CellRect& cells, const CellMeaning& meaning, Origin origin) {
    const Rect area{cell_ * cells.column, cell_ * cells.row, cell_ * cells.columns, cell_ * cells.rows};
    if (const auto* block = std::get_if<LiveBlock>(&meaning)) {
        return add_block(level_, filling(*block, area, origin), reporter_);
    }
    if (const auto* trigger = std::get_if<Trigger>(&meaning)) {
        return add_part(level_.triggers, filling(*trigger, area, origin), "triggers", reporter_);
    }
    if (const auto* entity = std::get_if<Entity>(&meaning)) {
        return add_part(level_.entities, centred(*entity, area, origin), "entities", reporter_);
    }
    if (std::holds_alternative<SpikesCell>(meaning)) {
        return add_part(spikes_, {.box = area, .type = TriggerType::hazard, .origin = origin}, "spikes", reporter_);
    }
    if (spawn_) reporter_.error(origin.offset, "the grid has a second spawn; keep only one `P`");
    spawn_ = standing_in(area, level_.tuning.size());
    spawn_origin_ = origin;
    return true;
}

void GridPlacer::place_spikes() {
    if (spikes_.empty()) return;
    const SupportFinder supports(level_);
    for (Trigger& spikes : spikes_) {
        spikes.facing = supports.facing_of(spikes.box).value_or(Facing::up);
        spikes.box = half_next_to_support(spikes.box, *spikes.facing);
        if (!add_part(level_.triggers, std::move(spikes), "triggers", reporter_)) return;
    }
}

}  // namespace foothold
