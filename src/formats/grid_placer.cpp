#include <fmt/core.h>

#include "formats/grid.hpp"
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
    if (!kind_of(entity.type).traits.stands) position.y = area.centre().y - entity.box.height / 2;
    entity.box = rect_at(position, entity.box.size());
    entity.origin = origin;
    return entity;
}

}  // namespace

bool GridPlacer::place(const CellRect& cells, const CellMeaning& meaning, Origin origin) {
    const Rect area{cell_ * cells.column, cell_ * cells.row, cell_ * cells.columns, cell_ * cells.rows};
    // A size from the legend can reach beyond the grid.
    const auto fits = [&](const auto& part) { return check_edges(part.box, origin.offset, reporter_); };
    if (const auto* meant = std::get_if<LiveBlock>(&meaning)) {
        LiveBlock block = filling(*meant, area, origin);
        return fits(block) && add_block(level_, std::move(block), reporter_);
    }
    if (const auto* meant = std::get_if<Trigger>(&meaning)) {
        Trigger trigger = filling(*meant, area, origin);
        return fits(trigger) && add_part(level_.triggers, std::move(trigger), "triggers", reporter_);
    }
    if (const auto* meant = std::get_if<Entity>(&meaning)) {
        Entity entity = centred(*meant, area, origin);
        return fits(entity) && add_part(level_.entities, std::move(entity), "entities", reporter_);
    }
    if (std::holds_alternative<SpikesCell>(meaning)) {
        return add_part(spikes_, {.box = area, .type = TriggerType::hazard, .origin = origin}, "spikes", reporter_);
    }
    if (spawn_) {
        reporter_.error(origin.offset,
                        fmt::format("the grid has a second spawn, in row {} and column {}; keep only one `P`",
                                    cells.row + 1, cells.column + 1));
        return true;
    }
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
