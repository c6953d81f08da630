#include <fmt/format.h>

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
    if (!entity.traits().stands) position.y = area.centre().y - entity.box.height / 2;
    entity.box = rect_at(position, entity.box.size());
    entity.origin = origin;
    return entity;
}

}  // namespace

bool GridPlacer::place(const CellRect& cells, const CellMeaning& meaning, Origin origin) {
    const Rect area{corner_.x + cell_ * cells.column, corner_.y + cell_ * cells.row, cell_ * cells.columns,
                    cell_ * cells.rows};
    // A size from the legend can reach beyond the grid.
    const auto fits = [&](const auto& part) { return check_edges(part.box, origin.offset, reporter_); };
    if (const auto* meant = std::get_if<LiveBlock>(&meaning)) {
        LiveBlock block = filling(*meant, area, origin);
        return fits(block) && add_block(level_, std::move(block), reporter_);
    }
    if (const auto* meant = std::get_if<Trigger>(&meaning)) {
        Trigger trigger = filling(*meant, area, origin);
        if (trigger.type == TriggerType::water) waters_.push_back(trigger);
        return fits(trigger) && add_part(level_.triggers, std::move(trigger), "triggers", reporter_);
    }
    occupied_.push_back(area);
    if (std::holds_alternative<SlopeCell>(meaning))
        return add_part(slopes_, {.box = area, .origin = origin}, "slopes in its grid", reporter_);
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

void GridPlacer::place_slopes(const SupportFinder& supports) {
    for (LiveBlock& slope : slopes_) {
        const bool on_left = supports.is_solid({slope.box.x - one_unit, slope.box.centre().y});
        const bool on_right = supports.is_solid({slope.box.right(), slope.box.centre().y});
        if (on_left == on_right) {
            reporter_.warning(
                slope.origin.offset,
                R"(this `/` rises to the right, as it has no solid neighbour on just one side; to choose, give a character of `legend` "slope": "left" or "right")");
        }
        slope.slope = on_left && !on_right ? Side::left : Side::right;
        if (std::string fault = doubt_about(key_named<LiveBlock>("slope"), slope); !fault.empty())
            reporter_.error(slope.origin.offset, fault);
        if (!add_block(level_, std::move(slope), reporter_)) return;
    }
}

/// A cell holds one character, so a coin under water, or a slope at its edge, would otherwise be a dry hole.
void GridPlacer::flood_occupied_cells(const SupportFinder& supports) {
    const SpatialIndex waters = SpatialIndex::of(waters_);
    std::map<Point, std::size_t> flooded;
    const auto water_in = [&](Point cell) {
        std::optional<std::size_t> found;
        if (const auto earlier = flooded.find(cell); earlier != flooded.end()) found = earlier->second;
        waters.for_each_overlapping(rect_at(cell, {cell_, cell_}),
                                    [&](std::size_t at, const Rect& /*box*/) { found = at; });
        return found;
    };
    for (const Rect& area : occupied_) {
        std::optional<std::size_t> water = water_in({area.x, area.y - cell_});
        const std::optional<std::size_t> on_left = water_in({area.x - cell_, area.y});
        const std::optional<std::size_t> on_right = water_in({area.right(), area.y});
        if (!water && (on_right || supports.is_solid({area.right(), area.centre().y}))) water = on_left;
        if (!water && supports.is_solid({area.x - one_unit, area.centre().y})) water = on_right;
        if (!water) continue;
        flooded[area.position()] = *water;
        Trigger filled = waters_[*water];
        filled.box = area;
        if (!filled.moves() && !add_part(level_.triggers, std::move(filled), "triggers", reporter_)) return;
    }
}

void GridPlacer::finish() {
    if (spikes_.empty() && slopes_.empty() && waters_.empty()) return;
    const SupportFinder supports(level_);
    if (!waters_.empty()) flood_occupied_cells(supports);
    place_slopes(supports);
    for (Trigger& spikes : spikes_) {
        spikes.facing = supports.facing_of(spikes.box).value_or(Facing::up);
        spikes.box = half_next_to_support(spikes.box, *spikes.facing);
        if (!add_part(level_.triggers, std::move(spikes), "triggers", reporter_)) return;
    }
}

}  // namespace foothold
